"""A proxy that makes a server look like a later release, to a client generated from this one.

Bingo becomes a kind with a state of its own, and a level, a reason and an error code get new words.
Every object gains a field. Usage: python later_server.py PORT URL
"""

import http.client
import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

NEW_WORDS = {
    "bingo": "later_kind",
    "random": "later_level",
    "completed": "later_reason",
    "invalid_move": "later_code",
}


def with_new_words(value: object) -> object:
    match value:
        case {"kind": "bingo", "cards": _}:
            return {"kind": NEW_WORDS["bingo"], "hands": [4, 4, 4]}
        case dict():
            return {key: with_new_words(it) for key, it in value.items()} | {"novelty": True}
        case list():
            return [with_new_words(it) for it in value]
        case str():
            return NEW_WORDS.get(value, value)
        case _:
            return value


def with_old_words(body: bytes) -> bytes:
    for old, new in NEW_WORDS.items():
        body = body.replace(f'"{new}"'.encode(), f'"{old}"'.encode())
    return body


class Proxy(BaseHTTPRequestHandler):
    def forward(self) -> None:
        body = with_old_words(self.rfile.read(int(self.headers.get("Content-Length", 0))))
        headers = {name: it for name in ["Authorization"] if (it := self.headers[name])}
        server = http.client.HTTPConnection(urlsplit(sys.argv[2]).netloc)
        server.request(self.command, self.path, body or None, headers)
        answer = server.getresponse()
        body, media_type = answer.read(), answer.getheader("Content-Type", "")
        if media_type.endswith("json"):
            body = json.dumps(with_new_words(json.loads(body))).encode()
        self.send_response_only(answer.status)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = forward


HTTPServer(("127.0.0.1", int(sys.argv[1])), Proxy).serve_forever()
