//! A game as a row of the `games` table, both ways.

use jiff::SignedDuration;
use sqlx::any::AnyRow;

use super::rows::{Fields, float, int, string, text, time};
use super::sql::Columns;
use super::{Result, StoreError};
use crate::domain::{Game, GameId, History, Import, Opponent, Options, Player, PlayerId, Status};
use crate::games::{GameResult, Kind, PerSeat, Seat, Tags};

/// What [`read`] expects, from [`TABLES`].
pub const COLUMNS: &str =
    "g.id, g.kind, opponent, seat_choice, auto_cpu, auto_pass, start_position,
    free_pass, seed, casual, time_control, setup, moves, status, winner, reason, version, host_seat,
    first_id, one.name, second_id, two.name, deadline, first_clock, second_clock, draw_offer,
    rematch, first_gain, second_gain, g.created_at, started_at, updated_at, g.ended_at,
    importer_id, (SELECT name FROM players WHERE id = importer_id), first_name, second_name, event,
    played_on";

pub const TABLES: &str = "games g
    LEFT JOIN players one ON one.id = first_id
    LEFT JOIN players two ON two.id = second_id";

pub fn read(row: &AnyRow) -> Result<Game> {
    read_from(&mut Columns::of(row))
}

pub fn read_from(columns: &mut Columns<'_>) -> Result<Game> {
    let id = columns.word(|it| it.parse().ok())?;
    let broken = |what| StoreError::Broken(format!("the {what} of game {id} cannot be read"));
    let options = Options {
        kind: columns.word(Kind::from_name)?,
        opponent: columns.word(parse_opponent)?,
        seat: columns.word(|it| it.parse().ok())?,
        auto_cpu: columns.flag()?,
        auto_pass: columns.flag()?,
        position: columns.take()?,
        free_pass: columns.flag()?,
        seed: columns.take::<Option<i64>>()?.map(i64::cast_unsigned),
        casual: columns.flag()?,
        time: columns.word(|it| it.parse().ok())?,
    };
    let (setup, moves): (String, String) = (columns.take()?, columns.take()?);
    let play = History::replay(options.kind, &setup, moves.split_ascii_whitespace());
    let status: &str = columns.take()?;
    let winner = columns.optional_word(|it| it.parse().ok())?;
    let status = match (status, columns.optional_word(|it| it.parse().ok())?) {
        ("waiting", None) => Status::Waiting,
        ("active", None) => Status::Active,
        ("finished", Some(reason)) => Status::Finished(GameResult { winner, reason }),
        ("aborted", None) => Status::Aborted,
        _ => return Err(broken("status")),
    };
    Ok(Game {
        id,
        options,
        history: play.ok_or_else(|| broken("moves"))?,
        status,
        version: columns.take()?,
        host: columns.word(|it| it.parse().ok())?,
        seats: PerSeat { first: player(columns)?, second: player(columns)? },
        deadline: columns.optional_time()?,
        clocks: both(columns.take()?, columns.take()?)
            .map(|ms| ms.map(SignedDuration::from_millis)),
        draw_offer: columns.optional_word(|it| it.parse().ok())?,
        rematch: columns.optional_word(|it| it.parse().ok())?,
        rating_change: both(columns.take()?, columns.take()?),
        created_at: columns.time()?,
        started_at: columns.optional_time()?,
        updated_at: columns.time()?,
        ended_at: columns.optional_time()?,
        import: import(columns)?,
    })
}

fn player(columns: &mut Columns<'_>) -> Result<Option<Player>> {
    let (id, name): (Option<i64>, Option<String>) = (columns.take()?, columns.take()?);
    Ok(id.zip(name).map(|(id, name)| Player { id: PlayerId(id), name }))
}

fn import(columns: &mut Columns<'_>) -> Result<Option<Box<Import>>> {
    let Some(by) = player(columns)? else { return Ok(None) };
    let (first, second) = (columns.take()?, columns.take()?);
    Ok(Some(Box::new(Import {
        by,
        tags: Tags { first, second, event: columns.take()?, date: columns.take()? },
    })))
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
        ("draw_offer", text(game.draw_offer.map(Into::into))),
        ("updated_at", time(game.updated_at)),
    ]
}

/// Those of a turn, and what changes as an active game ends.
pub fn ending_fields(game: &Game) -> Fields<'_> {
    let result = game.result().ok();
    let gain = |seat| float(game.rating_change.map(|change| change[seat]));
    let mut fields = turn_fields(game);
    fields.extend([
        ("status", text(<&str>::from(game.status.phase()))),
        ("ended_at", time(game.ended_at)),
        ("winner", text(result.and_then(|result| result.winner).map(Into::into))),
        ("reason", text(result.map(|result| result.reason.into()))),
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
    ]);
    fields
}

pub fn all_fields(game: &Game) -> Fields<'_> {
    let (options, import) = (&game.options, game.import.as_deref());
    let tags = import.map(|import| import.tags.clone()).unwrap_or_default();
    let mut fields = changing_fields(game);
    fields.extend([
        ("kind", text(options.kind.name())),
        ("opponent", string(opponent_text(options.opponent))),
        ("seat_choice", text(<&str>::from(options.seat))),
        ("host_seat", text(game.host.name())),
        ("auto_cpu", int(i64::from(options.auto_cpu))),
        ("auto_pass", int(i64::from(options.auto_pass))),
        ("start_position", text(options.position.as_deref())),
        ("free_pass", int(i64::from(options.free_pass))),
        ("seed", int(options.seed.map(u64::cast_signed))),
        ("casual", int(i64::from(options.casual))),
        ("time_control", string(options.time.to_string())),
        ("setup", text(game.history.setup())),
        ("created_at", time(game.created_at)),
        ("importer_id", int(import.map(|import| import.by.id.0))),
        ("fingerprint", string(game.import_fingerprint())),
        ("first_name", string(tags.first)),
        ("second_name", string(tags.second)),
        ("event", string(tags.event)),
        ("played_on", string(tags.date)),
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
    }
}

fn parse_opponent(text: &str) -> Option<Opponent> {
    match text {
        "hotseat" => Some(Opponent::Hotseat),
        "challenge" => Some(Opponent::Challenge),
        "open" => Some(Opponent::Open),
        "unlisted" => Some(Opponent::Unlisted),
        "imported" => Some(Opponent::Imported),
        _ => text.strip_prefix("cpu:").and_then(|it| it.parse().ok()).map(Opponent::Cpu),
    }
}
