"""The files that are imported: every format and every documented encoding."""

# It has an unwritten pass, and ends 32-32.
DRAWN = (
    "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6"
    "g1a2c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1"
)
WIPEOUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5"


def pgn(event, black, white, moves):
    tags = {"Event": event, "Date": "2024.05.01", "Black": black, "White": white}
    return "".join(f'[{tag} "{value}"]\r\n' for tag, value in tags.items()) + f"\r\n{moves}\r\n"


def wthor(year, moves):
    header = bytes([20, 26, 1, 1, 1, 0, 0, 0, 0, 0, *year.to_bytes(2, "little"), 8, 0, 22, 0])
    codes = [10 * int(row) + ord(column) - ord("a") + 1 for column, row in moves.split()]
    return header + bytes(8) + bytes(codes).ljust(60, b"\0")


FILES = {
    "club.txt": f"{DRAWN}\nf5d6a1\n\nGame 3: c5 e6\n\nXO-O{'-' * 60} X c1\n".encode(),
    "cup.pgn": (
        pgn("Кубок 2024", "Ann [JP]", 'O\'Neil \\"<b>\\"', WIPEOUT)
        + pgn("?", "김민수", "Ελένη", "1. F5 D6 2. C3 *")
    ).encode(),
    "server.ggf": b"(;GM[Othello]PC[GGS/os]DT[1144023423]PB[zebra]PW[edax]TY[8]B[f5]W[f6];)\n",
    "study.sgf": "(;GM[2]FF[4]PB[Zoë]PW[李]EV[Study]DT[last May];B[fe];W[df](;B[cc])(;B[ce]))".encode(),
    "base.wtb": wthor(1999, WIPEOUT),
    "shift-jis.pgn": pgn("全日本オセロ選手権", "山田 たろう", "鈴木 花子", "1. F5 D6 *").encode("shift_jis"),
    "latin-1.pgn": pgn("Championnat d'été", "Frédéric", "Jürgen Müller", "1. F5 F6 *").encode("latin-1"),
    "utf-16.pgn": pgn("名人戦", "佐藤", "Renée", "1. F5 F4 *").encode("utf-16"),
    "utf-16-no-mark.pgn": pgn("Open", "高橋", "André", "1. D3 C5 *").encode("utf-16-be"),
    "declared.sgf": "(;GM[2]CA[windows-1251]PB[Иван]PW[Пётр];B[d3];W[c3])".encode("cp1251"),
}
