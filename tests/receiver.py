"""A real HTTP server on loopback, which stands for a chat service or a model's endpoint."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Posted(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        posted = Posted(self.path, {k.lower(): v for k, v in self.headers.items()}, body)
        self.server.posts.append(posted)
        if answer := self.server.answer(posted):
            status, text = answer
            self.send_response(status)
            self.send_header("Location", f"{self.server.url}/elsewhere")
            self.end_headers()
            self.wfile.write(text.encode())

    do_GET = do_POST  # noqa: N815

    def log_message(self, *_):
        pass


@contextmanager
def receiving():
    """It keeps `posts`. `answer(posted)` gives a status and a text, or None to hang up."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.url, server.posts = f"http://127.0.0.1:{server.server_port}", []
        server.answer = lambda _posted: (200, "ok")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def completion(text):
    """A model's answer, as an OpenAI-compatible server gives it."""
    return 200, json.dumps({"choices": [{"message": {"role": "assistant", "content": text}}]})
