//! A position in the one orientation that stands for all its mirror images.

/// The step of a move that fills no cell.
const PASS_STEP: u8 = 254;

/// A position in a game that has no secrets, and in which a move fills one cell or is a pass.
#[derive(Debug, Clone)]
pub struct Layout {
    position: String,
    width: usize,
    /// How many of the symmetries of a square keep the rules: 8, or only the first 2.
    symmetries: usize,
}

/// A [`Layout`] turned to its canonical orientation. Its text and its steps are stored, so neither
/// may ever change.
pub struct Canonical<'a> {
    layout: &'a Layout,
    text: Vec<u8>,
    /// Those that give `text`. There are several if the position is its own mirror image.
    symmetries: Vec<usize>,
}

impl Layout {
    /// For a board that can be turned and flipped. `position` is the cells in row order, a space
    /// and the side to move.
    pub(in crate::games) fn square(position: &impl ToString) -> Layout {
        let position = position.to_string();
        Layout { width: (position.len() - 2).isqrt(), position, symmetries: 8 }
    }

    /// For a board that has a top and a bottom.
    pub(in crate::games) fn upright(position: &impl ToString, width: usize) -> Layout {
        Layout { position: position.to_string(), width, symmetries: 2 }
    }

    /// As the API spells it.
    pub fn position(&self) -> &str {
        &self.position
    }

    pub fn canonical(&self) -> Canonical<'_> {
        let images = Vec::from_iter((0..self.symmetries).map(|symmetry| self.image(symmetry)));
        let text = images.iter().min().cloned().unwrap_or_default();
        let symmetries = (0..self.symmetries).filter(|&it| images[it] == text).collect();
        Canonical { layout: self, text, symmetries }
    }

    fn image(&self, symmetry: usize) -> Vec<u8> {
        let mut image = self.position.clone().into_bytes();
        for (cell, &content) in self.cells().iter().enumerate() {
            image[self.moved(cell, symmetry)] = content;
        }
        image
    }

    fn cells(&self) -> &[u8] {
        &self.position.as_bytes()[..self.position.len() - 2]
    }

    /// The bits of `symmetry` reverse the columns, reverse the rows, and swap the two.
    fn moved(&self, cell: usize, symmetry: usize) -> usize {
        let reversed =
            |place, bit| if symmetry & bit == 0 { place } else { self.width - 1 - place };
        let (column, row) = (reversed(cell % self.width, 1), reversed(cell / self.width, 2));
        if symmetry & 4 == 0 { row * self.width + column } else { column * self.width + row }
    }
}

impl Canonical<'_> {
    /// The same for a position and all its mirror images.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// Names the move that leads to `next`, below 255. Two moves have one step just if they are
    /// mirror images of each other in this position.
    pub fn step_to(&self, next: &Layout) -> u8 {
        let mut cells = self.layout.cells().iter().zip(next.cells());
        let Some(filled) = cells.position(|(&before, &after)| before == b'-' && after != b'-')
        else {
            return PASS_STEP;
        };
        let images = self.symmetries.iter().map(|&symmetry| self.layout.moved(filled, symmetry));
        images.min().unwrap_or(filled) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mirror_images_share_a_text_and_their_moves_share_a_step() {
        let step =
            |before, after| Layout::square(&before).canonical().step_to(&Layout::square(&after));
        assert_eq!(Layout::square(&"X-------- O").canonical().text(), b"--------X O");
        assert_eq!(step("X-------- O", "XO------- X"), step("X-------- O", "X--O----- X"));
        assert_eq!(step("X-------- O", "XO------- X"), step("------X-- O", "------XO- X"));
        assert_ne!(step("X-------- O", "XO------- X"), step("X-------- O", "X----O--- X"));
        assert_eq!(Layout::upright(&"---X-- O", 3).canonical().text(), b"-----X O");
    }
}
