"""Links lead somewhere, examples load, and the files that are named exist."""

import re
import tomllib

import pytest

from saves.folders import config_path
from saves.lessons import PassedLessons
from saves.server.folder import ServerFolder
from saves.settings import Settings, load_settings
from tests.docs.pages import PAGES, ROOT, anchors, blocks, links, prose, spans
from tui.play.user_themes import find_theme
from tui.server.limits import Limits
from tui.server.notices.channels import open_channels

EXAMPLES = {
    f"{name} {number}": text
    for name, page in PAGES.items()
    for number, text in enumerate(blocks(page, "toml"), 1)
}


def leads_somewhere(name, link):
    file, _, anchor = link.partition("#")
    target = ((ROOT / name).parent / file).resolve() if file else ROOT / name
    return target.exists() and (not anchor or anchor in anchors(target.read_text("utf-8")))


@pytest.mark.parametrize("name", PAGES)
def test_every_link_and_anchor_resolves(name):
    local = [link for link in links(PAGES[name]) if not link.startswith("https://")]

    assert [link for link in local if not leads_somewhere(name, link)] == []


def test_the_readme_links_to_every_page():
    linked = {link.partition("#")[0] for link in links(PAGES["README.md"])}

    assert PAGES.keys() - linked == {"README.md"}


def test_every_picture_is_shown():
    shown = {link.rpartition("/")[2] for page in PAGES.values() for link in links(page)}

    assert {path.name for path in (ROOT / "docs" / "pictures").iterdir()} <= shown


@pytest.mark.parametrize("name", PAGES)
def test_the_files_of_the_checkout_that_a_page_names_exist(name):
    page = PAGES[name]
    named = spans(page)
    for folder, rows in re.findall(r"^\| In `(\S+/)` .*\n((?:\|.*\n)+)", prose(page), re.M):
        named += [
            folder + file
            for file in re.findall(
                r"`(\S+\.(?:py|toml)|\S+/)`", re.sub(r"(?m)^\| `\w+/`.*", "", rows)
            )
        ]
    paths = filter(re.compile(r"(engine|tui|tests|docs|examples)/[a-z_/.\d-]*").fullmatch, named)

    assert [path for path in paths if not (ROOT / path).exists()] == []


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_toml_example_loads_without_a_complaint(name, casus, casus_home):
    text = EXAMPLES[name]
    keys = tomllib.loads(text).keys()
    if "scenario" in keys:
        write(casus_home / "game.toml", text)
        assert casus("step", casus_home / "game.toml", "--json").json["view"]
    elif keys & {"base", "colours", "ansi"}:
        write(casus_home / "themes" / "mine.toml", text)
        assert find_theme("mine")[1] == []
    elif "game" in keys:
        write(casus_home / "club.toml", text)
        assert casus("box", "check", casus_home / "club.toml").status == 0
    elif "channels" in keys:
        write(casus_home / "notices.toml", text)
        assert list(open_channels(ServerFolder(casus_home), Limits())) == list(
            tomllib.loads(text)["channels"]
        )
    elif "passed" in keys:
        write(casus_home / "lessons.toml", text)
        assert (PassedLessons().warning, PassedLessons().passed) == (
            "",
            set(tomllib.loads(text)["passed"]),
        )
    else:
        write(config_path(), text)
        settings, mistakes = load_settings()
        assert mistakes == []
        assert settings != Settings()
