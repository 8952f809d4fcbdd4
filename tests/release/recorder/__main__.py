"""Records what a released binary stores and answers. docs/testing.md describes the files.

    .ci/with-postgres python3 -B tests/release/recorder BINARY NEW_FOLDER
"""

import json
import os
import re
import shutil
import sqlite3
import sys
import tempfile
from pathlib import Path

import files
import history
import questions
from server import Server, run


def help_pages(binary, words=()):
    """The --help of a command and of all its subcommands, each under its command line."""
    page = run(binary, *words, "--help")
    yield " ".join(["$ banmen", *words, "--help"]) + "\n" + page
    listed = page.partition("Commands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (\S+)", listed, re.M):
        if name != "help":
            yield from help_pages(binary, (*words, name))


def postgres_dump(binary, database):
    """The same data as the binary writes it to PostgreSQL, in SQL that needs no psql."""
    server = os.environ["BANMEN_TEST_POSTGRES"]
    run("psql", f"{server}/postgres", "-c", "CREATE DATABASE recording")
    run(binary, "copy", "--from", database, "--to", f"{server}/recording")
    dump = run("pg_dump", "--column-inserts", "--no-owner", "--no-acl", f"{server}/recording")
    # Comments, psql's own commands and session settings, which differ between versions.
    noise = ("--", "\\", "SET ", "SELECT pg_catalog.set_config")
    return "".join(line + "\n" for line in dump.splitlines() if line and not line.startswith(noise))


def fingerprints(database, ids_by_file):
    with sqlite3.connect(database) as connection:
        stored = dict(connection.execute("SELECT id, fingerprint FROM games"))
    return {name: [stored[id] for id in ids] for name, ids in ids_by_file.items()}


def record(binary, folder, scratch):
    def write(name, text):
        (folder / name).write_text(text, encoding="utf-8")

    def write_lines(name, rows):
        write(name, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))

    (folder / "files").mkdir(parents=True)
    for name, content in files.FILES.items():
        (folder / "files" / name).write_bytes(content)
    write("help.txt", "\n".join(help_pages(binary)))

    server = Server(binary, scratch)
    with server:
        games, imports = history.make(server)
    shutil.copyfile(server.database, folder / "banmen.db")
    write("postgres.sql", postgres_dump(binary, server.database))
    about = {
        "time": server.time(),
        "tokens": server.tokens,
        "games": games,
        "fingerprints": fingerprints(server.database, imports),
    }
    write("recording.json", json.dumps(about, ensure_ascii=False, indent=2) + "\n")

    with server:
        write("openapi.json", server.fetch("GET /openapi.json").read().decode())
        # The last of these is the only one that changes the database.
        for ask in (questions.reads, questions.pages, questions.repeats, questions.sequel):
            server.log = []
            ask(server, games)
            write_lines(f"{ask.__name__}.ndjson", server.log)
        write_lines("seeded.ndjson", questions.seeded_games(server))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), Path(scratch))
