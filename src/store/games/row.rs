//! A game as a row of the `games` table, both ways.

use jiff::{SignedDuration, Timestamp};

use crate::domain::tournament::TournamentId;
use crate::domain::{
    Abort, AbortReason, Game, GameId, History, Import, OpeningChoice, Opponent, Options, Phase,
    Placement, Player, PlayerId, SeatChoice, Status, TimeControl,
};
use crate::games::{GameResult, Kind, PerSeat, Reason, Reflection, Seat, Tags};
use crate::store::db::bulk::{Fields, flag, float, int, string, text, time, word};
use crate::store::db::{Keyed, row_type};
use crate::store::{Result, StoreError};

row_type! {
    /// A game with the names of its players. SQLite's migrations explain the columns.
    pub struct GameRow {
        id: GameId = "g.id",
        kind: Kind = "g.kind",
        opponent: String,
        seat_choice: SeatChoice,
        host_seat: Seat,
        auto_cpu: bool,
        auto_pass: bool,
        start_position: Option<String>,
        free_pass: bool,
        opening: Option<OpeningChoice>,
        opening_plies: i64,
        seed: Option<i64>,
        casual: bool,
        bots: bool,
        time_control: TimeControl,
        setup: String,
        created_at: Timestamp = "g.created_at",
        importer_id: Option<PlayerId>,
        importer: Option<String> = "(SELECT name FROM players WHERE id = importer_id)",
        first_name: Option<String>,
        second_name: Option<String>,
        event: Option<String>,
        round: Option<String>,
        played_on: Option<String>,
        reflection: Option<Reflection>,
        version: i64,
        moves: String,
        deadline: Option<Timestamp>,
        first_clock: Option<i64>,
        second_clock: Option<i64>,
        draw_offer: Option<Seat>,
        updated_at: Timestamp,
        status: Phase,
        first_id: Option<PlayerId>,
        first_player: Option<String> = "one.name",
        second_id: Option<PlayerId>,
        second_player: Option<String> = "two.name",
        started_at: Option<Timestamp>,
        ended_at: Option<Timestamp> = "g.ended_at",
        winner: Option<Seat>,
        reason: Option<Reason>,
        first_gain: Option<f64>,
        second_gain: Option<f64>,
        rematch: Option<GameId>,
        abort_reason: Option<AbortReason>,
        aborted_by: Option<Seat>,
        first_score: Option<u8>,
        second_score: Option<u8>,
        void_reason: Option<String>,
        tournament_id: Option<TournamentId> = "g.tournament_id",
        tournament_round: Option<u32>,
        tournament_board: Option<u32>,
        tournament_name: Option<String> = "(SELECT name FROM tournaments WHERE id = g.tournament_id)",
        director_id: Option<PlayerId> = "(SELECT director_id FROM tournaments WHERE id = g.tournament_id)",
    }
}

impl Keyed for Game {
    type Row = GameRow;
    const KEY: &str = "g.id";
    const TABLES: &str = "games g
        LEFT JOIN players one ON one.id = first_id
        LEFT JOIN players two ON two.id = second_id";

    fn from_row(row: GameRow) -> Result<Game> {
        let id = row.id;
        let broken = |what| StoreError::Broken(format!("the {what} of game {id} cannot be read"));
        let history = History::replay(row.kind, &row.setup, row.moves.split_ascii_whitespace())
            .and_then(|history| history.with_opening(row.opening_plies.try_into().ok()?));
        let status = match (row.status, row.reason) {
            (Phase::Waiting, None) => Status::Waiting,
            (Phase::Active, None) => Status::Active,
            (Phase::Aborted, None) => Status::Aborted,
            (Phase::Finished, Some(reason)) => {
                Status::Finished(GameResult { winner: row.winner, reason })
            }
            _ => return Err(broken("status")),
        };
        let tags = Tags {
            first: row.first_name,
            second: row.second_name,
            event: row.event,
            round: row.round,
            date: row.played_on,
        };
        let placement = row.tournament_name.and_then(|event| {
            let (round, board) = (row.tournament_round?, row.tournament_board?);
            let (tournament, director) = (row.tournament_id?, row.director_id?);
            Some(Box::new(Placement { tournament, event, director, round, board }))
        });
        Ok(Game {
            id,
            version: row.version,
            options: Options {
                kind: row.kind,
                opponent: parse_opponent(&row.opponent).ok_or_else(|| broken("opponent"))?,
                seat: row.seat_choice,
                auto_cpu: row.auto_cpu,
                auto_pass: row.auto_pass,
                position: row.start_position,
                free_pass: row.free_pass,
                opening: row.opening,
                seed: row.seed.map(i64::cast_unsigned),
                casual: row.casual,
                bots: row.bots,
                time: row.time_control,
            },
            host: row.host_seat,
            seats: PerSeat {
                first: player(row.first_id, row.first_player),
                second: player(row.second_id, row.second_player),
            },
            history: history.ok_or_else(|| broken("moves"))?,
            status,
            deadline: row.deadline,
            clocks: both(row.first_clock, row.second_clock)
                .map(|millis| millis.map(SignedDuration::from_millis)),
            draw_offer: row.draw_offer,
            rematch: row.rematch,
            abort: row.abort_reason.map(|reason| Abort { reason, by: row.aborted_by }),
            rating_change: both(row.first_gain, row.second_gain),
            import: player(row.importer_id, row.importer)
                .map(|by| Box::new(Import { by, tags, reflection: row.reflection })),
            placement,
            stated_score: both(row.first_score, row.second_score),
            void_reason: row.void_reason,
            created_at: row.created_at,
            started_at: row.started_at,
            updated_at: row.updated_at,
            ended_at: row.ended_at,
        })
    }
}

row_type! {
    /// All that must be read to know whether a copy of a game is the latest.
    pub struct Version { pub version: i64 }
}

impl Keyed for Version {
    type Row = Version;
    const KEY: &str = "id";
    const TABLES: &str = "games";

    fn from_row(row: Version) -> Result<Version> {
        Ok(row)
    }
}

fn player(id: Option<PlayerId>, name: Option<String>) -> Option<Player> {
    Some(Player { id: id?, name: name? })
}

fn both<T>(first: Option<T>, second: Option<T>) -> Option<PerSeat<T>> {
    Some(PerSeat { first: first?, second: second? })
}

/// The id, the version, and what else changes while a game stays active.
pub fn turn_fields(game: &Game) -> Fields<'_> {
    let clock = |seat| int(game.clocks.map(|clocks| clocks[seat].as_millis() as i64));
    vec![
        ("id", text(game.id.as_str())),
        ("version", int(game.version)),
        ("moves", text(game.history.transcript())),
        ("deadline", time(game.deadline)),
        ("first_clock", clock(Seat::First)),
        ("second_clock", clock(Seat::Second)),
        ("draw_offer", word(game.draw_offer)),
        ("updated_at", time(game.updated_at)),
    ]
}

/// The fields of a turn, and what changes as an active game ends.
pub fn ending_fields(game: &Game) -> Fields<'_> {
    let result = game.result().ok();
    let gain = |seat| float(game.rating_change.map(|change| change[seat]));
    let mut fields = turn_fields(game);
    fields.extend([
        ("status", word(Some(game.status.phase()))),
        ("ended_at", time(game.ended_at)),
        ("winner", word(result.and_then(|result| result.winner))),
        ("reason", word(result.map(|result| result.reason))),
        ("abort_reason", word(game.abort.map(|abort| abort.reason))),
        ("aborted_by", word(game.abort.and_then(|abort| abort.by))),
        ("first_gain", gain(Seat::First)),
        ("second_gain", gain(Seat::Second)),
    ]);
    fields
}

/// The id, and everything that can change.
pub fn changing_fields(game: &Game) -> Fields<'_> {
    let player = |seat: Seat| int(game.seats[seat].as_ref().map(|player| player.id.0));
    let mut fields = ending_fields(game);
    fields.extend([
        ("first_id", player(Seat::First)),
        ("second_id", player(Seat::Second)),
        ("started_at", time(game.started_at)),
        ("rematch", text(game.rematch.as_ref().map(GameId::as_str))),
        ("void_reason", text(game.void_reason.as_deref())),
    ]);
    fields
}

/// The options that two players must both want, for matchmaking to seat one in the other's game.
pub fn agreed_fields(options: &Options) -> Fields<'_> {
    vec![
        ("opponent", string(opponent_text(options.opponent))),
        ("start_position", text(options.position.as_deref())),
        ("free_pass", flag(options.free_pass)),
        ("opening", word(options.opening)),
        ("casual", flag(options.casual)),
        ("time_control", string(options.time.to_string())),
    ]
}

pub fn all_fields(game: &Game) -> Fields<'_> {
    let (options, import) = (&game.options, game.import.as_deref());
    let tags = import.map(|import| import.tags.clone()).unwrap_or_default();
    let score = |seat| int(game.stated_score.map(|score| score[seat].into()));
    let placement = game.placement.as_deref();
    let mut fields = changing_fields(game);
    fields.extend(agreed_fields(options));
    fields.extend([
        ("kind", text(options.kind.name())),
        ("seat_choice", word(Some(options.seat))),
        ("host_seat", word(Some(game.host))),
        ("auto_cpu", flag(options.auto_cpu)),
        ("auto_pass", flag(options.auto_pass)),
        ("bots", flag(options.bots)),
        ("seed", int(options.seed.map(u64::cast_signed))),
        ("setup", text(game.history.setup())),
        ("opening_plies", int(game.history.opening_plies() as i64)),
        ("created_at", time(game.created_at)),
        ("importer_id", int(import.map(|import| import.by.id.0))),
        ("first_name", string(tags.first)),
        ("second_name", string(tags.second)),
        ("event", string(tags.event)),
        ("round", string(tags.round)),
        ("played_on", string(tags.date)),
        ("reflection", word(import.and_then(|import| import.reflection))),
        ("first_score", score(Seat::First)),
        ("second_score", score(Seat::Second)),
        ("tournament_id", text(placement.map(|it| it.tournament.as_str()))),
        ("tournament_round", int(placement.map(|it| it.round.into()))),
        ("tournament_board", int(placement.map(|it| it.board.into()))),
    ]);
    fields
}

fn opponent_text(opponent: Opponent) -> String {
    match opponent {
        Opponent::Cpu(level) => format!("cpu:{level}"),
        Opponent::Hotseat => "hotseat".to_owned(),
        Opponent::Challenge => "challenge".to_owned(),
        Opponent::Open => "open".to_owned(),
        Opponent::Unlisted => "unlisted".to_owned(),
        Opponent::Imported => "imported".to_owned(),
        Opponent::RealBoard => "real_board".to_owned(),
        Opponent::Paired => "paired".to_owned(),
    }
}

fn parse_opponent(text: &str) -> Option<Opponent> {
    match text {
        "hotseat" => Some(Opponent::Hotseat),
        "challenge" => Some(Opponent::Challenge),
        "open" => Some(Opponent::Open),
        "unlisted" => Some(Opponent::Unlisted),
        "imported" => Some(Opponent::Imported),
        "real_board" => Some(Opponent::RealBoard),
        "paired" => Some(Opponent::Paired),
        _ => text.strip_prefix("cpu:")?.parse().ok().map(Opponent::Cpu),
    }
}
