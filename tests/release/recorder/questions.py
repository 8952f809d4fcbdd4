"""What the release is asked once the database has been put aside. Later code is asked the same."""

from files import FILES

SCOREBOARDS = [
    "include_cpu=false",
    "include_cpu=true",
    "kind=othello",
    "kind=bingo&include_cpu=true",
    "kind=tictactoe&sort=rating",
    "kind=othello&sort=rating&include_cpu=true",
    "against=people",
    "against=cpu&include_cpu=true",
    "since=2026-02-01",
    "until=2026-02-01T12:30:00.250%2B09:00",
    "kind=tictactoe&sort=rating&against=people&since=2026-01-01&until=2026-03-01",
]
PICTURED = ["othello wipeout", "tictactoe won", "bingo completed", "secret cards", "cup.pgn 0"]


def reads(server, games):
    for label, id in games.items():
        path = f"GET /v1/games/{id}"
        game = server.ask(path)
        seated = [name for name in game["seats"].values() if name in server.tokens]
        viewer = next((name for name in seated if name != "mallory"), None)
        if viewer:
            server.ask(path, viewer)
        server.ask(f"{path}?format=text", viewer)
        server.ask(f"{path}/result", refused=not game["result"])
        formats = ["transcript", "pgn", "ggf", "sgf"] if game["kind"] == "othello" else ["transcript"]
        for format in formats:
            server.ask(f"{path}/record?format={format}")
        if game["result"]:
            server.ask(f"{path}/result?format=text")
        if label in [*PICTURED, "position", "free pass"]:
            for by in dict.fromkeys([None, viewer]):
                server.ask(f"{path}/states", by)
                server.ask(f"{path}/board.svg", by)
            server.ask(f"{path}/board.svg?ply=1")
    for label in ("tictactoe drawn", "othello wipeout", "cup.pgn 0"):
        server.ask(f"GET /v1/games/{games[label]}/review")
    server.ask(f"GET /v1/games/{games['agreed']}/review", refused=True)
    server.ask(f"GET /v1/games/{games['timeout']}/events")

    kinds = server.ask("GET /v1/kinds?limit=200")["items"]
    levels = dict.fromkeys(f"cpu:{level['name']}" for kind in kinds for level in kind["levels"])
    for name in [*server.tokens, *levels]:
        server.ask(f"GET /v1/players/{name}")
        server.ask(f"GET /v1/players/{name}/ratings")
        if name != "alice":
            server.ask(f"GET /v1/players/{name}/versus/alice")
    for name in server.tokens:
        server.ask("GET /v1/me", name, refused=name == "mallory")
    for name in ("ＡＬＩＣＥ", "ΕΛΈΝΗ", "zoe\u0308", "bob/versus/cpu:classic", "alice/versus/bob"):
        server.ask(f"GET /v1/players/{name}")
    server.ask("GET /v1/players/carol", refused=True)
    server.ask("GET /v1/players/Иван/export", "Иван")
    server.ask("GET /v1/players/bob/export?imported=true")
    server.ask("GET /v1/me/events", "Ελένη", headers={"last-event-id": "1"})
    for query in ("imported=false", "imported=true", "status=waiting", "player=alice", "kind=bingo"):
        for by in (None, "alice"):
            server.ask(f"GET /v1/games?{query}&limit=200&format=text", by)
    for query in SCOREBOARDS:
        for format in ("json", "text", "csv"):
            server.ask(f"GET /v1/scoreboard?{query}&format={format}")


def pages(server, _games):
    lists = [
        "games?limit=25",
        "games?player=bob&status=active&limit=2",
        "games?imported=true&limit=6",
        "players/alice/ratings?limit=6",
        "players/bob/ratings?kind=tictactoe&limit=6",
        "kinds?limit=1",
        *(f"scoreboard?{query}&limit=3" for query in SCOREBOARDS),
    ]
    for path in lists:
        cursor = server.ask(f"GET /v1/{path}")["next"]
        assert cursor, f"{path} has only one page"
        while cursor:
            cursor = server.ask(f"GET /v1/{path}&cursor={cursor}")["next"]


def repeats(server, _games):
    for request in server.keyed:
        server.ask(**request)
    reused = {"idempotency-key": "create"}
    server.ask("POST /v1/games", "alice", {"kind": "bingo"}, refused=True, headers=reused)
    for name in FILES:
        server.ask("POST /v1/imports", "alice", file=name)
    server.ask("POST /v1/players", body={"name": "ИВАН"}, refused=True)
    for imported in ("true", "false"):
        server.ask(f"GET /v1/games?imported={imported}&limit=200&format=text")


def sequel(server, games):
    """Plays on, with no request whose answer is left to chance."""
    server.wait(2)
    server.play(games["clocks"], "c3")
    server.act(games["clocks"], "resign", "bob")
    server.act(games["draw offered"], "draw", "Ελένη")
    server.act(games["bingo completed"], "rematch", "O'Neil")
    server.act(games["lobby"], "join", "mallory", refused=True)
    server.act(games["lobby"], "join", "Zoë")
    server.act(games["unlisted"], "join", "bob")
    server.act(games["challenge"], "join", "alice")
    server.ask("POST /v1/matchmaking", "Zoë", {"kind": "tictactoe", "time": {"per_move": 600}})
    server.act(games["hot seat"], "undo", "山田 太郎")
    server.act(games["free pass"], "pass", "Zoë")
    for label in ("unlisted", "rematch accepted", "position", "seeded", "secret cards"):
        server.play_out(games[label])
    server.wait(3)
    server.ask(f"GET /v1/games/{games['nearly out of time']}")
    for name in ("alice", "bob", "Ελένη"):
        server.ask("GET /v1/me", name)
        server.ask(f"GET /v1/players/{name}/ratings")
    for query in SCOREBOARDS:
        server.ask(f"GET /v1/scoreboard?{query}")


def seeded_games(server):
    """How each seeded game goes when the person always takes the first legal move."""
    for kind in server.ask("GET /v1/kinds")["items"]:
        for cpu in ("random", "classic"):
            for seed in (0, 1, 2026, 2**53 - 1):
                request = {"kind": kind["kind"], "cpu": cpu, "seat": "random", "seed": seed}
                game = server.play_out(server.ask("POST /v1/games", "alice", request)["id"])
                for random in ("salt", "commitment"):
                    game["state"].pop(random, None)
                yield {"request": request, "game": {it: game[it] for it in ("you", "moves", "state")}}
