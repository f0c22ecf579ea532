"""A mock of ntfy, Telegram, Discord and a mail server, on loopback."""

import email
import email.policy
import json
import re
import socket
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Event, Thread
from typing import NamedTuple

import pytest

from saves.server.players import Contact
from tests.ssh.client import LOOPBACK
from tests.terminal import PATIENCE

BOT = "123456789:abcdefghijklmnop"


class Received(NamedTuple):
    to: object  # A path, or a mail's recipients.
    headers: dict
    content: object


class Web(BaseHTTPRequestHandler):
    def do_POST(self):
        post = self.server.post
        content = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        post.answering.wait(PATIENCE)
        post.received.append(Received(self.path, dict(self.headers), content))
        self.send_response(post.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


class Mail(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 mock\r\n")
        recipients = []
        for line in self.rfile:
            recipients += re.findall(r"(?i)^rcpt to:<(.*)>", line.decode())
            if line.lower().startswith(b"data"):
                self.wfile.write(b"354 go on\r\n")
                data = b"".join(iter(self.rfile.readline, b".\r\n"))
                message = email.message_from_bytes(data, policy=email.policy.default)
                self.server.post.received.append(Received(recipients, dict(message), message))
            self.wfile.write(b"250 ok\r\n")


class Post:
    def __init__(self):
        self.received, self.status, self.answering = [], 200, Event()
        self.answering.set()
        self._servers = (
            ThreadingHTTPServer((LOOPBACK, 0), Web),
            ThreadingTCPServer((LOOPBACK, 0), Mail),
        )
        self.web, self.mail = (f"{LOOPBACK}:{each.server_address[1]}" for each in self._servers)
        for server in self._servers:
            server.post, server.daemon_threads = self, True
            Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()

    @property
    def channels(self):
        """The host's file."""
        return f"""footer = "ssh -t casus.example.org"
[channels]
ntfy = "ntfy://{self.web}/{{address}}"
mail = "mailto://{self.mail}/{{address}}?from=casus@example.org"
telegram = {{ url = "tgram://{BOT}/{{address}}", hint = "It is @casus_bot." }}
discord = "discord://{{address}}"
"""

    def taken(self):
        """The messages for ntfy since the last call."""
        received, self.received = self.received, []
        return [each.content["message"] for each in received]

    def close(self):
        self.answering.set()
        for server in self._servers:
            server.shutdown()
            server.server_close()


def reach(host, guest, topic):
    """As if he had confirmed this topic of ntfy."""
    connection = guest.server_connection
    host.call(lambda: connection.store(replace(connection.player, contact=Contact("ntfy", topic))))


@pytest.fixture
def post(monkeypatch, casus_home):
    """The next server has its channels. No name but loopback's can be looked up meanwhile."""
    from apprise.plugins.discord import NotifyDiscord
    from apprise.plugins.telegram import NotifyTelegram

    def only_loopback(host, *rest, look_up=socket.getaddrinfo, **named):
        assert host == LOOPBACK
        return look_up(host, *rest, **named)

    mock = Post()
    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    monkeypatch.setattr(socket, "getfqdn", lambda: "casus.example.org")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(NotifyDiscord, "notify_url", f"http://{mock.web}/webhooks")
    monkeypatch.setattr(NotifyTelegram, "notify_url", f"http://{mock.web}/bot")
    (casus_home / "server").mkdir(0o700, parents=True, exist_ok=True)
    (casus_home / "server" / "notices.toml").write_text(mock.channels, encoding="utf-8")
    yield mock
    mock.close()
