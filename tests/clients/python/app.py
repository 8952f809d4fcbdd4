"""Plays a game of every kind, analyses a position and imports a file, through a generated client.

Usage: python app.py URL FILE
"""

import sys
from pathlib import Path
from typing import TypeVar

from banmen_client import AuthenticatedClient, Client
from banmen_client.api.analysis import analyse
from banmen_client.api.games import create_game, list_games, list_kinds
from banmen_client.api.players import sign_up
from banmen_client.api.playing import play
from banmen_client.api.records import get_picture, import_
from banmen_client.models import (
    AnalysisRequest,
    BingoState,
    Game,
    KindInfo,
    KnownKind,
    KnownStatus,
    MoveRequest,
    NewGame,
    OthelloState,
    Problem,
    SignUp,
    TicTacToeState,
)
from banmen_client.types import File

T = TypeVar("T")


def answer(parsed: T | Problem | None) -> T:
    """The answer to a call that has to succeed."""
    if parsed is None or isinstance(parsed, Problem):
        raise RuntimeError(parsed)
    return parsed


def describe(game: Game) -> str:
    match game.state:
        case OthelloState(discs=discs):
            return f"{discs.first + discs.second} discs"
        case TicTacToeState(board=board):
            return f"{len(board)} rows"
        case BingoState(cards=cards):
            return f"{len(cards.first or [])} rows"
        case _:
            return "an unknown position"


def play_game(client: AuthenticatedClient, offer: KindInfo) -> None:
    request = NewGame(kind=offer.kind, cpu=offer.levels[0].name, auto_cpu=True)
    game = answer(create_game.sync(client=client, body=request))
    start = describe(game)
    refusal = play.sync(game.id, client=client, body=MoveRequest(move="z99"))
    while game.status == KnownStatus.ACTIVE:
        move = MoveRequest(move=game.legal_moves[0], ply=game.ply)
        game = answer(play.sync(game.id, client=client, body=move))
    code = refusal.code if isinstance(refusal, Problem) else None
    reason = game.result.reason if game.result else None
    print(f"{game.kind}: {start}, {game.options.cpu}, {code}, {reason}")


def main(url: str, path: Path) -> None:
    me = answer(sign_up.sync(client=Client(url), body=SignUp()))
    client = AuthenticatedClient(url, token=me.token)

    kinds = answer(list_kinds.sync(client=client)).items
    for offer in kinds:
        play_game(client, offer)

    statuses: list[KnownStatus | str] = [KnownStatus.ACTIVE, KnownStatus.FINISHED, "aborted"]
    games = answer(list_games.sync(client=client, player=me.name, status=statuses)).items
    print(f"every game is listed: {'yes' if len(games) == len(kinds) else 'no'}")

    position = AnalysisRequest(kind=KnownKind.TICTACTOE, position="XX-OO---- X")
    print(f"best move: {answer(analyse.sync(client=client, body=position)).best}")

    with path.open("rb") as file:
        imports = answer(import_.sync(client=client, body=File(file)))
    print(f"imported {len(imports.imported)}, rejected {len(imports.rejected)}")

    picture = answer(get_picture.sync(imports.imported[0], client=client)).payload.read().decode()
    print(f"picture: {'SVG' if '<svg' in picture else picture}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
