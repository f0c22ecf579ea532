import os

import pytest

from tests.ssh.client import Host
from tui.server import requests, roster, writer
from tui.server.transport.channel import Channel


@pytest.fixture
def serve(casus_home, monkeypatch, caplog):
    """Starts a server. A fault on it fails the test, unless the test has taken it off the log."""
    monkeypatch.setattr(writer, "_GATHERING_SECONDS", 0)
    for module in (writer, roster, requests):
        monkeypatch.setattr(module, "RETRY_SECONDS", 0.02)
    monkeypatch.setattr(os, "fsync", lambda file: None)  # Only a power cut could tell.
    monkeypatch.setattr(Channel, "counted", (0, 0), raising=False)
    receive, write = Channel.data_received, Channel.write

    def counting_in(channel, data, datatype):
        channel.counted = channel.counted[0] + len(data), channel.counted[1]
        receive(channel, data, datatype)

    def counting_out(channel, text):
        channel.counted = channel.counted[0], channel.counted[1] + len(text)
        write(channel, text)

    monkeypatch.setattr(Channel, "data_received", counting_in)
    monkeypatch.setattr(Channel, "write", counting_out)
    hosts = []

    def start(**plan):
        hosts.append(Host(casus_home / f"server{len(hosts) or ''}", **plan))
        return hosts[-1]

    yield start
    for host in hosts:
        host.close()
    errors = [each.getMessage() for each in caplog.get_records("call") if each.levelname == "ERROR"]
    # Our loop cancels its tasks, so such a one is another test's garbage.
    assert [each for each in errors if not each.startswith("Task was destroyed")] == []


@pytest.fixture
def host(serve):
    return serve()
