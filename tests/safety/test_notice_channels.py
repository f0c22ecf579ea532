"""What Apprise really sends for an address and a name, and what a host's file may say."""

import asyncio
import string
import sys
from contextlib import suppress

import pytest

from engine.core.errors import BadInputError
from saves.server.folder import ServerFolder
from saves.server.tables import Place, TableInfo
from tests.ssh.post import BOT, post
from tui.server.limits import Limits
from tui.server.notices import words
from tui.server.notices.addresses import DISCORD, KINDS, MAIL, NTFY, TELEGRAM
from tui.server.notices.channels import open_channels

__all__ = ["post"]

HOOK = "123456789012/" + "Ab_-" * 10
NAMES = "@everyone <@1>", "<b>[a](//b.cc)", "x\r\nBcc: y@z.org", "*Zoë* /stop :x:"
SEATED = TableInfo("", "ww2", (), {}, tuple(Place((), name) for name in NAMES), "")
NOTICE = words.your_turn(words.game(SEATED, "", str))
BODY = "Your game of WW2 with everyone 1, b a b cc, x Bcc y z org and Zoë stop x waits for you."


@pytest.fixture
def channels(post, casus_home):
    return open_channels(ServerFolder(casus_home / "server"), Limits(notices_queued=5))


def test_each_service_gets_one_request_for_one_recipient_with_names_as_text(post, channels):
    addresses = {"ntfy": "Anna-7k2q9x", "telegram": "4242", "discord": HOOK}
    for name, address in (addresses | {"mail": "o'neil+casus@example.org"}).items():
        assert asyncio.run(channels[name].send(address, NOTICE)) == ""
    ntfy, telegram, discord, mail = post.received
    assert (ntfy.to, ntfy.content) == (
        "/",
        {"topic": "Anna-7k2q9x", "title": NOTICE.title, "message": BODY},
    )
    assert [name for name in ntfy.headers if name.startswith("X-")] == []
    assert (telegram.to, telegram.content["chat_id"]) == (f"/bot{BOT}/sendMessage", 4242)
    assert telegram.content["text"].replace("&nbsp;", " ").endswith(BODY)
    assert discord.to == f"/webhooks/{HOOK}"
    assert discord.content == {"tts": False, "wait": True, "content": f"{NOTICE.title}\r\n{BODY}"}
    assert (mail.to, mail.headers["Subject"]) == (["o'neil+casus@example.org"], NOTICE.title)
    assert [part.get_content_type() for part in mail.content.walk()] == ["text/plain"]
    assert mail.content.get_content().strip() == BODY


def test_no_character_in_an_address_makes_apprise_read_another_recipient(channels):
    def recipients(plugin):
        if hasattr(plugin, "webhook_id"):
            return [f"{plugin.webhook_id}/{plugin.webhook_token}"]
        if hasattr(plugin, "topics"):
            return plugin.topics
        return [str(first or second) for first, second in plugin.targets]

    for channel in channels.values():
        example, taken = channel.kind.example, set()
        for sign in string.punctuation + " \t\r\n\0\u212a\u0663":
            for at in (0, 2, len(example) - 2, len(example)):
                with suppress(BadInputError):
                    taken.add(channel.kind.address(example[:at] + sign + example[at:]))
        assert set("".join(taken)) <= set(example + "_-+'.")
        for address in taken:
            (plugin,) = channel._sender_to(address)
            assert recipients(plugin) == [address]


@pytest.mark.parametrize(
    ("kind", "written"),
    [
        (MAIL, "a@example.org,b@example.org"),
        (MAIL, "a@example.org?bcc=b@example.org"),
        (MAIL, "a@[127.0.0.1]"),
        (MAIL, "root@localhost"),
        (NTFY, "anna"),
        (NTFY, "https://ntfy.example.org/anna-7k2q9x"),
        (TELEGRAM, "@anna"),
        (TELEGRAM, "-1001234"),
        (DISCORD, f"https://discord.com.example.org/api/webhooks/{HOOK}"),
        (DISCORD, f"{HOOK}/../../users"),
        *((kind, "a" * 201) for kind in KINDS),
    ],
)
def test_anything_but_one_address_is_refused(kind, written):
    with pytest.raises(BadInputError, match=r"Expected |at most 200"):
        kind.address(written)


def test_only_the_id_and_token_of_a_pasted_webhook_are_kept():
    assert DISCORD.address(f" https://discord.com/api/webhooks/{HOOK}\n") == HOOK


def test_a_redirect_is_not_followed_and_the_reason_names_no_address(post, channels, caplog):
    post.status = 307
    why = asyncio.run(channels["ntfy"].send("anna-7k2q9x", NOTICE))
    assert "topic 'ADDRESS'" in why
    assert (len(post.received), caplog.text) == (1, "")


def test_a_channel_that_does_not_answer_holds_up_no_other_and_its_queue_is_bounded(post, channels):
    async def send():
        post.answering.clear()
        stuck = [asyncio.create_task(channels["ntfy"].send("a" * 8, NOTICE)) for _ in range(5)]
        assert await channels["mail"].send("anna@example.org", NOTICE) == ""
        assert await channels["ntfy"].send("a" * 8, NOTICE) == "5 others are waiting for it"
        assert not any(each.done() for each in stuck)
        post.answering.set()
        assert await asyncio.gather(*stuck) == [""] * 5

    asyncio.run(send())


def refusal(folder, text):
    (folder / "notices.toml").write_text(text, encoding="utf-8")
    with pytest.raises(BadInputError) as caught:
        open_channels(ServerFolder(folder), Limits())
    return str(caught.value)


@pytest.mark.parametrize(
    ("url", "why"),
    [
        ("json://127.0.0.1/{address}", "begins with mailto://"),
        ("ntfy://u:hunter2@127.0.0.1", "must stand in it once"),
        ("ntfy://127.0.0.1/all/{address}", "only recipient"),
        ("ntfy://{address}/topic", "only recipient"),
        ("ntfy://127.0.0.1/{address}?email=a@example.org", "email= cannot be used"),
        ("mailto://u:hunter2@127.0.0.1/{address}?bcc=a@example.org", "bcc= cannot be used"),
        ("mailto://u:hunter2@127.0.0.1/{address}?wkd=yes", "wkd= cannot be used"),
        ("mailto://127.0.0.1/{address}", "cannot use this URL"),
        ("tgram://hunter2/{address}", "cannot read this URL"),
    ],
)
def test_a_hosts_mistake_is_named_with_its_line_and_without_his_password(tmp_path, url, why):
    said = refusal(tmp_path, f'[channels]\nours = "{url}"')
    assert "notices.toml: line 2: channels.ours: " in said
    assert why in said
    assert "hunter2" not in said


def test_without_apprise_the_host_is_told_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise.plugins", None)
    assert open_channels(ServerFolder(tmp_path), Limits()) == {}
    assert "'.[notices]'" in refusal(tmp_path, 'channels.d = "discord://{address}"')
