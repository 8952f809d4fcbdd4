//! `banmen play`, `banmen scoreboard` and `banmen import`, as the real binary.

use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;

use banmen::wire::{Game, GamesQuery, Reason, Seat, Status};
use tempfile::TempDir;

use crate::support::{World, banmen, eventually, othello, play, tictactoe};

/// Someone with a home folder of their own.
struct User {
    home: TempDir,
    server: String,
    has_colour: bool,
}

struct Ran {
    succeeded: bool,
    out: String,
    err: String,
}

impl User {
    fn of(world: &World) -> User {
        User { home: TempDir::new().unwrap(), server: world.url(), has_colour: false }
    }

    /// Starts the space-separated `arguments` at once, with `typed` as standard input.
    fn run(&self, arguments: &str, typed: &str) -> impl Future<Output = Ran> + use<> {
        let mut command = banmen();
        command.args(arguments.split(' ')).current_dir(&self.home).env_remove("NO_COLOR");
        command.env("BANMEN_SERVER", &self.server).env("XDG_CONFIG_HOME", self.home.path());
        command.env("CLICOLOR_FORCE", if self.has_colour { "1" } else { "0" });
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
        async {
            let output = tokio::task::spawn_blocking(|| child.wait_with_output()).await;
            let output = output.unwrap().unwrap();
            let [out, err] =
                [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
            Ran { succeeded: output.status.success(), out, err }
        }
    }

    async fn output(&self, arguments: &str, typed: &str) -> String {
        let ran = self.run(arguments, typed).await;
        assert!(ran.succeeded, "{}{}", ran.out, ran.err);
        ran.out
    }

    fn token_folder(&self) -> PathBuf {
        self.home.path().join("banmen").join(self.server.replace("http://", "").replace(':', "_"))
    }
}

async fn games_of(world: &World, name: &str) -> Vec<Game> {
    let page = world.anyone.games(&GamesQuery::default().player(name)).await;
    page.map(|page| page.items).unwrap_or_default()
}

#[tokio::test]
async fn each_kind_is_played_to_its_end_against_the_cpu() {
    let world = World::new().await;
    let user = User::of(&world);
    // Every move in turn, over and over: the illegal ones are refused, and the game goes on.
    let squares = |size| {
        ('a'..='h').take(size).flat_map(move |it| (1..=size).map(move |row| format!("{it}{row}\n")))
    };
    for (kind, typed) in [
        ("othello", squares(8).collect::<String>().repeat(40)),
        ("tictactoe", squares(3).collect()),
        ("bingo", (1..=25).map(|number| format!("{number}\n")).collect()),
    ] {
        let out = user.output(&format!("play {kind} --name ann --seed 7"), &typed).await;
        let game = games_of(&world, "ann").await.into_iter().find(|it| it.kind.as_str() == kind);
        let result = game.unwrap().result.unwrap();
        assert_eq!(result.reason, Reason::Completed);
        assert!(out.contains(&result.to_string()), "{out}");
    }
}

#[tokio::test]
async fn a_forced_pass_is_played_without_being_typed() {
    let world = World::new().await;
    let ann = world.player("ann").await;
    let game = ann.start(othello().position(&format!("OX{} X", "-".repeat(62)))).await;
    let arguments = format!("play --game {} --token {}", game.id, ann.token);
    let out = User::of(&world).output(&arguments, "").await;
    assert!(out.contains("You have no move, and pass."), "{out}");
    assert_eq!(ann.game(&game.id).await.unwrap().moves, ["pass", "c1"]);
}

#[tokio::test]
async fn the_coloured_board_marks_the_legal_moves() {
    let world = World::new().await;
    let out = User { has_colour: true, ..User::of(&world) }.output("play", "").await;
    assert!(out.contains("\u{1b}[48;5;28m"), "{out}");
    let plain = console::strip_ansi_codes(&out);
    let rows: Vec<_> = plain.lines().map(str::trim_end).collect();
    let middle =
        [" 3           *", " 4        *  ●  ●", " 5           ●  ●  *", " 6              *"];
    assert!(rows.windows(4).any(|four| four == middle), "{plain}");
}

#[tokio::test]
async fn a_mistake_is_explained_and_a_game_that_was_left_is_resumed() {
    let world = World::new().await;
    let user = User::of(&world);
    let out = user
        .output("play --name ann --hotseat", "a1\n\u{1b}[2J\n Ｄ３\r\nc3\nundo\nquit\nc5\n")
        .await;
    assert!(out.contains("flips no disc") && !out.contains('\u{1b}'), "{out}");
    let [game] = games_of(&world, "ann").await.try_into().unwrap();
    assert_eq!(game.moves, ["d3"]);
    assert!(out.ends_with(&format!("banmen play --game {}\n", game.id)), "{out}");
    assert!(user.output("play --list", "").await.contains(&game.id));

    let out = user.output(&format!("play --game {}", game.id), "resign\n").await;
    assert!(out.contains("ann (first) wins by resignation."), "{out}");
}

#[tokio::test]
async fn two_people_play_each_other_through_a_restart() {
    let world = World::new().await;
    let (ann, bo) = (User::of(&world), User::of(&world));
    bo.output("play --list --name bo", "").await;
    let anns = ann.run("play tictactoe --name ann --opponent bo", "a1\nb1\nc1\n");
    let challenge = eventually(async || games_of(&world, "ann").await.pop()).await;
    let _world = world.restart(std::time::Duration::ZERO).await;
    let bos = bo.output(&format!("play --join {}", challenge.id), "a2\nb2\n").await;
    for out in [anns.await.out, bos] {
        assert!(out.contains("ann (first) wins."), "{out}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_token_is_saved_for_its_owner_alone_and_never_shown() {
    use std::os::unix::fs::PermissionsExt;

    let world = World::new().await;
    let user = User::of(&world);
    let ran = user.run("play --name Ann", "").await;
    let file = user.token_folder().join("player-ann.token");
    let mode = |path: &PathBuf| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&user.token_folder()), mode(&file)), (0o700, 0o600));
    let token = std::fs::read_to_string(&file).unwrap().trim().to_owned();
    assert_eq!(world.anyone.with_token(&token).me().await.unwrap().name, "Ann");
    assert!(!ran.out.contains(&token) && !ran.err.contains(&token));

    user.output("play --name bo", "").await;
    user.output("play --name ANN", "").await;
    user.output("play", "").await;
    assert_eq!(games_of(&world, "ann").await.len(), 3);
}

#[tokio::test]
async fn a_token_that_the_server_does_not_know_is_reported_and_kept() {
    let world = World::new().await;
    let user = User::of(&world);
    user.output("play", "").await;
    let file = user.token_folder().join("default.token");
    std::fs::write(&file, "stale").unwrap();
    let ran = user.run("play", "").await;
    assert!(!ran.succeeded && ran.err.contains(file.to_str().unwrap()), "{}", ran.err);
    assert_eq!(std::fs::read_to_string(file).unwrap(), "stale");
}

#[tokio::test]
async fn no_name_is_taken_if_its_token_could_not_be_saved() {
    let world = World::new().await;
    let user = User::of(&world);
    std::fs::write(user.home.path().join("banmen"), "a file in the way").unwrap();
    assert!(!user.run("play --name ann", "").await.succeeded);
    assert!(world.anyone.player("ann").await.is_err());
}

#[tokio::test]
async fn the_scoreboard_is_the_servers_own() {
    let world = World::new().await;
    let user = User::of(&world);
    assert_eq!(user.output("scoreboard", "").await, "No counted game has ended yet.\n");
    let [ann, bo] = world.players(["山田", "bo"]).await;
    let game = play([&ann, &bo], &ann.against(&bo, tictactoe()).await, "a1 a2 b1 b2 c1").await;
    assert_eq!((game.status, game.result.unwrap().winner), (Status::Finished, Some(Seat::First)));
    for (flags, query) in [
        ("", "format=text"),
        (" --csv", "format=csv"),
        (" --kind tictactoe --sort rating", "format=text&kind=tictactoe&sort=rating"),
    ] {
        let served = reqwest::get(format!("{}/v1/scoreboard?{query}", world.url())).await.unwrap();
        let out = user.output(&format!("scoreboard{flags}"), "").await;
        assert_eq!(out.as_bytes(), served.bytes().await.unwrap(), "{out}");
    }
    assert_eq!(user.output("scoreboard --limit 1", "").await.lines().count(), 2);
    assert!(!user.token_folder().exists());
}

#[tokio::test]
async fn import_reports_each_bad_game_and_file_and_keeps_the_rest() {
    let world = World::new().await;
    let user = User::of(&world);
    let files = [
        ("club.txt", "f5d6c3\nf5f5\nd3c3\n"),
        ("notes.txt", "hello"),
        ("one.sgf", "(;GM[2];B[c4])"),
    ];
    for (name, text) in files {
        std::fs::write(user.home.path().join(name), text).unwrap();
    }
    let ran = user.run("import club.txt missing.pgn notes.txt one.sgf", "").await;
    assert!(!ran.succeeded);
    for expected in ["club.txt: game 2: move 2, \"f5\"", "missing.pgn: ", "notes.txt: "] {
        assert!(ran.err.contains(expected), "{}", ran.err);
    }

    let id = user.output("import --ids -", "C4").await.trim().to_owned();
    assert_eq!(world.anyone.game(&id).await.unwrap().moves, ["c4"]);
    let counts = format!(
        "club.txt: 2 imported, 1 rejected.\none.sgf: 1 imported, 0 rejected. Its id is {id}.\n"
    );
    assert_eq!(ran.out, counts);
}
