"""The glance test: pictures of decisions, questions on them, and the engine's answers."""

import argparse
import shlex
import unicodedata
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from engine.table import Table
from saves.format import Summary, dumps
from tests.terminal import CASUS
from tools.glance import maria, ww2
from tools.glance.moments import SMALLEST, moments
from tools.glance.window import opened

_WINDOWS = 4  # At once. They mostly wait.
_RULES = """\
# The glance test

Answer from `pictures/NAME.png` alone, without the code, the manual, the saves or the key. Say
"cannot tell" rather than guess.

At 120x36 and 200x55 no key is pressed. At 80x24 one key is allowed for each question, if the screen
names it: `NAME.key-o.png` is the screen after `o`. Use at most one such picture for a question,
and say which.

An answer is right if it has all that the question asks for and nothing false. "None" is an
answer; "cannot tell" is wrong. A name may be shortened if it can mean only one thing. The score
is the share of right answers, for each game and size.
"""


def _take_pictures(program, folder, moment, select):
    save, pictures = folder / "saves" / f"{moment.name}.toml", folder / "pictures"
    keys = None
    while keys is None or keys:  # Anew whenever Escape does not lead back from a look-up.
        with opened(program, save, moment) as window:
            select(window, *moment.selection)
            if window.has_moved:
                raise SystemExit(f"{moment.name}: selecting made a move:\n{window.text}")
            if keys is None:
                window.photograph(pictures / f"{moment.name}.png")
                keys = window.look_up_keys() if moment.size == SMALLEST else []
            selected = window.text
            while keys and window.text == selected and not window.has_moved:
                key = keys.pop()
                window.press(key)
                word = key if key.isalpha() else unicodedata.name(key).lower().replace(" ", "-")
                if not window.has_moved:
                    window.photograph(pictures / f"{moment.name}.key-{word}.png")
                if keys:
                    window.press("escape")
    print(moment.name, flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.glance", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new or empty folder")
    parser.add_argument("--seed", type=int, default=1, help="it alone decides the moments")
    parser.add_argument("--program", type=shlex.split, default=CASUS, help="another casus")
    arguments = parser.parse_args()
    folder = arguments.folder
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        parser.error(f"{folder} is not an empty folder")
    for part in "pictures", "key", "saves":
        (folder / part).mkdir(parents=True)
    questions = "\n".join((_RULES, ww2.QUESTIONS, maria.QUESTIONS))
    (folder / "questions.md").write_text(questions, encoding="utf-8")
    with ProcessPoolExecutor(_WINDOWS) as pool:
        jobs = []
        for game in ww2, maria:
            for moment in moments(game, arguments.seed):
                summary = Summary(game.SCENARIO, "", Table(moment.record).progress, False)
                save = dumps(moment.record, summary)
                (folder / "saves" / f"{moment.name}.toml").write_text(save, encoding="utf-8")
                (folder / "key" / f"{moment.name}.md").write_text(moment.key, encoding="utf-8")
                job = arguments.program, folder, moment, game.select
                jobs.append(pool.submit(_take_pictures, *job))
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
