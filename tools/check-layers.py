#!/usr/bin/env python3
"""Checks that all dependencies in src/ run one way: between layers, between rooms, between files.

A layer is a folder of src/, and a room is a folder of a layer. Each may use only those that the
meson.build above it names earlier. No files may call each other in a circle, where a .c file and
its header count as one. Calls are read from the text, which clang-format keeps in the GNOME style.

Usage: check-layers.py [LAYER...]
"""
import re
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
PROGRAMS = {"cli", "app"}
TOOLKIT = {"gtk", "gdk", "gtksourceview"}

INCLUDE = re.compile(r'^#\s*include\s*["<]([\w.-]+/[^">]*)', re.MULTILINE)
NOT_CODE = re.compile(r'''/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*\'''', re.DOTALL)
FUNCTION = re.compile(r"^(.*)\n([a-z]\w*) \([^;{}]*\)\n\{", re.MULTILINE)
TABLE = re.compile(r"^(\w[\w *]*?)\b(\w+)(?:\[\w*\])* =", re.MULTILINE)
TYPE_MACRO = re.compile(r"^#define (VT_TYPE_\w+)", re.MULTILINE)
BODY = re.compile(r"^\{$.*?^\}|^#define (?:\\\n|[^\n])*", re.MULTILINE | re.DOTALL)

# For each file or room, those that it uses, each with one of the names that it takes from there.
Graph = dict[str, dict[str, str]]


def list_folders(parent: Path) -> list[str]:
    """The folders of parent, in the order in which its meson.build first names them."""
    names = re.findall(r"(?<=subdir\(')[\w-]+|(?<=')[\w-]+(?=/)",
                       (parent / "meson.build").read_text())
    return [name for name in dict.fromkeys(names) if (parent / name).is_dir()]


def judge_use(user: str, used: str) -> str | None:
    """What is wrong with one file using another. Both are named from src/."""
    parent = SOURCE
    for own, other in zip(Path(user).parent.parts, Path(used).parent.parts):
        if own != other:
            order = list_folders(parent)
            if parent == SOURCE and other not in order:
                return None
            if own not in order or other not in order[:order.index(own)] or (
                    parent == SOURCE and other in PROGRAMS):
                where = (parent / "meson.build").relative_to(SOURCE.parent)
                return f"{other} is not below {own} in {where}"
            if parent == SOURCE and used.endswith("-private.h"):
                return f"that header is private to {other}"
            return None
        parent /= own
    return None


def find_include_faults(name: str, text: str) -> Iterator[str]:
    for header in INCLUDE.findall(text):
        folder = header.split("/")[0]
        if folder in TOOLKIT and not name.startswith("app/"):
            yield f"src/{name}: includes {header}: only the app may use GTK"
        elif folder == "..":
            yield f"src/{name}: includes {header}: name the header from src/"
        elif fault := judge_use(name, header):
            yield f"src/{name}: includes {header}: {fault}"


def build_call_graph(texts: dict[str, str]) -> Graph:
    owners: dict[str, str] = {}
    mentions: dict[str, set[str]] = {}
    for name, text in texts.items():
        unit, is_header = name[:-2], name.endswith(".h")
        code = NOT_CODE.sub("", text)
        for head, symbol in FUNCTION.findall(code) + TABLE.findall(code):
            if (is_header or "static" not in head.split()) and symbol != "main":
                owners[symbol] = unit
        owners.update(dict.fromkeys(TYPE_MACRO.findall(code), unit))

        # A header that only declares a function does not use it.
        used = " ".join(BODY.findall(code)) if is_header else code
        mentions.setdefault(unit, set()).update(re.findall(r"\w+", used))

    return {unit: {owners[word]: word for word in sorted(words & owners.keys())
                   if owners[word] != unit}
            for unit, words in mentions.items()}


def merge_rooms(graph: Graph) -> Graph:
    """The graph with each room as one node. Files at the top of a layer stay as they are."""
    def room(unit: str) -> str:
        parts = unit.split("/")
        return f"{parts[0]}/{parts[1]}/" if len(parts) > 2 else unit

    merged: Graph = {}
    for user, uses in graph.items():
        merged.setdefault(room(user), {}).update(
            {room(used): name for used, name in uses.items() if room(used) != room(user)})
    return merged


def find_circle(graph: Graph, start: str) -> list[str]:
    """A shortest way from start back to itself, by breadth-first search; empty if there is none."""
    ways, seen = deque([[start]]), set()
    while ways:
        way = ways.popleft()
        for used in graph[way[-1]]:
            if used == start:
                return way
            if used not in seen:
                seen.add(used)
                ways.append([*way, used])
    return []


def describe_circles(graph: Graph) -> Iterator[str]:
    for start in sorted(graph):
        way = find_circle(graph, start)
        if way:
            first = way.index(min(way))
            way = way[first:] + way[:first]
            steps = (f"\n    {user} uses {graph[user][used]} of {used}"
                     for user, used in zip(way, way[1:] + way))
            yield f"src/{way[0]}: is in a circle:{''.join(steps)}"


def find_faults() -> Iterator[str]:
    texts = {str(path.relative_to(SOURCE)): path.read_text()
             for path in sorted(SOURCE.rglob("*.[ch]"))}
    graph = build_call_graph(texts)

    for name, text in texts.items():
        yield from find_include_faults(name, text)
    for user, uses in graph.items():
        for used, symbol in uses.items():
            if fault := judge_use(user, used):
                yield f"src/{user}: uses {symbol}: {fault}"
    yield from describe_circles(graph)
    yield from describe_circles(merge_rooms(graph))


def main() -> int:
    wanted = tuple(f"src/{layer}/" for layer in sys.argv[1:]) or "src/"
    faults = [fault for fault in dict.fromkeys(find_faults()) if fault.startswith(wanted)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
