mod analysis;
mod explorer;
mod hints;
mod lines;
mod puzzles;
mod reviews;
