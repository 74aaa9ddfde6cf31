"""A model provider on loopback that answers from a script.

It speaks Anthropic's Messages API, OpenAI's Chat Completions and Responses APIs and Gemini's,
chosen by the path of each request. Every request takes the next step of the script.
"""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from mocks import dialects

RENEWED = {"access_token": "renewed-access-0123", "refresh_token": "renewed-refresh-0123"}


def say(text, *, out_of_tokens=False, **changes):
    """A reply. `changes` may give the `model` that answers, `usage` (in, out) and a `reason`."""
    return {"text": text, "out_of_tokens": out_of_tokens, **changes}


def use(tool, **arguments):
    return {"tool": tool, "arguments": arguments}


def fail(status, message="scripted failure", *, error=None, **headers):
    """An HTTP error, with more fields from `error`. `retry_after=1` sends Retry-After: 1."""
    return {"status": status, "error": {"message": message, **(error or {})}, "headers": headers}


def stream(*events):
    """Status 200 and exactly these events."""
    return {"events": events}


def drop(text):
    """The start of a reply, then a closed connection."""
    return {"text": text, "drop": True}


def raw(body):
    """Status 200 with a body that no provider would send."""
    return {"raw": body}


def by_turn(*steps):
    """For any number of Anthropic conversations at once: each takes these steps. It never ends."""
    return {"by_turn": steps}


def hang():
    return {"hang": True}


class Provider(ThreadingHTTPServer):
    def __init__(self, script, port):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []  # Each is {"path", "headers", "body"}.
        self.closing = threading.Event()
        self._script = list(script)
        self._lock = threading.Lock()

    def take(self, request):
        with self._lock:
            self.requests.append(request)
            if self._script and (steps := self._script[0].get("by_turn")):
                said = [each for each in request["body"]["messages"] if each["role"] == "assistant"]
                return steps[len(said)], len(self.requests)
            step = self._script.pop(0) if self._script else fail(400, "the script has ended")
            return step, len(self.requests)


@contextmanager
def serve(script, port=0):
    with Provider(script, port) as provider:
        threading.Thread(target=provider.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield provider
        finally:
            provider.closing.set()
            provider.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/oauth/token":
            self._send(200, json.dumps(RENEWED), {})
            return
        dialect = dialects.for_path(self.path)
        if dialect is None:
            self.send_error(404)
            return
        headers = {name.lower(): value for name, value in self.headers.items()}
        step, number = self.server.take({"path": self.path, "headers": headers, "body": body})
        if step.get("hang"):
            self.server.closing.wait()
        elif "status" in step:
            error = {"type": "mock_error", "code": step["status"]} | step["error"]
            self._send(step["status"], json.dumps({"type": "error", "error": error}), step)
        elif "raw" in step:
            self._send(200, step["raw"], step)
        elif "events" in step:
            self._send(200, "".join(map(_event, step["events"])), step, "text/event-stream")
        else:
            whole, events = dialect(step, step.get("model", body.get("model")), number)
            if body.get("stream") or "alt=sse" in self.path:
                self._send(200, "".join(map(_event, events)), step, "text/event-stream")
            else:
                self._send(200, json.dumps(whole), step)

    def _send(self, status, text, step, kind="application/json"):
        content = text.encode()
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(content)))
            for name, value in step.get("headers", {}).items():
                self.send_header(name.replace("_", "-"), str(value))
            self.end_headers()
            self.wfile.write(content[: len(content) // 2] if step.get("drop") else content)

    def log_message(self, *_):
        pass


def _event(data):
    name = f"event: {data['type']}\n" if "type" in data else ""
    return f"{name}data: {json.dumps(data)}\n\n"
