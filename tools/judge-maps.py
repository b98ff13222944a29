#!/usr/bin/env python3
"""Measures how fair imported maps are, and prints the table for docs/balance.md.

Each map is played at its proposed scale: with the markers that are placed for it, and balanced.
"""
import argparse
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

HEADINGS = ["Map", "Scale", "Sites", "Red, as placed", "Red, balanced", "Timeouts", "Ground used",
            "CPU time"]


def ask(program: str, *words: object) -> Any:
    return json.loads(subprocess.check_output([program, "map", *map(str, words), "--json"]))


def format_score(side: Any) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(side["red_score"], *side["interval"])


def judge(program: str, original: Path, folder: Path, options: list[str]) -> list[str]:
    copy, fair = folder / original.name, folder / f"fair-{original.stem}.dia"
    shutil.copyfile(original, copy)
    scale = ask(program, "info", copy)["proposed_scale"]
    copy.with_suffix(".ini").write_text(f"[map]\nscale = {scale}\n")

    start = os.times().children_user
    result = ask(program, "balance", copy, "-o", fair, *options)
    seconds = os.times().children_user - start
    before, after = result["before"], result["after"]
    ground = ask(program, "report", fair, "--pairs", 5)["maps"][0]["ground_used"]
    return [f"`{original.stem}`", f"{scale:g}", str(len(before["markers"]) - 2),
            format_score(before), format_score(after) if result["changed"] else "Unchanged",
            f"{max(before['timeouts'], after['timeouts']):.1%}",
            f"{ground:.0%}" if ground >= 0.01 else "< 1%", f"{seconds:.0f} s"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     epilog="Other options, as --jobs=1, go to `map balance`.")
    parser.add_argument("program", help="vantage-cli")
    parser.add_argument("maps", nargs="+", type=Path, help="grids or pictures")
    arguments, options = parser.parse_known_args()

    print("| " + " | ".join(HEADINGS) + " |\n" + "|---" * len(HEADINGS) + "|")
    with tempfile.TemporaryDirectory() as folder:
        for path in arguments.maps:
            row = judge(arguments.program, path, Path(folder), options)
            print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()
