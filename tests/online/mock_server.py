#!/usr/bin/env python3
"""A mock of online-go.com on loopback, with TLS, which can be told to go wrong.

"mock_server.py FOLDER" writes FOLDER/mock.pem, prints its address, and serves until input ends.

Give tengen that address as --server, and the file as SSL_CERT_FILE. The players are ann, bob, Go
Seigen and bot, and the password is " correct horse ", with its spaces. Each line of the input is a
fault, as a JSON list of the arguments of Mock.fail.
"""

import base64
import contextlib
import hashlib
import http.cookies
import http.server
import json
import re
import socket
import ssl
import struct
import subprocess
import sys
import threading
import time
import urllib.parse
from pathlib import Path

from mock_site import GUEST, PASSWORD, SLOW, Site, terms_of

TEXT, CLOSE = 1, 8
NONSENSE = ["{", "[]", "7", "[null, 1]", '["x"]', "[1]", '["game/1/move"]', '["ERROR", []]']


def make_certificate(folder):
    path = Path(folder) / "mock.pem"
    command = "openssl req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256"
    names = ["-subj", "/CN=mock", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-out", path, "-keyout", path.with_suffix(".key")]
    subprocess.run([*command.split(), *names, *files], check=True, capture_output=True)
    return path


class Link:
    """One WebSocket. Only its own thread touches the connection, since TLS allows no more."""

    def __init__(self, mock, connection):
        self.mock, self.connection = mock, connection
        self.user, self.games, self.seeks = GUEST, set(), False
        self.outbox, self.held, self.unread = [], None, b""

    def queue(self, payload, opcode=TEXT, delay=0):
        self.outbox.append((time.monotonic() + delay, opcode, payload))

    def cut(self):
        self.queue(None)

    def send(self, message):
        text = json.dumps(message).encode()
        how = self.mock.fault_for(f"< {message[0]}")
        if how == "cut":
            self.cut()
        elif how == "reorder":
            self.held = message[0], text
        elif how != "drop":
            for junk in [*NONSENSE, json.dumps([message[0], "?"])] if how == "nonsense" else []:
                self.queue(junk.encode())
            for _ in range(2 if how == "repeat" else 1):
                self.queue(text, delay=how if isinstance(how, float) else 0)
            if self.held and self.held[0] == message[0]:
                self.queue(self.held[1])
                self.held = None

    def flush(self):
        while self.outbox and self.outbox[0][0] <= time.monotonic():
            _, opcode, payload = self.outbox.pop(0)
            if payload is None:
                raise ConnectionError
            size = len(payload)
            head = bytes([size]) if size < 126 else struct.pack("!BH", 126, size & 0xFFFF)
            head = struct.pack("!BQ", 127, size) if size > 0xFFFF else head
            self.connection.settimeout(10)
            self.connection.sendall(bytes([0x80 | opcode]) + head + payload)

    def read(self, count):
        while len(self.unread) < count:
            self.flush()
            self.connection.settimeout(0.005)
            with contextlib.suppress(TimeoutError):
                more = self.connection.recv(65536)
                if not more:
                    raise ConnectionError
                self.unread += more
        taken, self.unread = self.unread[:count], self.unread[count:]
        return taken

    def read_frame(self):
        first, second = self.read(2)
        assert second & 0x80, "a client has to mask its frames"
        size = second & 127
        size = int.from_bytes(self.read(2 if size == 126 else 8), "big") if size > 125 else size
        mask = self.read(4)
        return first & 15, bytes(byte ^ mask[i % 4] for i, byte in enumerate(self.read(size)))

    def take(self, command, data, number=None):
        self.mock.commands.append((self.user["username"], command, data))
        how = self.mock.fault_for(f"> {command}")
        if how == "cut":
            raise ConnectionError
        if how == "refuse":
            self.send([number, None, {"code": "no", "message": "Refused\x1b[2J"}])
        elif how != "drop":
            answer = self.mock.site.take(self, command, data)
            if number is not None:
                self.send([number, answer])

    def serve(self):
        with self.mock.lock:
            self.mock.site.links.append(self)
        try:
            while (frame := self.read_frame())[0] != CLOSE:
                with self.mock.lock:
                    self.take(*json.loads(frame[1]))
        finally:
            with self.mock.lock:
                self.mock.site.links.remove(self)


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def reply(self, status, body, headers=()):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in [("Content-Length", len(data)), *headers]:
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def upgrade(self):
        key = self.headers["Sec-WebSocket-Key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        self.send_response(101)
        self.send_header("Upgrade", "websocket")
        self.send_header("Connection", "Upgrade")
        digest = hashlib.sha1(key.encode()).digest()
        self.send_header("Sec-WebSocket-Accept", base64.b64encode(digest).decode())
        self.end_headers()
        self.close_connection = True
        Link(self.server, self.connection).serve()

    def answer(self, path, query, body):
        site = self.server.site
        jar = {k: v.value for k, v in http.cookies.SimpleCookie(self.headers["Cookie"]).items()}
        is_safe = self.headers["Referer"] and self.headers["X-CSRFToken"] == "csrf1"
        if self.command != "GET" and not (is_safe and jar.get("csrftoken") == "csrf1"):
            return 403, {"detail": "CSRF Failed"}
        if path == "api/v0/logout":
            site.sessions.pop(jar.get("sessionid"), None)
            return 200, {}
        if path == "api/v0/login":
            user = site.users.get(body["username"])
            if not user or body["password"] != PASSWORD:
                return 403, {"errors": "Invalid"}
            session = f"session{next(site.numbers)}"
            site.sessions[session] = user
            return 200, site.config(user), [("Set-Cookie", f"sessionid={session}; HttpOnly")]
        user = site.sessions.get(jar.get("sessionid"), GUEST)
        answer = site.answer(self.command, path.removeprefix("api/v1/"), query, user, body)
        return *answer, [("Set-Cookie", "csrftoken=csrf1; Path=/")] if "config" in path else []

    def serve(self):
        mock = self.server
        url = urllib.parse.urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with mock.lock:
            mock.requests.append((time.monotonic(), self.command, self.path, str(self.headers)))
            how = mock.fault_for(f"{self.command} {self.path}")
        if how == "cut":
            raise ConnectionError
        if isinstance(how, list):
            self.reply(*how)
            return
        time.sleep(how or 0)
        if self.headers["Upgrade"]:
            self.upgrade()
            return
        with mock.lock:
            query = dict(urllib.parse.parse_qsl(url.query))
            answer = self.answer(url.path.strip("/"), query, body and json.loads(body))
        self.reply(*answer)

    do_GET = do_POST = do_DELETE = serve


class Mock(http.server.ThreadingHTTPServer):
    def __init__(self, certificate=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.site, self.lock = Site(), threading.RLock()
        self.faults, self.requests, self.commands = [], [], []
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self.server_address[1]}"
        if certificate:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(certificate, certificate.with_suffix(".key"))
            self.socket = tls.wrap_socket(self.socket, True, do_handshake_on_connect=False)
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def server_bind(self):
        """Without looking its own name up."""
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()

    def handle_error(self, request, address):
        if not isinstance(sys.exc_info()[1], OSError | socket.timeout):
            super().handle_error(request, address)

    def fail(self, pattern, how, times=1):
        """The pattern is searched in "GET /path", "> command" and "< event".

        A request may be "cut", wait so many seconds (a float), or get [status, body, headers].
        A command may be "cut" with its link, "drop" or "refuse". An event may be "cut", "drop",
        "repeat", "reorder" with the next of its name, come after "nonsense", or wait.
        """
        with self.lock:
            self.faults += [(pattern, how)] * times

    def fault_for(self, what):
        for i, (pattern, _) in enumerate(self.faults):
            if re.search(pattern, what):
                return self.faults.pop(i)[1]
        return None


def populate(site):
    """Something of each kind, for trying the lobby."""
    for _ in range(3):
        game = site.start("ann", "bot")
        for move in ("ee", "gg", "cg", "gc"):
            game.play(0, move)
            site.let_bot_act(game)
        game.finish(0, "Resignation")
    site.start("bot", "ann", terms_of(SLOW, 13))
    site.start("bot", "Go Seigen", terms_of(size=19))
    site.challenge("bot", terms=terms_of(handicap=2, rules="chinese"), challenger_color="white")
    site.challenge("Go Seigen", terms=terms_of(size=19, height=13))
    site.challenge("Go Seigen", "bob", terms_of(rengo=True))


def main():
    mock = Mock(make_certificate(sys.argv[1]))
    populate(mock.site)
    print(mock.url, flush=True)
    for line in sys.stdin:
        mock.fail(*json.loads(line))


if __name__ == "__main__":
    main()
