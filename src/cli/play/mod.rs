//! `banmen play`: starts, joins or lists games from a terminal.

mod session;

use std::io::Write;
use std::process::ExitCode;

use super::block_on;
use super::remote::{Account, Me, Role, challenges_me, inert};
use crate::client::{Client, Error};
use crate::wire::{
    Game, GamesQuery, Kind, Level, MatchRequest, NewGame, OpeningChoice, SeatChoice, Status,
    TimeControl,
};

/// The flags that only apply when a game is created.
const NEW_GAME: [&str; 6] = ["seat", "casual", "position", "opening", "seed", "free_pass"];

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("mode"))]
pub struct Args {
    /// The kind of game. A server lists its kinds and their CPU levels at /v1/kinds
    #[arg(default_value = "othello", conflicts_with_all = ["game", "list"])]
    kind: Kind,
    /// Play the CPU at a level such as random, classic or master [default: classic]
    #[arg(long, group = "mode", value_name = "LEVEL")]
    cpu: Option<Level>,
    /// Challenge a player
    #[arg(long, group = "mode", value_name = "NAME")]
    opponent: Option<String>,
    /// Open a game that anyone can join
    #[arg(long, group = "mode")]
    open: bool,
    /// Join an open game of this kind and time, or else open one
    #[arg(long = "match", group = "mode", conflicts_with_all = NEW_GAME)]
    matchmake: bool,
    /// With --match, accept a bot as the opponent
    #[arg(long, requires = "matchmake")]
    bots: bool,
    /// Play both seats at this keyboard
    #[arg(long, group = "mode")]
    hotseat: bool,
    /// Join, resume or watch a game
    #[arg(long, visible_alias = "join", group = "mode", value_name = "ID", conflicts_with_all = NEW_GAME)]
    game: Option<String>,
    /// List your unfinished games and the open ones
    #[arg(long, group = "mode", conflicts_with_all = NEW_GAME)]
    list: bool,
    /// Your seat: first, second or random [default: first]
    #[arg(long)]
    seat: Option<SeatChoice>,
    /// Seconds for each move, as in 60; or on each clock plus an increment, as in 300+2
    #[arg(long, value_parser = time_control, conflicts_with_all = ["game", "list"])]
    time: Option<TimeControl>,
    /// Keep the game out of the records. Against the CPU, this allows undo
    #[arg(long)]
    casual: bool,
    /// Begin here: the cells in row order (X, O, -), a space, and the side to move
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,
    /// Begin with moves that the server picks: in Othello, balanced gives eight even ones
    #[arg(long, conflicts_with = "position")]
    opening: Option<OpeningChoice>,
    /// Fix the deal, the opening, and the choices of random and classic
    #[arg(long)]
    seed: Option<u64>,
    /// Let a side always pass, in the kinds that have this house rule
    #[arg(long)]
    free_pass: bool,
    #[command(flatten)]
    account: Account,
}

/// Reads `60` as seconds for each move, and `300+2` as a clock with an increment.
fn time_control(text: &str) -> Result<TimeControl, &'static str> {
    let seconds = |text: &str| text.trim().parse().map_err(|_| "give seconds, as in 60 or 300+2");
    match text.split_once('+') {
        Some((initial, increment)) => {
            Ok(TimeControl::clock(seconds(initial)?, seconds(increment)?))
        }
        None => seconds(text).map(TimeControl::per_move),
    }
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    block_on(async {
        if args.list {
            list(&args.account).await?;
        } else if let Some(id) = &args.game {
            let (client, game) = enter(&args.account, id.trim()).await?;
            session::run(&client, game).await?;
        } else {
            let me = args.account.sign_in(Role::Person).await?;
            session::run(&me.client, args.begin(&me.client).await?).await?;
        }
        Ok(ExitCode::SUCCESS)
    })
}

/// Joins the game if it has a seat for the player, and otherwise finds it. Watching needs no
/// player, so a guest is signed up only to join.
async fn enter(account: &Account, id: &str) -> anyhow::Result<(Client, Game)> {
    let me = account.sign_in_unless_guest(Role::Person).await?;
    let client = me.as_ref().map_or_else(|| account.client(), |me| Ok(me.client.clone()))?;
    let game = client.game(id).await?;
    let has_a_seat_for_me = challenges_me(&game) || (game.options.open && game.you.is_none());
    if game.status != Status::Waiting || !has_a_seat_for_me {
        return Ok((client, game));
    }
    let client = if me.is_some() { client } else { account.sign_in(Role::Person).await?.client };
    let game = client.join(&game.id).await?;
    Ok((client, game))
}

impl Args {
    /// Creates the game that the flags ask for, or is paired for it.
    async fn begin(self, client: &Client) -> Result<Game, Error> {
        if self.matchmake {
            let bots = self.bots.then_some(true);
            return client
                .matchmake(&MatchRequest { kind: self.kind, time: self.time, bots })
                .await;
        }
        let is_against_cpu = !(self.open || self.hotseat || self.opponent.is_some());
        let flag = |is_set: bool| is_set.then_some(true);
        let request = NewGame {
            cpu: self.cpu,
            auto_cpu: flag(is_against_cpu),
            opponent: self.opponent,
            open: flag(self.open),
            hotseat: flag(self.hotseat),
            seat: self.seat,
            time: self.time,
            casual: flag(self.casual),
            position: self.position,
            opening: self.opening,
            seed: self.seed,
            free_pass: flag(self.free_pass),
            ..NewGame::new(self.kind)
        };
        client.create_game(&request).await
    }
}

/// Prints the player's unfinished games, if there is a player, and the games that anyone can join.
async fn list(account: &Account) -> anyhow::Result<()> {
    let with_status = |status| GamesQuery::default().status(status);
    let mut lists = Vec::new();
    let client = match account.sign_in_unless_guest(Role::Person).await? {
        Some(Me { client, name }) => {
            lists.push(("Your games", with_status(Status::Active).player(&name)));
            lists.push((
                "Your challenges and open games",
                with_status(Status::Waiting).player(&name),
            ));
            client
        }
        None => account.client()?,
    };
    lists.push(("Open to anyone", with_status(Status::Waiting)));
    let mut out = std::io::stdout();
    for (title, query) in lists {
        let page = client.games(&query).await?;
        writeln!(out, "{title}:{}", if page.items.is_empty() { " none" } else { "" })?;
        for game in &page.items {
            writeln!(out, "  {}", inert(&game.summary()))?;
        }
        if page.next.is_some() {
            writeln!(out, "  and older ones")?;
        }
    }
    Ok(writeln!(out, "To join or resume one: banmen play --game ID")?)
}
