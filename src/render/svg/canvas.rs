//! The shapes and colours that a picture is made of. All text is escaped here.

use crate::games::scene::Pieces;
use crate::games::{PerSeat, Seat};

pub const BACKGROUND: &str = "#f6f3ec";
pub const WHITE: &str = "#fff";
pub const INK: &str = "#22262b";
pub const FAINT_INK: &str = "#6b6f76";
pub const RULE: &str = "#d9d4c7";
pub const HIGHLIGHT: &str = "#f2b134";
pub const SEAT_COLOURS: PerSeat<&str> = PerSeat { first: "#2563a8", second: "#c2452d" };

/// Pixels to the right and down from the top left of the picture.
pub type Point = (usize, usize);

/// The markup of a picture so far, an element to a line.
#[derive(Default)]
pub struct Canvas(String);

impl Canvas {
    pub fn into_markup(self) -> String {
        self.0
    }

    /// Adds a line of markup as it is. Text from a user must have been through [`escaped`].
    pub fn markup(&mut self, line: &str) {
        self.0.extend([line, "\n"]);
    }

    pub fn circle(&mut self, (x, y): Point, radius: usize, fill: &str) {
        self.markup(&format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#));
    }

    /// A rectangle with rounded corners.
    pub fn tile(&mut self, (x, y): Point, (width, height): (usize, usize), fill: &str) {
        self.markup(&format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="6" fill="{fill}"/>"#
        ));
    }

    /// A square tile around a centre.
    pub fn square(&mut self, (x, y): Point, side: usize, fill: &str) {
        self.tile((x - side / 2, y - side / 2), (side, side), fill);
    }

    /// Text that is centred on `y` by means of `dy`, since not every SVG renderer knows
    /// `dominant-baseline`.
    pub fn label(&mut self, (x, y): Point, size: usize, ink: &str, text: &str) {
        let text = escaped(text);
        self.markup(&format!(
            r#"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="{ink}">{text}</text>"#
        ));
    }

    /// The piece of `seat`.
    pub fn piece(&mut self, centre: Point, radius: usize, pieces: Pieces, seat: Seat) {
        match pieces {
            Pieces::Discs => self.disc(centre, radius, seat),
            Pieces::Letters => self.letter(centre, radius, seat),
            Pieces::Counters | Pieces::Colours => self.circle(centre, radius, SEAT_COLOURS[seat]),
        }
    }

    /// A black or white disc with a shadow.
    fn disc(&mut self, (x, y): Point, radius: usize, seat: Seat) {
        let (face, rim) = match seat {
            Seat::First => ("#1b1d20", "#000"),
            Seat::Second => ("#fcfbf7", "#b9b4a6"),
        };
        self.circle((x, y + 2), radius, "rgba(0,0,0,.25)");
        self.markup(&format!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{face}" stroke="{rim}"/>"#
        ));
    }

    /// A cross or a nought.
    fn letter(&mut self, (x, y): Point, radius: usize, seat: Seat) {
        let (left, top, side) = (x - radius, y - radius, 2 * radius);
        let shape = match seat {
            Seat::First => {
                format!(r#"path d="M{left} {top}l{side} {side}m0 -{side}l-{side} {side}""#)
            }
            Seat::Second => format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#),
        };
        let (ink, weight) = (SEAT_COLOURS[seat], radius / 3 + 1);
        self.markup(&format!(
            r#"<{shape} fill="none" stroke="{ink}" stroke-width="{weight}" stroke-linecap="round"/>"#
        ));
    }
}

/// `text` as the content of an element, without the characters that XML has no way to write.
pub fn escaped(text: &str) -> String {
    text.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
