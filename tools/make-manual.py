#!/usr/bin/env python3
"""Prints a man page: TEMPLATE, with @COMMANDS@ filled in from the --help of PROGRAM's commands."""
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

COMMAND = re.compile(r"^  ([a-z]+(?: [a-z]+)?)  +(.*)$", re.MULTILINE)
OPTION = re.compile(r"^  ((?:-\w, )?--\S+) +(.*)$", re.MULTILINE)


def ask_help(program: str, words: list[str]) -> str:
    english = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    return subprocess.check_output([program, *words, "--help"], env=english, encoding="utf-8")


def escape(text: str) -> str:
    text = text.replace("\\", "\\e").replace("-", "\\-")
    return "\\&" + "".join(c if c.isascii() else f"\\[u{ord(c):04X}]" for c in text)


def describe_commands(program: str) -> Iterator[str]:
    for name, summary in COMMAND.findall(ask_help(program, [])):
        text = ask_help(program, name.split())
        usage = text.splitlines()[1].partition("]")[2].strip()
        yield f".SS\n{escape(f'{name} {usage}')}\n{escape(summary)}."
        for option, meaning in OPTION.findall(text):
            if "--help" not in option:
                yield f".TP\n.B {escape(option)}\n{escape(meaning)}."


def main(program: str, template: str) -> None:
    commands = "\n".join(describe_commands(os.path.abspath(program)))
    print(Path(template).read_text().replace("@COMMANDS@", commands), end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
