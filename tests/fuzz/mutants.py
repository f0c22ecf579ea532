"""Damage to a TOML file: to its bytes, or to its structure with the syntax kept."""

import copy
import tomllib
from difflib import unified_diff
from functools import cache

import tomli_w
from hypothesis import note
from hypothesis import strategies as st

from tests.fuzz.scale import any_of
from tests.saves.games import ODD_VALUES
from tests.saves.kinds import nodes

_SPLINTERS = (
    *(b'"', b"'", b'"""', b"'''", b"[", b"]", b"[[", b"{", b"}", b"=", b",", b".", b"#", b"\\"),
    *(b"\n", b"\r", b"\t", b"\0", b"\x1b[2J", b"\xff", b"\xfc", b"\x81", b"\xef\xbb\xbf", b"-"),
    *("“”„\u00a0\u2028\u202eü".encode(), b"\\u0000", b"\\ud800", b"9" * 50, b"1e999", b"TRUE"),
)
_EXTREMES = (0, 1, 2, 7, 8, 9, 12, 20, 50, 99, 100, 152, 9999, -9999, 2**62, 2**63, 2**200)
_ODD_TEXTS = ("[/]", "[red]x", "../x", "x" * 500, "\u202e", "界" * 40, "a:b:c", "+", "/", " ")


def damaged_bytes(text, pick):
    data = bytearray(text.encode(pick(["utf-8"] * 8 + ["utf-16", "utf-16-be"])))
    for _ in range(pick((1, 1, 1, 2, 5))):
        at, lines = pick(range(len(data) + 1)), data.splitlines(keepends=True) or [b""]
        match pick(range(7)):
            case 0:
                data[at : at + 1] = bytes([pick(range(256))])
            case 1:
                data[at:at] = pick(_SPLINTERS)
            case 2:
                del data[at : at + pick((1, 1, 5, 200))]
            case 3:
                del data[at:]
            case 4:
                lines.insert(pick(range(len(lines))), pick(lines))
                data = bytearray(b"".join(lines))
            case _:
                del lines[pick(range(len(lines)))]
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

    def entry_for(self, trail, pick):
        """A key or a place, and its value, as some sample has them in such a table or list."""
        key, value = pick(self._by_shape.get(_shape(trail)) or [("x", 1)])
        return key, copy.deepcopy(value)

    def graft(self, data, pick):
        """The data with an entry of some sample, and perhaps not with that entry's own value."""
        alike = pick(list(self._by_keys.values()))
        (*path, key), value = pick(alike)[0], pick(alike)[1]
        data = table = copy.deepcopy(data)
        for each in path:
            if not isinstance(table.get(each), dict):
                table[each] = {}
            table = table[each]
        if pick(range(10)) >= 6:
            value = _of_its_type(value, self.entry_for(tuple(path), pick)[1], pick)
        table[key] = copy.deepcopy(value)
        return data


def _shape(trail):
    """The tables of all countries count as one."""
    keys = [key for key in trail if isinstance(key, str)]
    return len(trail), *keys[:1], *(keys[-1:] if keys[2:] else [])


def damaged_data(data, donors, pick):
    data = copy.deepcopy(data)
    for _ in range(pick((1, 1, 1, 2, 3))):
        inside = [(trail, node) for trail, node in nodes(data) if isinstance(node, dict | list)]
        trail, node = pick(inside if pick(range(10)) == 9 else inside[1:] or inside)
        _change(node, *donors.entry_for(trail, pick), pick)
    return data


def _change(node, given_key, given, pick):
    is_table, how = isinstance(node, dict), pick(range(10))
    keys = list(node) if is_table else range(len(node))
    if how < 3 or not keys:
        node.update({str(given_key): given}) if is_table else node.append(given)
        return
    key, other = pick(keys), pick(keys)
    value = node[key]
    if how == 3:
        del node[key]
    elif how == 4:
        node.update({key.upper(): value}) if is_table else node.extend([value] * pick((1, 9)))
    elif how == 5:
        node[key], node[other] = node[other], value
    elif how == 6:
        node[key] = copy.deepcopy(pick(ODD_VALUES + _ODD_TEXTS))
    else:
        node[key] = _of_its_type(value, given, pick)


def _of_its_type(value, given, pick):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return pick((value + 1, value - 1, pick(range(13)), pick(_EXTREMES)))
    if isinstance(value, list):
        return pick(([], value[::2], value * 2, value[::-1], pick(_EXTREMES)))
    return {} if isinstance(value, dict) else given


@st.composite
def mutants(draw, texts, donors):
    """A failure shrinks to few changes, and shows them."""

    def pick(items):
        return draw(any_of(items))

    text = pick(texts)
    if pick(range(10)) < 3:
        content = damaged_bytes(text, pick)
    else:
        text = tomli_w.dumps(data := parsed(text))
        content = tomli_w.dumps(damaged_data(data, donors, pick)).encode()
    lines = text.splitlines(), content.decode(errors="backslashreplace").splitlines()
    note("\n".join(map(ascii, unified_diff(*lines, n=1, lineterm=""))))
    return content
