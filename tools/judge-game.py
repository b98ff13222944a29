#!/usr/bin/env python3
"""Measures whether the ground decides the game, and prints the figures for docs/game.md.

Searches play on the maps that the game's numbers were tuned on, and are judged on the others.
"""
import argparse
import json
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parent.parent
MAPS = sorted(path.stem for path in SOURCE.glob("maps/*.dia"))
FILES = sorted(path.stem for path in SOURCE.glob("rules/*.rules"))
SEARCHED = ["crossroads", "meadow", "town"]
JUDGED = [name for name in MAPS if name not in SEARCHED]
SEARCHES = 8
FIGHTER = """when carrying_flag then explore to own_base
when enemy_has_flag then attack enemy_carrier
when enemies_visible > 0 then attack
otherwise explore to flag
"""

Rows = Iterator[tuple[str, str]]


def ask(program: str, *words: object, maps: list[str]) -> Any:
    line = [program, *map(str, words), *(f"--map={name}" for name in maps), "--json"]
    return json.loads(subprocess.check_output(line))


def list_shares(shares: dict[str, float]) -> str:
    return ", ".join(f"`{name}` {share:.1%}" for name, share in shares.items())


def judge_files(program: str, matches: int, folder: Path) -> Rows:
    pairs = max(6, matches // (8 * len(MAPS) * len(FILES) * (len(FILES) - 1)))
    result = ask(program, "tournament", *FILES, "--pairs", pairs, maps=MAPS)
    whys = [player["why"] for player in result["players"]]

    yield "Scores of the shipped files", list_shares(
        {standing["name"]: standing["score"] for standing in result["standings"]})
    beaten = Counter(matchup["player" if matchup["score"] > 0.5 else "opponent"]
                     for matchup in result["matchups"] if matchup["score"] != 0.5)
    yield "Others that each beats", ", ".join(
        f"`{standing['name']}` {beaten[standing['player']]}" for standing in result["standings"])
    yield "Their time in each state", list_shares(
        {state: sum(why["states"][state]["ticks"] for why in whys) / result["bot_ticks"]
         for state in whys[0]["states"]})
    yield "Ground that they use", list_shares(
        {name: ask(program, "map", "report", name, "--pairs", pairs, maps=[])["maps"][0]
         ["ground_used"] for name in MAPS})


def judge_league(program: str, matches: int, folder: Path) -> Rows:
    result = ask(program, "league", "--matches", matches, "-o", folder / "league", maps=SEARCHED)
    best = max(result["members"], key=lambda member: float(member["weight"]))["file"]
    (folder / "fighter.rules").write_text(FIGHTER)
    duel = ask(program, "compare", best, folder / "fighter.rules", "--pairs", 100, maps=MAPS)
    names = [Path(member["file"]).stem for member in result["members"]]
    mixtures = {"all maps": [member["weight"] for member in result["members"]]}
    mixtures |= {f"`{name}`": one["weights"] for name, one in zip(SEARCHED, result["maps"])}

    for where, weights in mixtures.items():
        yield f"The league's equilibrium on {where}", list_shares(
            {name: weight for name, weight in zip(names, weights) if weight > 0})
    yield "How its matches end", json.dumps(result["endings"])
    yield "Its best against a four-line fighter", "{:.1%} ({:.1%} to {:.1%})".format(
        duel["score"], *duel["interval"])


def measure_worth(program: str, word: str, matches: int, searches: int,
                  folder: Path) -> tuple[str, str]:
    result = ask(program, "worth", word, "--matches", matches, "--searches", searches, "-o",
                 folder / word, *(f"--judge-on={name}" for name in JUDGED), maps=SEARCHED)
    points = [100 * value for value in (result["difference"], *result["interval"])]
    return f"`worth {word}`", "{:+.1f} points ({:+.1f} to {:+.1f})".format(*points)


def judge_space(program: str, matches: int, folder: Path) -> Rows:
    yield measure_worth(program, "space", matches, SEARCHES, folder)


def judge_words(program: str, matches: int, folder: Path) -> Rows:
    """One word is worth less than searches differ by, so it takes four times as many of them."""
    for word in ("sneak", "camp", "flee", "defend", "via"):
        yield measure_worth(program, word, 4 * matches, 4 * SEARCHES, folder)


PARTS: dict[str, Callable[[str, int, Path], Rows]] = {
    "files": judge_files, "league": judge_league, "space": judge_space, "words": judge_words}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of vantage-cli")
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--matches", type=int, default=96_000,
                        help="for the league and “worth space”; the other parts scale with it")
    parser.add_argument("--keep", type=Path, help="a folder for the files that are bred")
    arguments = parser.parse_intermixed_args()
    if not set(arguments.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")

    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for part in arguments.parts or PARTS:
            for measure, figure in PARTS[part](arguments.program, arguments.matches, folder):
                print(f"| {measure} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
