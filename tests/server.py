"""A model of the user's own, played by a local server that answers as the API's docs say."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def saying(text):
    return json.dumps({"choices": [{"message": {"role": "assistant", "content": text}}]}).encode()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.heard.append((self.path, self.headers["Authorization"], body))
        self.server.may_answer.wait()
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        reply, prompt = self.server.reply, json.loads(body)["messages"][0]["content"]
        self.wfile.write(saying(reply(prompt)) if callable(reply) else reply)

    def do_GET(self):
        self.server.heard.append((self.path, self.headers["Authorization"], ""))

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    """Its `reply` is the body, or a function from the prompt to the text."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.heard, server.status, server.reply = [], 200, saying("Band of rowers")
        server.url, server.may_answer = f"http://127.0.0.1:{server.server_port}", threading.Event()
        server.may_answer.set()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()
