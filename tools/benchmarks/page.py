"""The parts of docs/benchmarks.md that `make bench` writes.

Each benchmark has a block with its run and its rows. The summary is made from those blocks alone,
so it stays true when only some are measured again.
"""

import re
from collections import defaultdict

from tools.benchmarks.figures import FAILED, MISSED, table_of_cells

_BLOCK = re.compile(r"<!-- figures: (\S+) -->\n(.*?)<!-- end -->", re.DOTALL)
_RUN = re.compile(r"<!-- run: (.*) -->")
_SUMMARY = "summary"


def blocks(page):
    return {name: text for name, text in _BLOCK.findall(page) if name != _SUMMARY}


def with_rows(page, name, rows, run):
    """`run` says when and where they were measured."""
    page = _with_block(page, name, f"<!-- run: {run} -->\n\n{table_of_cells(rows)}")
    return _with_block(page, _SUMMARY, _summary(blocks(page)))


def _with_block(page, name, text):
    new = f"<!-- figures: {name} -->\n{text}\n\n<!-- end -->"
    return _BLOCK.sub(lambda block: new if block[1] == name else block[0], page)


def _rows(block):
    lines = [line for line in block.splitlines() if line.startswith("|")][2:]
    return [tuple(cell.strip() for cell in line.split("|")[1:-1]) for line in lines]


def _number(cell):
    return float(re.search(r"[\d,.]+", cell)[0].replace(",", ""))


def _badness(row):
    _, figure, _, ratio, target, verdict = row
    judged = _number(ratio or figure) if target else 0
    return verdict == MISSED, judged if target.startswith("at most") else -judged


def _summary(measured):
    kinds, runs = defaultdict(list), defaultdict(list)
    for name, block in measured.items():
        run = _RUN.search(block)
        runs[run[1] if run else "not measured yet"].append(f"`{name}`")
        for row in _rows(block):
            what, figure, _, _, target, verdict = row
            if verdict:
                kinds[name, figure.partition(" ")[2], target or what].append(row)
    verdicts = [row[-1] for rows in kinds.values() for row in rows]
    tally = f"Of {len(verdicts)} figures with a target, {verdicts.count('met')} meet it"
    if FAILED in verdicts:
        tally += f", and {verdicts.count(FAILED)} could not be measured"
    if len(runs) == 1:
        when = f"All are from one run: {next(iter(runs))}."
    else:
        apart = (f"- {', '.join(names)}: {run}." for run, names in runs.items())
        when = "\n".join(("They were not all measured in one run:\n", *apart))
    worst = table_of_cells([max(rows, key=_badness) for rows in kinds.values()])
    return f"\n{tally}. This is the worst case of each target.\n\n{worst}\n\n{when}"
