"""Seeded damage to a TOML file: to its bytes, or to its structure with the syntax kept."""

import copy
import tomllib
from functools import cache

import tomli_w

from tests.saves.games import ODD_VALUES
from tests.saves.kinds import nodes

_SPLINTERS = (
    *(b'"', b"'", b'"""', b"'''", b"[", b"]", b"[[", b"{", b"}", b"=", b",", b".", b"#", b"\\"),
    *(b"\n", b"\r", b"\t", b"\0", b"\x1b[2J", b"\xff", b"\xfc", b"\x81", b"\xef\xbb\xbf", b"-"),
    *("“”„\u00a0\u2028\u202eü".encode(), b"\\u0000", b"\\ud800", b"9" * 50, b"1e999", b"TRUE"),
)
_EXTREMES = (0, 1, 2, 7, 8, 9, 12, 20, 50, 99, 100, 152, 9999, -9999, 2**62, 2**63, 2**200)
_ODD_TEXTS = ("[/]", "[red]x", "../x", "x" * 500, "\u202e", "界" * 40, "a:b:c", "+", "/", " ")


def damaged_bytes(text, rng):
    data = bytearray(text.encode(rng.choice(["utf-8"] * 8 + ["utf-16", "utf-16-be"])))
    for _ in range(rng.choice((1, 1, 1, 2, 5))):
        at, lines = rng.randrange(len(data) + 1), data.splitlines(keepends=True) or [b""]
        match rng.randrange(7):
            case 0:
                data[at : at + 1] = bytes([rng.randrange(256)])
            case 1:
                data[at:at] = rng.choice(_SPLINTERS)
            case 2:
                del data[at : at + rng.choice((1, 1, 5, 200))]
            case 3:
                del data[at:]
            case 4:
                lines.insert(rng.randrange(len(lines)), rng.choice(lines))
                data = bytearray(b"".join(lines))
            case _:
                del lines[rng.randrange(len(lines))]
                data = bytearray(b"".join(lines))
    return bytes(data)


@cache
def parsed(text):
    return tomllib.loads(text)


class Donors:
    """Entries of other files of the same kind, so that a mutant is often nearly right."""

    def __init__(self, texts):
        found = [each for text in texts for each in nodes(parsed(text)) if each[0]]
        self._by_shape, self._by_keys = {}, {}
        for trail, value in found:
            if all(isinstance(key, str) for key in trail) and not isinstance(value, dict):
                self._by_keys.setdefault((*_shape(trail[:-1]), trail[-1]), []).append(
                    (trail, value)
                )
            if trail[0] != "journal":
                self._by_shape.setdefault(_shape(trail[:-1]), []).append((trail[-1], value))

    def entry_for(self, trail, rng):
        """A key or a place, and its value, as some sample has them in such a table or list."""
        key, value = rng.choice(self._by_shape.get(_shape(trail)) or [("x", 1)])
        return key, copy.deepcopy(value)

    def graft(self, data, rng):
        """The data with an entry of some sample, and perhaps not with that entry's own value."""
        alike = rng.choice(list(self._by_keys.values()))
        (*path, key), value = rng.choice(alike)[0], rng.choice(alike)[1]
        data = table = copy.deepcopy(data)
        for each in path:
            if not isinstance(table.get(each), dict):
                table[each] = {}
            table = table[each]
        if rng.random() < 0.4:
            value = _of_its_type(value, self.entry_for(tuple(path), rng)[1], rng)
        table[key] = copy.deepcopy(value)
        return data


def _shape(trail):
    """The tables of all countries count as one."""
    keys = [key for key in trail if isinstance(key, str)]
    return len(trail), *keys[:1], *(keys[-1:] if keys[2:] else [])


def damaged_data(data, donors, rng):
    data = copy.deepcopy(data)
    for _ in range(rng.choice((1, 1, 1, 2, 3))):
        inside = [(trail, node) for trail, node in nodes(data) if isinstance(node, dict | list)]
        trail, node = rng.choice(inside[rng.random() < 0.9 :] or inside)
        _change(node, *donors.entry_for(trail, rng), rng)
    return data


def _change(node, given_key, given, rng):
    is_table, how = isinstance(node, dict), rng.randrange(10)
    keys = list(node) if is_table else range(len(node))
    if how < 3 or not keys:
        node.update({str(given_key): given}) if is_table else node.append(given)
        return
    key, other = rng.choice(keys), rng.choice(keys)
    value = node[key]
    if how == 3:
        del node[key]
    elif how == 4:
        node.update({key.upper(): value}) if is_table else node.extend([value] * rng.choice((1, 9)))
    elif how == 5:
        node[key], node[other] = node[other], value
    elif how == 6:
        node[key] = copy.deepcopy(rng.choice(ODD_VALUES + _ODD_TEXTS))
    else:
        node[key] = _of_its_type(value, given, rng)


def _of_its_type(value, given, rng):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return rng.choice((value + 1, value - 1, rng.randrange(13), rng.choice(_EXTREMES)))
    if isinstance(value, list):
        return rng.choice(([], value[::2], value * 2, value[::-1], rng.choice(_EXTREMES)))
    return {} if isinstance(value, dict) else given


def mutant(text, donors, rng):
    if rng.random() < 0.3:
        return damaged_bytes(text, rng)
    return tomli_w.dumps(damaged_data(parsed(text), donors, rng)).encode()
