//! Tests that read the public game data in the folder `BANMEN_TEST_DATA`. All are `#[ignore]`d.

mod connect_four;
mod explorer;
mod real_tournaments;
mod record_files;
mod tournament_games;
