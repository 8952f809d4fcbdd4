//! What the generated requests are made from.
//!
//! A template is a request's line and its body. `<a|b>` is one of the choices, and `$word` is
//! something that the server has shown.

/// What a request is about, and so who sends it.
#[derive(Clone, Copy, PartialEq)]
pub enum About {
    /// Any regular player, and nothing in particular.
    Anything,
    /// An admin.
    Club,
    /// A player whose account may be spoilt.
    Guest,
    /// A game, and whoever is on turn.
    Turn,
    /// A game in which the CPU is on turn, and its opponent.
    CpuTurn,
    /// A game with this status, and one of its players.
    Game(&'static str),
    /// A finished game of tic-tac-toe, and any regular player.
    SmallGame,
    /// A game that is waiting, and whoever may join it.
    Invitation,
    /// An import, and its importer.
    Import,
    /// A tournament with this status, and its director.
    Event(&'static str),
    /// An open tournament, and any regular player.
    Entry,
}

use About::*;

/// Each with its weight. What costs much, such as a password or a search, has little.
#[rustfmt::skip]
pub const TEMPLATES: &[(usize, About, &str)] = &[
    (1500, Turn, r#"POST /v1/games/$game/moves<||?format=text> {"move":"$legal"<|,"ply":$ply>}"#),
    (300, CpuTurn, r#"POST /v1/games/$game/cpu-move <|{"ply":$ply}>"#),
    (10, Turn, "POST /v1/games/$game/pass"),
    (1, Turn, "POST /v1/games/$game/hint"),
    (15, Game("active"), "POST /v1/games/$game/resign"),
    (40, Game("active"), r#"POST /v1/games/$game/draw <|{"agree":false}|{"accept":true}>"#),
    (20, Game("active"), "POST /v1/games/$game/undo"),
    (10, Game("waiting"), "POST /v1/games/$game/abort"),
    (70, Invitation, "POST /v1/games/$game/join"),
    (15, Game("finished"), "POST /v1/games/$game/rematch"),
    (40, Anything, r#"POST /v1/games {"kind":"$kind","cpu":"<random|classic|classic>"<|,"auto_cpu":true|,"seed":$count|,"casual":true><|,"seat":"random">}"#),
    (40, Anything, r#"POST /v1/games {"kind":"$kind",<"open":true|"unlisted":true|"opponent":"$player"|"hotseat":true><|,"auto_pass":true|,"time":{"per_move":10}|,"time":{"initial":5,"increment":1}>}"#),
    (10, Anything, r#"POST /v1/games {"kind":"othello","cpu":"<novice|club|master>",<"opening":"balanced"|"free_pass":true|"position":"$position">}"#),
    (15, Anything, r#"POST /v1/matchmaking {"kind":"$kind"<|,"bots":true|,"time":{"per_move":30}>}"#),
    (300, Game("active"), "GET /v1/games/$game<||?format=text|?after=0&wait=1>"),
    (60, Game("finished"), "GET /v1/games/$game/result<|?format=text>"),
    (40, Game("finished"), "GET /v1/games/$game/states"),
    (40, Game("active"), "GET /v1/games/$game/board.svg<|?ply=$ply>"),
    (40, Game("finished"), "GET /v1/games/$game/record<||?format=pgn|?format=ggf|?format=sgf>"),
    (20, SmallGame, "GET /v1/games/$game/review<|?format=text>"),
    (100, Anything, "GET /v1/games?limit=$count<|&player=$player|&player=$me&opponent=$player><|&kind=$kind><|&status=waiting|&status=active|&status=finished,aborted><||&since=$day|&until=$day><|&format=text>"),
    (10, Anything, "GET /v1/games?imported=true&limit=$count<|&search=$player>"),
    (30, Event("running"), "GET /v1/games?tournament=$event&status=active&limit=$count"),
    (5, Game("active"), "GET /v1/games/$game/events<|?format=text>"),
    (5, Game("active"), "GET /v1/events?games=$game"),
    (5, Anything, "GET /v1/me/events"),
    (20, Anything, "POST /v1/imports<|?encoding=utf-8> [Black \"$fresh\"]\n[White \"$player\"]\n1. F5 <D6|F6|F4> *"),
    (10, Import, "DELETE /v1/games/$game"),
    (3, Guest, "GET /v1/players/$me/export<|?format=pgn|?imported=true>"),

    (40, Anything, r#"POST /v1/players <|{"name":"$fresh"}|{"name":"$fresh","bot":true,"label":"$fresh"}>"#),
    (1, Anything, r#"POST /v1/sessions {"name":"member","password":"$password"}"#),
    (5, Anything, r#"POST /v1/sessions {"recovery":"$recovery"}"#),
    (1, Guest, r#"PUT /v1/me/password {"password":"$password"}"#),
    (10, Guest, "GET /v1/me/password"),
    (5, Guest, "POST /v1/me/link"),
    (10, Guest, r#"PATCH /v1/me {"name":"$fresh"}"#),
    (10, Guest, r#"POST /v1/games {"kind":"$kind","opponent":"$player"}"#),
    (5, Guest, "POST /v1/me/token"),
    (3, Guest, "DELETE /v1/me/token"),
    (5, Guest, "DELETE /v1/me"),
    (10, Guest, r#"POST /v1/me/tokens {"label":"$fresh","scope":"<play|full>"}"#),
    (10, Guest, "GET /v1/me/tokens"),
    (5, Guest, "DELETE /v1/me/tokens/$token"),
    (40, Anything, "GET /v1/me"),
    (40, Anything, "GET /v1/players/$player"),
    (10, Anything, "GET /v1/players/$me/versus/$player"),
    (20, Anything, "GET /v1/players/$player/ladders"),
    (20, Anything, "GET /v1/players/$player/ratings?limit=$count<|&kind=$kind><|&order=newest>"),
    (40, Anything, "GET /v1/scoreboard?limit=$count<|&sort=points|&kind=$kind&sort=rating><|&include_cpu=true|&include_bots=false><||||&against=cpu|&since=$day|&until=$day><||&format=text|&format=csv>"),

    (3, Anything, r#"POST /v1/analysis {"kind":"<othello|connectfour|tictactoe>","millis":$count}"#),
    (30, Game("finished"), r#"POST /v1/lines {"kind":"$its_kind","moves":"$moves"}"#),
    (30, Anything, "GET /v1/explorer?moves=<|f5|f5d6|c4><|&source=played|&player=$player&seat=first><|&format=text>"),
    (5, Anything, "GET /v1/openings?limit=$count<|&format=text>"),
    (5, Anything, "GET /v1/puzzles/daily"),
    (10, Guest, "GET /v1/puzzles/next<||?mine=true>"),
    (5, Anything, "GET /v1/puzzles/record"),
    (10, Anything, "GET /v1/puzzles/$puzzle<|?format=text>"),
    (10, Guest, r#"POST /v1/puzzles/$puzzle/attempts <{"give_up":true}|{"moves":"$puzzle_move"}>"#),

    (8, Club, r#"POST /v1/tournaments {"name":"$fresh","kind":"<tictactoe|tictactoe|$kind>",<"format":"swiss","rounds":2|"format":"round_robin"|"format":"knockout"|"format":"arena","minutes":5><|,"auto_advance":false|,"casual":true>}"#),
    (4, Club, r#"POST /v1/tournaments {"name":"$fresh","kind":"othello","venue":"board",<"format":"swiss","rounds":2|"format":"round_robin"><|,"games_per_pairing":2|,"country":"JPN">}"#),
    (80, Entry, "POST /v1/tournaments/$event/entrants"),
    (15, Event("open"), r#"POST /v1/tournaments/$event/entrants <{"cpu":"classic"}|{"name":"$fresh"}|{"player":"$player"}>"#),
    (5, Event("open"), r#"PATCH /v1/tournaments/$event <{"name":"$fresh"}|{"casual":true}|{"brightwell":$count}>"#),
    (1, Event("open"), "DELETE /v1/tournaments/$event"),
    (5, Event("open"), r#"PATCH /v1/tournaments/$event/entrants/$entrant {"federation":{"number":$count,"surname":"$fresh"}}"#),
    (3, Event("open"), "DELETE /v1/tournaments/$event/entrants/$entrant"),
    (3, Event("running"), r#"POST /v1/tournaments/$event/withdraw {"name":"$player"}"#),
    (12, Event("open"), "POST /v1/tournaments/$event/rounds"),
    (10, Event("running"), "POST /v1/tournaments/$event/rounds"),
    (3, Event("running"), r#"PUT /v1/tournaments/$event/rounds/$round {"boards":[{"first":"$player","second":"$player"}]}"#),
    (2, Event("running"), "DELETE /v1/tournaments/$event/rounds/$round"),
    (40, Event("running"), r#"PUT /v1/tournaments/$event/rounds/$round/boards/<1|1|2> <{"outcome":"first"}|{"outcome":"draw"}|{"outcome":"second","forfeit":true}|{"score":{"first":$count}}>"#),
    (5, Event("running"), "DELETE /v1/tournaments/$event/rounds/$round/boards/1"),
    (8, Event("running"), "POST /v1/tournaments/$event/finish"),
    (30, Event("running"), "GET /v1/tournaments/$event<|?format=text>"),
    (20, Event("open"), "GET /v1/tournaments/$event/entrants<|?format=text>"),
    (30, Event("running"), "GET /v1/tournaments/$event/rounds/$round<|?format=text>"),
    (30, Event("running"), "GET /v1/tournaments/$event/standings<|?format=text|?format=csv>"),
    (10, Event("finished"), "GET /v1/tournaments/$event/standings<|?format=elo>"),
    (5, Event("finished"), "GET /v1/tournaments/$event/export<|?format=pgn>"),
    (3, Event("running"), "GET /v1/tournaments/$event/events"),
    (30, Anything, "GET /v1/tournaments?limit=$count<|&status=open|&status=running><|&kind=$kind><|&player=$player>"),

    (10, Club, "GET /v1/admin/players?limit=$count<|&search=$player>"),
    (5, Club, r#"POST /v1/admin/players {"name":"$fresh"}"#),
    (8, Club, r#"PATCH /v1/admin/players/$guest <{"name":"$fresh"}|{"role":"bot"}|{"disabled":true}|{"disabled":false}>"#),
    (3, Club, "POST /v1/admin/players/$guest/recovery"),
    (3, Club, "DELETE /v1/admin/players/$guest"),
    (5, Club, r#"POST /v1/admin/invitations {"uses":$count,"days":$count}"#),
    (5, Club, "GET /v1/admin/invitations"),
    (5, Club, "DELETE /v1/admin/invitations/$invitation"),
    (20, Club, r#"POST /v1/admin/results {"kind":"$kind","first":"$player","second":"$guest","outcome":"<first|second|draw>"<|,"played_at":"$day">}"#),
    (8, Club, r#"POST /v1/admin/games/$ended/void {"reason":"$fresh"}"#),
    (10, Club, "GET /v1/admin/log?limit=$count"),

    (5, Anything, "GET /v1/kinds"),
    (2, Anything, "GET /v1/server"),
    (2, Anything, "GET /healthz"),
    (2, Anything, "GET /readyz"),
    (1, Anything, "GET /metrics"),
    (2, Anything, "GET /problems/<stale_ply|busy>"),
    (1, Anything, "GET /openapi.json"),
];

/// What is put in the place of a `$word` now and then.
pub const ODDITIES: &[&str] = &[
    "",
    " ",
    "0",
    "-1",
    "1.5",
    "1e309",
    "4294967296",
    "9223372036854775808",
    "null",
    "[]",
    "\"",
    "\\u0000",
    "\\ud800",
    "%00",
    "%ff",
    "..",
    "'; --",
    "{a,\\\"b\\\\}",
    "NULL",
    "=1+1",
    "<b>",
    "\u{202e}x",
    "山田",
    "İß",
    "cpu:classic",
    "pass",
    "z9",
    "0000-01-01",
    "9999-12-31T23:59:59Z",
    "aaaaaaaaaaaa",
];
