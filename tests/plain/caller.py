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
        (authenticator,) = host.server.entrance.authenticators - before
        self.server_channel, self.server_connection = (
            authenticator._channel,
            authenticator._channel._connection,
        )
        if self.server_connection:
            self.server_connection.TYPING_SECONDS = 0
        host.guests.append(self)
        host.settle()

    @property
    def heard(self):
        return self.display.received

    @property
    def quiet(self):
        if self.server_channel.ended:
            return self.display.ended
        connection, (taken, written) = self.server_connection, self.server_channel.counted
        working = (
            connection._lines
            or connection._holds
            or connection.talk.busy
            or connection._due
            or connection._editor.busy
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
