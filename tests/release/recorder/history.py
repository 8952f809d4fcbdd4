"""What the players did before the database was put aside."""

from files import FILES, WIPEOUT

NAMES = ["alice", "bob", "山田 太郎", "Ελένη", "Иван", "محمد", "प्रिया", "O'Neil", "007", "mallory"]
X_WINS, DRAW = "a1 a2 b1 b2 c1", "a1 b2 c3 b1 b3 a3 c1 c2 a2"
CORNER = "XO-O----" + "-" * 8 + "XO------" + "-" * 40 + " X"


def make(server):
    """Returns the ids of the games under telling names, and the ids that each file gave."""
    games = {}

    def start(label, by, kind, **options):
        games[label] = server.ask("POST /v1/games", by, {"kind": kind, **options})["id"]
        return games[label]

    def between(label, host, guest, kind, **options):
        return server.act(start(label, host, kind, opponent=guest, **options), "join", guest)["id"]

    for name in [*NAMES, "carol", None]:
        player = server.ask("POST /v1/players", body={"name": name})
        server.tokens[player["name"]] = player["token"]

    # January: enough games for two ratings that are no longer provisional.
    for number in range(12):
        host, guest = ("alice", "bob") if number % 3 else ("bob", "alice")
        server.play(between("tictactoe won", host, guest, "tictactoe"), X_WINS)
        server.leap(hours=1)
    server.play(between("tictactoe drawn", "山田 太郎", "Ελένη", "tictactoe"), DRAW)
    server.play(between("othello wipeout", "Иван", "محمد", "othello"), WIPEOUT)
    server.play_out(between("bingo completed", "प्रिया", "O'Neil", "bingo"))
    server.play(between("before a new name", "carol", "007", "tictactoe"), X_WINS)
    server.ask("PATCH /v1/me", "carol", {"name": "Zoë"})
    server.tokens["Zoë"] = server.tokens.pop("carol")

    # February: every level of the CPU, and every other way to end.
    server.leap(days=30)
    for kind in server.ask("GET /v1/kinds")["items"]:
        for level, person in zip((level["name"] for level in kind["levels"]), NAMES):
            label = f"{kind['kind']} against {level}"
            game = start(label, person, kind["kind"], cpu=level, seat="random")
            if server.play_out(game, 1000 if level == "classic" else 6)["turn"]:
                server.act(game, "resign", person)
            server.leap(minutes=7)
    game = between("agreed", "alice", "山田 太郎", "othello", time={"initial": 300, "increment": 2})
    server.play(game, "f5 d6")
    server.act(game, "draw", "alice")
    server.act(game, "draw", "山田 太郎")
    server.act(between("resigned", "mallory", "bob", "bingo"), "resign", "mallory")
    server.act(between("aborted", "alice", "bob", "bingo"), "abort", "bob")
    server.act(start("declined", "alice", "othello", opponent="Иван"), "abort", "Иван")
    server.play(between("casual", "bob", "007", "tictactoe", casual=True), X_WINS)
    server.play_out(start("seeded and over", "alice", "bingo", seed=2026))
    server.play(start("passed out", "bob", "othello", hotseat=True, free_pass=True), "d3 pass pass")
    server.play(between("timeout", "Ελένη", "Иван", "othello", time={"per_move": 2}), "f5 d6")
    server.wait(3)
    start("expired", "O'Neil", "tictactoe", open=True)
    start("of a disabled player", "mallory", "othello", open=True)
    server.command("player", "disable", "mallory")
    for label in ("tictactoe drawn", "othello wipeout"):
        server.ask(f"GET /v1/games/{games[label]}/review", "alice")

    # March: imports, and the games that stay open.
    server.leap(days=25)
    server.ask(f"GET /v1/games/{games['expired']}")
    imports = {}
    for name in FILES:
        imports[name] = server.ask("POST /v1/imports", "alice", file=name)["imported"]
        games.update({f"{name} {index}": id for index, id in enumerate(imports[name])})
    server.ask(f"GET /v1/games/{games['cup.pgn 0']}/review", "bob")
    server.ask_with_key("import", "POST /v1/imports", "bob", file="cup.pgn")
    games["rematch accepted"] = server.act(games["tictactoe drawn"], "rematch", "Ελένη")["id"]
    server.act(games["tictactoe drawn"], "rematch", "山田 太郎")
    games["rematch asked"] = server.act(games["bingo completed"], "rematch", "प्रिया")["id"]
    start("lobby", "Иван", "bingo", open=True, seat="random")
    start("unlisted", "alice", "tictactoe", open=True, unlisted=True)
    start("challenge", "bob", "othello", opponent="alice", seat="second")
    pairing = {"kind": "tictactoe", "time": {"per_move": 600}}
    games["matchmaking"] = server.ask_with_key("pair", "POST /v1/matchmaking", "007", pairing)["id"]
    server.play_out(start("cpu", "alice", "othello", cpu="expert", auto_cpu=True, auto_pass=True), 4)
    server.play(start("cpu on turn", "bob", "bingo", cpu="master"), "13")
    server.play_out(start("seeded", "alice", "bingo", cpu="random", seat="random", seed=7), 5)
    server.play(start("hot seat", "山田 太郎", "tictactoe", hotseat=True), "b2 a1")
    server.play(start("position", "bob", "othello", hotseat=True, position=CORNER), "c1")
    server.play(start("free pass", "Zoë", "othello", hotseat=True, free_pass=True), "d3 pass")
    server.play(between("secret cards", "alice", "محمد", "bingo"), "7 25 1")
    server.play(between("draw offered", "bob", "Ελένη", "othello"), "f5 f6 e6")
    server.act(games["draw offered"], "draw", "bob")
    request = {"kind": "othello", "opponent": "bob", "time": {"initial": 600, "increment": 5}}
    game = games["clocks"] = server.ask_with_key("create", "POST /v1/games", "alice", request)["id"]
    server.ask_with_key("join", f"POST /v1/games/{game}/join", "bob")
    server.wait(2)
    server.ask_with_key("move", f"POST /v1/games/{game}/moves", "alice", {"move": "f5", "ply": 0})
    server.wait(1)
    server.play(game, "d6")
    server.play(between("nearly out of time", "alice", "O'Neil", "bingo", time={"per_move": 6}), "1 2")
    server.wait(1)
    return games, imports
