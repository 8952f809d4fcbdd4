//! Tests that read the public Othello data in the folder `BANMEN_TEST_DATA`. All are `#[ignore]`d.

mod record_files;
mod tournament_games;
