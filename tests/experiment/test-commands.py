#!/usr/bin/env python3
"""The experiment commands as a user runs them: killed, resumed, sharded and merged."""

import base64
import csv
import html
import json
import os
import re
import resource
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

CLI = os.path.abspath(sys.argv.pop(1))
STORED = Path(__file__).resolve().parent.parent / "stored"
# The classic game, which is decided soon.
SETTINGS = "bots=2 time_limit=40 respawn_time=0 hidden_flag=0"
# A small map, since each command prepares its own.
YARD = str(Path(__file__).resolve().parent / "yard.map")
QUICK = ["--map", YARD, "--set", SETTINGS]
COMPARE = ["compare", "rusher", "hunter", *QUICK]
RULES = """param wait = 5 in 0..10
when carrying_flag then explore to own_base
when time < wait then camp
otherwise explore to flag
"""


def run(*words, **options):
    return subprocess.run([CLI, *map(str, words)], capture_output=True, text=True, **options)


def scores(report):
    """What a results file can give of a report."""
    return {key: value for key, value in report.items() if key not in ("players", "maps")}


class Commands(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)
        Path("my file.rules").write_text(RULES)

    def ask(self, *words):
        done = run(*words, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def refuse(self, status, message, *words, **options):
        done = run(*words, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(message, done.stderr)

    def test_report_reproduces_itself(self):
        Path("<b>&.rules").write_text(RULES + "# </ol><script>\n")
        for words in (["compare", "<b>&.rules", "rusher", "--param", "a.wait=2", "--seed", 4],
                      ["compare", "<b>&.rules", "rusher", "--against", "my file.rules"],
                      ["sweep", "<b>&.rules", "--vary", "wait", "--values", "1,2.5",
                       "--against", "rusher"],
                      ["ablate", "<b>&.rules", "--against", "rusher"],
                      ["tournament", "<b>&.rules", "rusher", "my file.rules"],
                      ["map", "report", "meadow", "<b>&.rules"]):
            first = self.ask(*words, *QUICK, "--pairs", 1, "--report", "page.html")
            page = Path("page.html").read_text()
            self.assertNotIn("<script>", page)
            self.assertIn("&lt;b&gt;&amp;", page)
            self.assertEqual(set(re.findall(r'(?:src|href)="(.{5})', page)), {"data:"})
            saved = re.search(r'download="&lt;b[^,]*,([^"]*)"', page)[1]
            self.assertEqual(base64.b64decode(saved), Path("<b>&.rules").read_bytes())
            command = shlex.split(html.unescape(re.search("<pre>(.*)</pre>", page)[1]))
            self.assertEqual(self.ask(*command[1:]), first)
        self.refuse(2, "must end in .html", *COMPARE, "--report", "page.pdf")

    def test_find(self):
        self.ask("compare", "my file.rules", "rusher", *QUICK, "--pairs", 4, "--shard", "2/2",
                 "--csv", "part.csv")
        found = self.ask("find", "time < wait", "part.csv", "--team", "blue")["moments"]
        self.assertEqual([(each["seed"], each["blue"], each["number"], each["tick"])
                          for each in found],
                         [(seed, "my file.rules", number, 1)
                          for seed in (2, 4) for number in (1, 2)])
        self.ask(*shlex.split(found[0]["command"])[1:], "--record", "one")
        again = self.ask("find", "true", "one", "--rules", "my file", "--line", 3)["moments"]
        self.assertEqual(again[0]["ticks"], found[0]["ticks"])

        self.refuse(1, "did you mean “health”", "find", "helth < 3", "one")
        for old in ("version-1.replay", "compare-1.csv"):
            self.refuse(1, "engine version 1", "find", "true", STORED / old)

    def test_nothing_counts_twice(self):
        self.refuse(2, "yard.map” is given twice", *COMPARE, "--map", YARD)
        self.refuse(2, "“my file.rules” is given twice", *COMPARE,
                    "--against", "my file.rules", "./my file.rules")

    def stop_midway(self, how, rows, *words):
        path = Path("cut.csv")
        with subprocess.Popen([CLI, *words, "--csv", path, "--resume", "--json"],
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            while process.poll() is None and not (
                    path.exists() and path.read_bytes().count(b"\n") > rows):
                time.sleep(0.005)
            process.send_signal(how)
            return process.communicate()[0], process.returncode

    def test_interrupt(self):
        output, status = self.stop_midway(signal.SIGINT, 10, *COMPARE, "--pairs", "100000000")
        report = json.loads(output)
        self.assertEqual((status, report["complete"], report["sequential"]), (1, False, True))
        self.assertEqual(report["pairs"], (Path("cut.csv").read_text().count("\n") - 1) // 2)

    def test_kill_and_resume(self):
        words = [*COMPARE, "--pairs", "100"]
        whole = self.ask(*words, "--csv", "whole.csv")
        self.stop_midway(signal.SIGKILL, 10, *words)
        self.stop_midway(signal.SIGTERM, 40, *words)
        self.assertEqual(scores(self.ask(*words, "--csv", "cut.csv", "--resume")), scores(whole))
        self.assertEqual(Path("cut.csv").read_text(), Path("whole.csv").read_text())
        self.assertEqual(self.ask("merge", "cut.csv", "--why"), whole)

    def test_resume_to_more_pairs(self):
        sweep = ["sweep", "my file.rules", "--vary", "wait", "--steps", 2, "--against", "camper"]
        for name, words in (("c", COMPARE), ("s", sweep + QUICK)):
            self.ask(*words, "--pairs", 2, "--csv", f"{name}.csv")
            self.ask(*words, "--pairs", 5, "--csv", f"{name}.csv", "--resume")
            self.ask(*words, "--pairs", 5, "--csv", "whole.csv")
            self.assertEqual(Path(f"{name}.csv").read_text(), Path("whole.csv").read_text())

    def test_two_runs_and_a_retyped_command(self):
        words = [*COMPARE, "--pairs", "100000000", "--csv", "a.csv", "--jobs", "1"]
        path = Path("a.csv")

        def start(is_under_way):
            process = subprocess.Popen([CLI, *words], stdout=subprocess.DEVNULL,
                                       stderr=subprocess.DEVNULL)
            self.addCleanup(process.kill)
            while process.poll() is None and not (path.exists() and is_under_way()):
                time.sleep(0.005)
            return process

        with start(lambda: path.read_text().count("\n") > 100) as first:
            first.send_signal(signal.SIGSTOP)
            rows = path.read_text()
            second = run(*COMPARE, "--pairs", 1, "--csv", path)
            first.kill()
        self.assertEqual(second.returncode, 1)
        self.assertIn("another run is writing", second.stderr)
        self.assertTrue(path.read_text().startswith(rows))

        inode = path.stat().st_ino
        with start(lambda: path.stat().st_ino != inode and path.read_text().count("\n") > 2) as new:
            new.send_signal(signal.SIGINT)
        self.assertTrue(path.read_text().startswith(rows))

    def test_all_settings_are_stored(self):
        report = self.ask(*COMPARE, "--pairs", 1, "--csv", "r.csv")
        row = next(csv.DictReader(Path("r.csv").read_text().splitlines()))
        stored = dict(setting.split("=") for setting in row["all_settings"].split())
        self.assertEqual({name: float(value) for name, value in stored.items()}, report["settings"])
        self.assertEqual((set(row["settings"].split()), int(row["tick_rate"])),
                         (set(SETTINGS.split()), report["tick_rate"]))

    def test_tiny_numbers_and_commas(self):
        report = self.ask("sweep", "my file.rules", "--vary", "wait", "--values", "1e-8",
                          "--against", "camper", *QUICK, "--pairs", 1)
        self.assertEqual(report["standings"][0]["value"], 1e-8)
        self.refuse(1, "write 1000, or 1 if", *COMPARE, "--set", "time_limit=1,000")

    def test_flapping(self):
        text = "when base_distance > 8 then explore to own_base%s\notherwise explore to flag\n"
        Path("flap.rules").write_text(text % "")
        Path("cured.rules").write_text(text % " for 1 s")
        words = ["compare", "flap.rules", "cured.rules", *QUICK, "--pairs", 2]
        flapper, cured = (player["why"]["flapping"] for player in self.ask(*words)["players"])
        self.assertEqual(([flap["lines"] for flap in flapper], cured), ([[1, 2]], []))
        self.assertIn("Bots that flap", run(*words).stdout)
        again = shlex.split(flapper[0]["command"])[1:]
        seen, = self.ask(*again)["flapping"]
        for key in ("team", "number", "tick", "ticks"):
            self.assertEqual(seen[key], flapper[0][key])
        self.assertRegex(run(*again).stdout, "flap.rules: Bots flap between lines 1 and 2.*“for”")

    def test_resume_harms_nothing(self):
        words = ["compare", "my file.rules", "rusher", *QUICK, "--pairs", 4, "--csv", "r.csv"]
        self.ask(*words)
        before = Path("r.csv").read_text()
        Path("notes.txt").write_text("To do\n")
        for message, change in (("first seed", "--seed 2"), ("pairs", "--pairs 3"),
                                ("settings", "--set bots=3"), ("wait=1", "--param a.wait=1"),
                                ("maps", "--map meadow"), ("shard", "--shard 1/2"),
                                ("not a results file", "--csv notes.txt")):
            self.refuse(1, message, *words, "--resume", *shlex.split(change))
        self.refuse(2, "would replace", *words, "--resume", "--csv", "my file.rules")
        self.assertEqual(Path("notes.txt").read_text(), "To do\n")
        self.refuse(1, "r.csv: could not be written", *words, "--resume",
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)))
        self.assertEqual(Path("my file.rules").read_text(), RULES)
        Path("my file.rules").write_text(RULES.replace("camp", "flee"))
        self.refuse(1, "checksum", *words, "--resume")
        self.refuse(1, "has changed", "merge", "r.csv", "--why")
        self.assertEqual(Path("r.csv").read_text(), before)
        self.assertEqual(sorted(os.listdir()), ["my file.rules", "notes.txt", "r.csv"])

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_gnu_parallel(self):
        words = [*COMPARE, "--pairs", "22"]
        subprocess.run(["parallel", "--halt", "soon,fail=1", "--quote", CLI, *words,
                        "--jobs", "1", "--shard", "{}/4", "--csv", "shard-{}.csv", "--resume",
                        ":::", *"1234"], check=True, capture_output=True,
                       env={**os.environ, "PARALLEL_HOME": os.getcwd()})
        merged = self.ask("merge", *Path().glob("shard-*.csv"), "--csv", "merged.csv")
        self.assertEqual(scores(merged), scores(self.ask(*words, "--csv", "whole.csv")))
        self.assertEqual(Path("merged.csv").read_text(), Path("whole.csv").read_text())

    def test_sharded_sweep_is_confirmed_by_resuming(self):
        words = ["sweep", "my file.rules", "--vary", "wait", "--values", "0,2.5", "--against",
                 "camper", *QUICK, "--pairs", 4]
        for shard in (1, 2):
            self.ask(*words, "--shard", f"{shard}/2", "--csv", f"{shard}.csv")
        self.assertIsNone(self.ask("merge", "1.csv", "2.csv", "--csv", "all.csv")["confirmation"])
        self.assertEqual(scores(self.ask(*words, "--csv", "all.csv", "--resume")),
                         scores(self.ask(*words)))

    def test_rows_and_highlights_play_again(self):
        report = self.ask("ablate", "my file.rules", "--against", "rusher", "camper", *QUICK,
                          "--param", "a.wait=1.5", "--pairs", 2, "--csv", "r.csv")
        self.assertTrue(report["highlights"])
        for highlight in report["highlights"]:
            match = self.ask(*shlex.split(highlight["command"])[1:])
            self.assertEqual(match["ticks"], highlight["ticks"])
        row = list(csv.DictReader(Path("r.csv").read_text().splitlines()))[5]
        match = self.ask("run", "--map", row["map"], "--red", row["red"], "--blue", row["blue"],
                         "--seed", row["seed"], "--set", row["settings"], "--param",
                         "blue." + row["blue_params"], "--without", "blue:" + row["blue_without"])
        self.assertEqual((match["winner"], match["ticks"]), (row["winner"], int(row["ticks"])))

    def test_reports_and_charts(self):
        for words, phrase in (
                ([*COMPARE, "--against", "camper", "escort"], "By opponent"),
                (["tournament", "rusher", "camper", "hunter", *QUICK], "Bonferroni"),
                (["map", "report", YARD, "rusher"], "Where bots die")):
            done = run(*words, "--pairs", 3, "--csv", "r.csv", "--chart", "played.svg")
            self.assertIn(phrase, done.stdout)
            self.assertIn("Seeds 1 to 3", done.stdout)
            self.ask("merge", "r.csv", "--chart", "merged.pdf")
            self.assertTrue(Path("merged.pdf").read_bytes().startswith(b"%PDF"))

    def test_param_is_found_in_any_case(self):
        Path("size.rules").write_text(RULES.replace("wait", "Größe"))
        for name in ("Größe", "GRÖßE"):
            self.ask("sweep", "size.rules", "--vary", name, "--against", "rusher", *QUICK,
                     "--steps", 2, "--pairs", 1, "--csv", "r.csv")
        self.ask("merge", "r.csv", "--why")

    def test_doubt_repeats_the_interval(self):
        for pairs in (3, 6):
            for words, even in ((["compare", "rusher", "rusher"], 50),
                                (["compare", "rusher", "rusher", "--against", "hunter"], 0)):
                text = " ".join(run(*words, *QUICK, "--pairs", pairs).stdout.split())
                found = re.search(r"interval (\S+?)%? to (\S+?)%?, .*? up to (\S+) points .*? "
                                  r"up to (\S+) points", text)
                low, high, for_a, for_b = map(float, found.groups())
                self.assertAlmostEqual(for_a, high - even)
                self.assertAlmostEqual(for_b, even - low)

    def test_timeouts_are_named(self):
        for words in (["map", "report", YARD, "rusher"], COMPARE):
            text = run(*words, "--pairs", 2, "--set", "time_limit=2").stdout
            self.assertRegex(text, r"^Most matches \((\d) of \1\) ran out of time.*time_limit, 2 s")
        self.assertNotIn("ran out", run(*COMPARE, "--pairs", 2, "--set", "time_limit=300").stdout)

    def test_timeouts_that_are_won_are_no_draws(self):
        Path("still.rules").write_text("otherwise sneak to here\n")
        Path("run.rules").write_text("when carrying_flag then explore to own_base\n"
                                     "otherwise explore to flag\n")
        text = run("compare", "run.rules", "still.rules", "--map", "crossroads", "--pairs", 2,
                   "--set", "bots=1 captures=100 damage=0 time_limit=200").stdout
        self.assertNotIn("as draws", " ".join(text.split()))

    def test_find_means_the_spot_that_the_bot_took(self):
        Path("late.rules").write_text("place stop = within 40 of own_base\n"
                                      "when time < 3 then explore to enemy_base\n"
                                      "otherwise camp at stop\n")
        run("run", "--map", "crossroads", "--red", "late.rules", "--blue", "late.rules",
            "--set", "bots=1 time_limit=8", "--record", "late.replay")
        for test, count in (("< 3", 2), (">= 3", 0)):
            found = run("find", f"distance(stop) {test} and time > 5", "late.replay", "--json")
            self.assertEqual(len(json.loads(found.stdout)["moments"]), count)

    def test_usage(self):
        for message, extra in (("--shard", "--shard 3/2"), ("--csv", "--resume"),
                               ("--shard", "--until-decided --shard 1/2"),
                               ("--pairs", "--pairs 0"), ("--against", "camper"),
                               ("c.gif", "--chart c.gif")):
            self.refuse(2, message, *COMPARE, *extra.split())


if __name__ == "__main__":
    unittest.main()
