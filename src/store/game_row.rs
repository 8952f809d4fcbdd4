//! A game as a row of the `games` table, both ways.

use jiff::{SignedDuration, Timestamp};
use sqlx::any::AnyRow;

use super::sql::{Binds, Columns};
use super::{Result, StoreError};
use crate::domain::{
    Game, GameId, Import, Opponent, Options, Play, Player, PlayerId, Reason, SeatChoice, Status,
    TimeControl, Verdict,
};
use crate::formats::record::Tags;
use crate::games::{Kind, Level, PerSeat, Seat};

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
    let id = columns.word(GameId::parse)?;
    let broken = |what| StoreError::Broken(format!("the {what} of game {id} cannot be read"));
    let options = Options {
        kind: columns.word(Kind::from_name)?,
        opponent: columns.word(parse_opponent)?,
        seat: columns.word(SeatChoice::from_name)?,
        auto_cpu: columns.flag()?,
        auto_pass: columns.flag()?,
        position: columns.take()?,
        free_pass: columns.flag()?,
        seed: columns.take::<Option<i64>>()?.map(i64::cast_unsigned),
        casual: columns.flag()?,
        time: columns.word(TimeControl::parse)?,
    };
    let (setup, moves): (&str, &str) = (columns.take()?, columns.take()?);
    let play = Play::replay(options.kind, setup, moves.split_ascii_whitespace());
    let status: &str = columns.take()?;
    let winner = columns.optional_word(Seat::from_name)?;
    let status = match (status, columns.optional_word(Reason::from_name)?) {
        ("waiting", None) => Status::Waiting,
        ("active", None) => Status::Active,
        ("finished", Some(reason)) => Status::Finished(Verdict { winner, reason }),
        ("aborted", None) => Status::Aborted,
        _ => return Err(broken("status")),
    };
    Ok(Game {
        id,
        options,
        play: play.ok_or_else(|| broken("moves"))?,
        status,
        version: columns.take()?,
        host: columns.word(Seat::from_name)?,
        seats: PerSeat { first: player(columns)?, second: player(columns)? },
        deadline: columns.optional_time()?,
        clocks: both(columns.take()?, columns.take()?)
            .map(|ms| ms.map(SignedDuration::from_millis)),
        draw_offer: columns.optional_word(Seat::from_name)?,
        rematch: columns.optional_word(GameId::parse)?,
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

/// Column names, each with the placeholder of its value.
pub type Assignments = Vec<(&'static str, String)>;

/// The columns that never change.
pub fn fixed_columns(game: &Game, binds: &mut Binds) -> Assignments {
    let (options, import) = (&game.options, game.import.as_deref());
    let tags = import.map(|import| import.tags.clone()).unwrap_or_default();
    vec![
        ("id", binds.add(game.id.as_str())),
        ("kind", binds.add(options.kind.name())),
        ("opponent", binds.add(opponent_text(options.opponent))),
        ("seat_choice", binds.add(options.seat.name())),
        ("host_seat", binds.add(game.host.name())),
        ("auto_cpu", binds.add(i64::from(options.auto_cpu))),
        ("auto_pass", binds.add(i64::from(options.auto_pass))),
        ("start_position", binds.add(options.position.as_deref())),
        ("free_pass", binds.add(i64::from(options.free_pass))),
        ("seed", binds.add(options.seed.map(u64::cast_signed))),
        ("casual", binds.add(i64::from(options.casual))),
        ("time_control", binds.add(options.time.to_string())),
        ("setup", binds.add(game.play.setup())),
        ("created_at", binds.add(game.created_at.as_millisecond())),
        ("importer_id", binds.add(import.map(|import| import.by.id.0))),
        ("fingerprint", binds.add(game.import_fingerprint())),
        ("first_name", binds.add(tags.first)),
        ("second_name", binds.add(tags.second)),
        ("event", binds.add(tags.event)),
        ("played_on", binds.add(tags.date)),
    ]
}

/// The columns that change while a game stays active.
pub const TURN_COLUMNS: [&str; 7] =
    ["version", "updated_at", "moves", "draw_offer", "deadline", "first_clock", "second_clock"];

type TurnValues<'g> = (i64, i64, &'g str, Option<&'g str>, Option<i64>, Option<i64>, Option<i64>);

pub fn turn_values(game: &Game) -> TurnValues<'_> {
    let clock = |seat| game.clocks.map(|clocks| clocks[seat].as_millis() as i64);
    (
        game.version,
        game.updated_at.as_millisecond(),
        game.play.transcript(),
        game.draw_offer.map(Seat::name),
        game.deadline.map(Timestamp::as_millisecond),
        clock(Seat::First),
        clock(Seat::Second),
    )
}

pub fn turn_columns(game: &Game, binds: &mut Binds) -> Assignments {
    let (version, updated_at, moves, draw_offer, deadline, first_clock, second_clock) =
        turn_values(game);
    let values = [
        binds.add(version),
        binds.add(updated_at),
        binds.add(moves),
        binds.add(draw_offer),
        binds.add(deadline),
        binds.add(first_clock),
        binds.add(second_clock),
    ];
    TURN_COLUMNS.into_iter().zip(values).collect()
}

/// The columns that change only as a game starts or ends, or after that.
pub fn stage_columns(game: &Game, binds: &mut Binds) -> Assignments {
    let verdict = game.verdict().ok();
    let player = |seat: Seat| game.seats[seat].as_ref().map(|player| player.id.0);
    vec![
        ("status", binds.add(game.status.name())),
        ("first_id", binds.add(player(Seat::First))),
        ("second_id", binds.add(player(Seat::Second))),
        ("started_at", binds.add(game.started_at.map(Timestamp::as_millisecond))),
        ("ended_at", binds.add(game.ended_at.map(Timestamp::as_millisecond))),
        ("winner", binds.add(verdict.and_then(|verdict| verdict.winner).map(Seat::name))),
        ("reason", binds.add(verdict.map(|verdict| verdict.reason.name()))),
        ("first_gain", binds.add(game.rating_change.map(|change| change.first))),
        ("second_gain", binds.add(game.rating_change.map(|change| change.second))),
        ("rematch", binds.add(game.rematch.as_ref().map(GameId::as_str))),
    ]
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
        _ => text.strip_prefix("cpu:").and_then(Level::from_name).map(Opponent::Cpu),
    }
}
