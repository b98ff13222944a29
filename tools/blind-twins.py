#!/usr/bin/env python3
"""Asks whether the spatial strategies beat their blind twins, as docs/experiments.md reports.

Usage: blind-twins.py tune|judge VANTAGE_CLI [MAP...]

"tune" sweeps each parameter of each twin in turn and prints the best values, to be written into
the files. "judge" prints the table, on other seeds and maps; any MAP given is added to those.
"""
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

RULES = Path(__file__).resolve().parent.parent / "rules"
STRATEGIES = ["ambusher", "sneaker"]
OPPONENTS = ["rusher", "camper", "escort", "hunter"]
TUNING_MAPS = ["crossroads", "meadow", "town"]
JUDGING_MAPS = ["corridors", "canyon", "maze"]
JUDGING_SEED = 200001


def ask(program: str, words: list[str], maps: list[str]) -> Any:
    line = [program, *words, *(f"--map={name}" for name in maps), "--json"]
    return json.loads(subprocess.check_output(line))


def tune(program: str, name: str) -> None:
    path = RULES / f"{name}.rules"
    chosen: list[str] = []
    for param in re.findall(r"^param (\w+)", path.read_text(), re.MULTILINE):
        result = ask(program, ["sweep", str(path), "--vary", param, "--steps=5", "--pairs=40",
                               *chosen, "--against", *OPPONENTS], TUNING_MAPS)
        chosen.append(f"--param=a.{param}={result['best']['value']}")
        print(name, param, result["best"]["value"], flush=True)


def show(result: Any, key: str, sign: str) -> str:
    low, high = (100 * bound for bound in result["interval"])
    text = f"{100 * result[key]:{sign}.1f} ({low:{sign}.1f} to {high:{sign}.1f})"
    return text if result["verdict"] == "undecided" else f"**{text}**"


def judge(program: str, maps: list[str]) -> None:
    cells = [Path(maps[0]).stem if len(maps) == 1 else "all"]
    for name in STRATEGIES:
        words = ["compare", name, f"{name}-blind", f"--seed={JUDGING_SEED}"]
        direct = ask(program, [*words, "--pairs=400"], maps)
        against = ask(program, [*words, "--pairs=100", "--against", *OPPONENTS], maps)
        cells += [show(direct, "score", ""), show(against, "difference", "+")]
    print("|", " | ".join(cells), "|", flush=True)


def main(job: str, program: str, *more_maps: str) -> None:
    if job == "tune":
        for name in STRATEGIES:
            tune(program, name)
            tune(program, f"{name}-blind")
    else:
        for maps in [*([name] for name in JUDGING_MAPS), JUDGING_MAPS, *([m] for m in more_maps)]:
            judge(program, maps)


if __name__ == "__main__":
    main(*sys.argv[1:])
