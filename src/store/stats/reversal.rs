//! Taking a voided game out of `results` and `stats`.
//!
//! No earlier rating is rewritten, since each was the player's at its time. Each player gets one
//! more row instead, which also brings the game onto their stream again.

use jiff::Timestamp;

use super::results::{Entry, NewResults};
use super::row::RatingRow;
use crate::domain::{Game, PlayerId, PlayerResult, Rating, Stats};
use crate::games::{Kind, PerSeat};
use crate::store::db::{Binds, Row, RowType};
use crate::store::{Result, StoreError, Tx};

/// Reverses `game`, which is void now and had these `gains` if it was rated. Its players must be
/// locked.
pub async fn reverse(tx: &mut Tx<'_>, game: &Game, gains: Option<PerSeat<f64>>) -> Result<()> {
    let broken = || StoreError::Broken(format!("game {} was never counted", game.id));
    let (kind, winner) = (game.options.kind, game.result().map_err(|_| broken())?.winner);
    let uncount = sqlx::query("UPDATE results SET fate = NULL WHERE game_id = $1");
    uncount.bind(game.id.as_str()).execute(tx.connection().await?).await?;

    let mut reversal = NewResults::default();
    for (seat, player) in game.players() {
        let Past { entries, rating, last_standing } = Past::read(tx, player.id, kind).await?;
        let rating = Rating::current(player, kind, rating, game.updated_at).ok_or_else(broken)?;
        let rated = gains.map(|gains| match player.cpu_level() {
            Some(_) => rating,
            None => rating.giving_back(gains[seat], last_standing),
        });
        let entry = Entry { seat, player: player.id, number: entries + 1, fate: None, rated };
        reversal.add_row(game, entry);
        let counts = Stats::of_one_game(seat, PlayerResult::of(seat, winner));
        reversal.add_counts(player.id, kind, -counts, rated.unwrap_or(rating));
    }
    reversal.store(tx).await?;
    drop_empty_stats(tx, game).await
}

/// What a reversal builds on, for one player.
struct Past {
    entries: i64,
    rating: Option<Rating>,
    /// The deviation and the time of their last rated game that still counts.
    last_standing: Option<(f64, Timestamp)>,
}

impl Past {
    async fn read(tx: &mut Tx<'_>, player: PlayerId, kind: Kind) -> Result<Past> {
        let mut binds = Binds::default();
        let (player, kind) = (binds.add(player.0), binds.add(kind.name()));
        let (own, rating) = (format!("player_id = {player}"), RatingRow::select_list());
        let query = binds.query(format!(
            "SELECT {rating}, standing.*, (SELECT MAX(number) FROM results WHERE {own}) AS entries
             FROM stats LEFT JOIN (
                 SELECT deviation AS last_deviation, COALESCE(entered_at, ended_at) AS last_at
                 FROM results WHERE {own} AND kind = {kind} AND rating IS NOT NULL AND fate IS NOT NULL
                 ORDER BY number DESC LIMIT 1
             ) AS standing ON TRUE
             WHERE {own} AND kind = {kind}"
        ));
        let row = query.fetch_one(tx.connection().await?).await?;
        let row = Row::of(&row);
        Ok(Past {
            entries: row.get("entries")?,
            rating: RatingRow::rating_in(&row)?,
            last_standing: row.get::<Option<f64>>("last_deviation")?.zip(row.get("last_at")?),
        })
    }
}

/// Takes a player who has no counted game left off the scoreboard.
async fn drop_empty_stats(tx: &mut Tx<'_>, game: &Game) -> Result<()> {
    let mut binds = Binds::default();
    let players = binds.list(game.players().map(|(_, player)| player.id.0));
    let delete = format!(
        "DELETE FROM stats WHERE player_id IN ({players}) AND minus_half_points = 0 AND losses = 0"
    );
    binds.query(delete).execute(tx.connection().await?).await?;
    Ok(())
}
