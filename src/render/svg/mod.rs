//! A game as an SVG picture: the players, the position, and where the game stands.

pub(super) mod canvas;
pub(super) mod position;

use unicode_width::UnicodeWidthChar;

use self::canvas::{BACKGROUND, Canvas, FAINT_INK, HIGHLIGHT, INK, RULE, escaped};
use super::players::Player;
use crate::games::Seat;
use crate::games::scene::{Pieces, Scene};
use crate::wire::Game;

const WIDTH: usize = 480;
const HEIGHT: usize = 592;

/// A picture of `game`, with no script, no style sheet and no reference to anything outside it.
pub fn svg(game: &Game) -> String {
    let (scene, players, headline) = (game.scene(), Player::both(game), game.headline());
    let [first, second] = &players;
    let title = escaped(&format!("{} v {} ({}). {headline}", first.name, second.name, game.kind));
    let progress = match game.moves.last() {
        Some(last) => format!("Ply {}, after {last}", game.ply),
        None => "The start".to_owned(),
    };

    let mut canvas = Canvas::default();
    canvas.markup(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="system-ui, sans-serif" text-anchor="middle">
<title>{title}</title>
<rect width="{WIDTH}" height="{HEIGHT}" rx="16" fill="{BACKGROUND}"/>"#
    ));
    for player in &players {
        draw_player(&mut canvas, &scene, player);
    }
    position::draw(&mut canvas, &scene);
    canvas.label((WIDTH / 2, HEIGHT - 50), 14, INK, &shortened(&headline, 60));
    canvas.label((WIDTH / 2, HEIGHT - 27), 12, FAINT_INK, &progress);
    canvas.markup("</svg>");
    canvas.into_markup()
}

/// Draws a player's piece, name and count, over a line that is lit while they are on turn.
fn draw_player(canvas: &mut Canvas, scene: &Scene, player: &Player) {
    const ROOM: usize = 196;
    let left = match player.seat {
        Seat::First => position::LEFT,
        Seat::Second => position::LEFT + position::SIZE - ROOM,
    };
    let detail = match scene.tally.map(|tally| (tally.counts[player.seat], tally.unit)) {
        Some((1, unit)) => format!("1 {unit}"),
        Some((count, unit)) => format!("{count} {unit}s"),
        None => player.seat.to_string(),
    };
    let radius = if scene.pieces == Pieces::Letters { 11 } else { 14 };
    canvas.piece((left + 15, 42), radius, scene.pieces, player.seat);
    canvas.markup(r#"<g text-anchor="start">"#);
    canvas.label((left + 38, 33), 15, INK, &shortened(&player.name, 17));
    canvas.label((left + 38, 53), 13, FAINT_INK, &detail);
    canvas.markup("</g>");
    canvas.tile((left, 68), (ROOM, 3), if player.is_on_turn { HIGHLIGHT } else { RULE });
}

/// `text` cut to about `columns` characters, since SVG neither wraps nor clips text. The picture's
/// title has the whole of it.
fn shortened(text: &str, columns: usize) -> String {
    let mut used = 0;
    let is_beyond = |character: char| {
        used += character.width().unwrap_or(0);
        used > columns
    };
    text.find(is_beyond).map_or(text.to_owned(), |cut| format!("{}…", text[..cut].trim_end()))
}
