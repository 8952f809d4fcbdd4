//! The renderers, on scenes that no game of the registry makes.

use console::Style;

use super::svg::canvas::Canvas;
use super::{colour, svg, text};
use crate::games::Seat;
use crate::games::scene::{Cell, Content, Grid, Look, Mark, Pieces, Scene, Tray};

fn strings(words: &str) -> Vec<String> {
    words.split(' ').map(str::to_owned).collect()
}

/// Seven wide and six high, with numbered columns and no row labels.
fn wide_scene() -> Scene {
    let mut grid = Grid::board(&strings("------- ------- ------- ------- ---O--- ---X--X"));
    (grid.column_labels, grid.row_labels) = (strings("1 2 3 4 5 6 7"), Vec::new());
    grid.mark(Mark::Legal, &strings("a6"));
    grid.mark(Mark::Winning, &strings("g6"));
    Scene { pieces: Pieces::Counters, grids: vec![grid], ..Scene::default() }
}

/// Ten by ten, with the latest disc on j10 and a legal move on a10.
fn large_scene() -> Scene {
    let mut rows = vec!["-".repeat(10); 9];
    rows.push("-X-------O".to_owned());
    let mut grid = Grid::board(&rows);
    grid.mark(Mark::Legal, &strings("a10 pass k1 a11"));
    grid.mark(Mark::Last, &strings("j10"));
    Scene { look: Look::Felt, pieces: Pieces::Discs, grids: vec![grid], ..Scene::default() }
}

fn picture(scene: &Scene) -> String {
    let mut canvas = Canvas::default();
    svg::position::draw(&mut canvas, scene);
    canvas.into_markup()
}

fn coloured_lines(scene: &Scene, shows_legal_moves: bool) -> Vec<String> {
    let spans = colour::grids(scene, shows_legal_moves);
    String::from_iter(spans.into_iter().map(|span| span.text)).lines().map(Into::into).collect()
}

#[test]
fn text_has_as_many_columns_and_rows_as_the_grid() {
    let empty_rows = " - - - - - - -\n".repeat(4);
    let expected = format!(" 1 2 3 4 5 6 7\n{empty_rows} - - - O - - -\n - - - X - - X\n");
    assert_eq!(text::grids(&wide_scene()), expected);
}

#[test]
fn text_keeps_row_ten_in_line() {
    let drawing = text::grids(&large_scene());
    let lines = Vec::from_iter(drawing.lines());
    assert_eq!(lines[0], "   a b c d e f g h i j");
    assert_eq!(lines[9..], [" 9 - - - - - - - - - -", "10 * X - - - - - - - O"]);
}

#[test]
fn text_puts_grids_of_different_sizes_side_by_side() {
    let label = |text: &str, owner| Content::Label { text: text.to_owned(), owner };
    let grid = |caption: &str, rows: Vec<Vec<Content>>| {
        let cells = |row: Vec<_>| row.into_iter().map(|content| Cell { content, mark: None });
        let rows = rows.into_iter().map(|row| cells(row).collect()).collect();
        Grid { caption: Some(caption.to_owned()), rows, ..Grid::default() }
    };
    let grids = vec![
        grid("mine", vec![vec![label("7", Some(Seat::First)), label("12", None)]]),
        grid("yours", vec![vec![Content::Hidden], vec![Content::Hidden]]),
    ];
    let drawing = text::grids(&Scene { look: Look::Tiles, grids, ..Scene::default() });
    assert_eq!(drawing, " mine        yours\n[ 7] 12       ?\n              ?\n");
}

#[test]
fn colour_puts_labels_over_their_cells_and_shows_legal_moves_on_request() {
    let wide = coloured_lines(&wide_scene(), true);
    assert_eq!([&wide[0], &wide[6]], ["  1  2  3  4  5  6  7", "  *        ●        ● "]);
    let large = coloured_lines(&large_scene(), false);
    assert_eq!(large[0], "    a  b  c  d  e  f  g  h  i  j");
    assert_eq!(large[10], "10     ●                       ● ");
}

#[test]
fn colour_tells_the_seats_apart_and_lights_the_marked_cell() {
    let discs = |scene| {
        let spans = colour::grids(&scene, true).into_iter();
        Vec::from_iter(spans.filter(|span| span.text == " ● ").map(|span| span.style))
    };
    let style = |(ink, ground)| Style::new().color256(ink).on_color256(ground).bold();
    assert_eq!(discs(large_scene()), [(16, 28), (231, 178)].map(style));
    assert_eq!(discs(wide_scene()), [(160, 252), (25, 254), (25, 226)].map(style));
}

#[test]
fn a_picture_has_square_cells_and_is_centred() {
    let wide = picture(&wide_scene());
    assert!(wide.starts_with(r#"<rect x="37" y="134" width="406" height="348" "#), "{wide}");
    assert!(wide.contains(r##"<circle cx="414" cy="453" r="24" fill="#2563a8"/>"##), "{wide}");
    assert_eq!((wide.matches('V').count(), wide.matches('H').count()), (6, 5));

    let large = picture(&large_scene());
    assert!(large.contains(">10</text>") && large.contains(">j</text>"), "{large}");
    assert!(large.contains(r##"<circle cx="420" cy="488" r="4" fill="#f2b134"/>"##), "{large}");
    assert_eq!(large.matches("#7cc4a0").count(), 1, "only a10 is a square of the board");
}

#[test]
fn text_in_a_picture_is_escaped() {
    let markup = "<a href=\"x\">&\u{1b}".to_owned();
    let cell = Cell { content: Content::Label { text: markup.clone(), owner: None }, mark: None };
    let grid = Grid { row_labels: vec![markup.clone()], rows: vec![vec![cell]], ..Grid::default() };
    let tray = Some(Tray { caption: "Called", items: vec![markup], places: 1 });
    let picture = picture(&Scene { grids: vec![grid], tray, ..Scene::default() });
    assert_eq!(picture.matches(">&lt;a href=&quot;x&quot;&gt;&amp;</text>").count(), 3);
}

#[test]
fn a_board_of_a_shape_that_no_game_has_is_still_drawn() {
    for rows in [vec![], vec![String::new()], strings("X é XO-XO"), vec!["X".repeat(30_000)]] {
        let pieces = rows.concat().matches(['X', 'O']).count();
        let scene = Scene { grids: vec![Grid::board(&rows)], ..Scene::default() };
        assert_eq!(text::grids(&scene).matches(['X', 'O']).count(), pieces);
        assert_eq!(coloured_lines(&scene, true).concat().matches(['X', 'O']).count(), pieces);
        assert_eq!(picture(&scene).matches("stroke-linecap").count(), pieces);
    }
}
