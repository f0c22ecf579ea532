"""Somebody who plays in plain text through a real SSH connection."""

from tests.ssh.client import Display, connect, new_key


class Caller:
    def __init__(self, host, command="plain", *, key=None, term=None, keyless=False):
        self.host, self.key, self._sent = host, None if keyless else key or new_key(), 0
        before = set(host.server.entrance.authenticators)

        async def dial():
            self.connection = await connect(host.port, self.key)
            self.channel, self.display = await self.connection.create_session(
                Display, command, term_type=term
            )

        host.run(dial())
        (gate,) = host.server.entrance.authenticators - before
        self.line, self.visit = gate._channel, gate._channel._connection
        if self.visit:
            self.visit.TYPING_SECONDS = 0
        host.guests.append(self)
        host.settle()

    @property
    def heard(self):
        return self.display.received

    @property
    def quiet(self):
        if self.line.ended:
            return self.display.ended
        visit, (taken, written) = self.visit, self.line.counted
        working = (
            visit._lines
            or visit._holds
            or visit.talk.busy
            or visit._due
            or visit._editor.busy
            or taken < self._sent
        )
        return not working and len(self.heard) >= written

    def send(self, data):
        self._sent += len(data.encode())
        self.channel.write(data)

    def type(self, *lines):
        before = len(self.heard)
        self.send("".join(f"{line}\n" for line in lines))
        self.host.settle()
        return self.heard[before:]


def named(host, name, **how):
    caller = Caller(host, **how)
    caller.type(name)
    return caller
