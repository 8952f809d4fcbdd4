"""A released binary as a server, on a clock that stands still until it is moved."""

import glob
import json
import os
import subprocess
import time
import urllib.error
import urllib.parse
import urllib.request
from datetime import datetime, timedelta

from files import FILES

ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("BANMEN_")}
HEADERS = ("content-type", "content-disposition", "location")


def run(*command):
    return subprocess.check_output(command, env=ENVIRONMENT, encoding="utf-8")


class Server:
    """Serves inside a `with` block. `log` gathers every request with its answer."""

    def __init__(self, binary, folder):
        self.binary, self.database, self.clock_file = binary, folder / "banmen.db", folder / "clock"
        self.now, self.tokens, self.keyed, self.log = datetime(2026, 1, 10, 9), {}, [], []
        self.leap()

    def __enter__(self):
        libraries = glob.glob("/usr/lib/*/faketime/libfaketimeMT.so.1")
        assert libraries, "install Debian's libfaketime"
        faked = {
            "LD_PRELOAD": libraries[0],
            "FAKETIME_TIMESTAMP_FILE": str(self.clock_file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "TZ": "UTC",
        }
        self.environment = ENVIRONMENT | faked
        command = [self.binary, "--listen", "127.0.0.1:0", "--database", self.database]
        command += ["--master-millis", "20", "--log-level", "warn"]
        self.process = subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE)
        greeting = self.process.stdout.readline().decode()
        self.url = next(word for word in greeting.split() if word.startswith("http://"))

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def command(self, *words):
        subprocess.check_call([self.binary, *words, "--database", self.database], env=self.environment)

    def time(self):
        return self.now.isoformat() + "Z"

    def leap(self, **span):
        """Moves the clock at once. The server takes more than three seconds for an outage."""
        self.now += timedelta(**span)
        draft = self.clock_file.with_suffix(".new")
        draft.write_text(f"{self.now}\n")
        draft.replace(self.clock_file)

    def wait(self, seconds):
        """Moves the clock so that the server sees every second, and a deadline means a loss."""
        for _ in range(seconds):
            time.sleep(0.5)
            self.leap(seconds=1)
        time.sleep(0.5)

    def fetch(self, line, by=None, body=None, file=None, headers=None):
        method, path = line.split(" ", 1)
        data = FILES[file] if file else None if body is None else json.dumps(body).encode()
        token = {"authorization": f"Bearer {self.tokens[by]}"} if by else {}
        url = self.url + urllib.parse.quote(path, safe="/?&=:%")
        request = urllib.request.Request(url, data, token | (headers or {}), method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            return direct.open(request, timeout=2 if "/events" in path else 60)
        except urllib.error.HTTPError as refusal:
            return refusal

    def ask(self, line, by=None, body=None, refused=False, **more):
        """Sends a request such as "GET /v1/me" as the player `by`, and logs it."""
        response, content = self.fetch(line, by, body, **more), b""
        try:
            for piece in response:
                content += piece
        except TimeoutError:
            assert "/events" in line, line  # Only a stream stays open.
        assert (response.status >= 400) == refused, (line, content)
        is_json = response.headers.get_content_type().endswith(("/json", "+json"))
        answer = json.loads(content) if is_json else content.decode()
        request = {"at": self.time(), "line": line, "by": by, "body": body, **more}
        self.log.append({
            "request": {name: value for name, value in request.items() if value is not None},
            "status": response.status,
            "headers": {name: response.headers[name] for name in HEADERS if name in response.headers},
            "body": answer,
        })
        return answer

    def ask_with_key(self, key, line, by, body=None, **more):
        """Sends an Idempotency-Key, and keeps the request in `keyed` to be repeated."""
        request = dict(line=line, by=by, body=body, headers={"idempotency-key": key}, **more)
        self.keyed.append(request)
        return self.ask(**request)

    def act(self, game, action, by, body=None, **more):
        return self.ask(f"POST /v1/games/{game}/{action}", by, body, **more)

    def play(self, id, moves):
        """Plays each of the space-separated moves as whoever is on turn."""
        game = self.ask(f"GET /v1/games/{id}")
        for move in moves.split():
            game = self.act(id, "moves", game["seats"][game["turn"]], {"move": move})
        return game

    def play_out(self, id, plies=1000):
        """Plays the first legal move, or asks for the CPU's, to the end or for so many plies."""
        game = self.ask(f"GET /v1/games/{id}")
        last = game["ply"] + plies
        while game["turn"] and game["ply"] < last:
            mover, ply = game["seats"][game["turn"]], {"ply": game["ply"]}
            if mover.startswith("cpu:"):
                person = next(name for name in game["seats"].values() if name != mover)
                game = self.act(id, "cpu-move", person, ply)
            else:
                game = self.act(id, "moves", mover, {"move": game["legal_moves"][0]} | ply)
        return game
