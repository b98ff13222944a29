#!/usr/bin/env python3
"""`tune` as a user runs it: refused, interrupted, killed and resumed."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

CLI = os.path.abspath(sys.argv.pop(1))
RUN = "when carrying_flag then explore to own_base\notherwise explore to flag\n"
SLOW = ("param wait = 28 in 0..30\nparam idle = 5 in 0..9\nparam fixed = 0\n"
        "when time < wait + fixed * idle then sneak to here\n" + RUN)
FIELD = "type octile\nheight 8\nwidth 30\nmap\n" + ("." * 30 + "\n") * 8
TUNE = ["tune", "slow.rules", "--against", "foe.rules", "--map", "field.map", "--set", "bots=1",
        "--set", "damage=0", "--set", "time_limit=30", "-o", "out.rules"]


def run(*words):
    return subprocess.run([CLI, *map(str, words)], capture_output=True, text=True)


def checkpoints():
    return [path for path in Path("state").glob("vantage/searches/*") if len(path.name) == 64]


class Tune(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)
        os.environ["XDG_STATE_HOME"] = f"{folder.name}/state"
        Path("slow.rules").write_text(SLOW)
        Path("foe.rules").write_text("when time < 15 then sneak to here\n" + RUN)
        Path("field.map").write_text(FIELD)

    def ask(self, *words):
        done = run(*words, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def signal_after_a_round(self, number, matches):
        with subprocess.Popen([CLI, *TUNE, "--matches", str(matches), "--jobs", "1", "--json"],
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as child:
            while not checkpoints():
                self.assertIsNone(child.poll())
                time.sleep(0.002)
            child.send_signal(number)
            return child.communicate()[0]

    def test_writes_the_file_and_its_reports(self):
        result = self.ask(*TUNE, "--matches", 400, "--vary", "wait", "idle", "--chart", "c.svg",
                          "--report", "page.html")
        self.assertEqual((result["verdict"], result["params"]["idle"]), ("a", 5))
        self.assertAlmostEqual(result["difference"], result["score_a"] - result["score_b"])
        self.assertEqual(Path("out.rules").read_text(),
                         SLOW.replace("28", f"{result['params']['wait']:g}"))
        self.assertIn("<svg", Path("c.svg").read_text())
        self.assertIn("time &lt; 15", Path("page.html").read_text())
        self.assertEqual(checkpoints(), [])

    def test_keeps_the_file_if_nothing_is_better(self):
        result = self.ask(*TUNE, "--matches", 200, "--vary", "idle")
        self.assertEqual((result["verdict"], result["difference"]), ("undecided", 0))
        self.assertEqual(Path("out.rules").read_text(), SLOW)

    def test_refusals_name_their_cause(self):
        for words, cause in (([*TUNE, "--matches", 50], "at least 200 matches"),
                             ([*TUNE, "--without-words", "widht"], "did you mean “width”"),
                             ([*TUNE, "--vary", "fixed"], "slow.rules:3: “fixed” has no range"),
                             (["tune", "foe.rules", *TUNE[2:]], "no parameter with a range"),
                             ([*TUNE[:-1], "slow.rules"], "would replace"),
                             ([*TUNE[:-1], "none/out.rules"], "none/out.rules")):
            with self.subTest(cause):
                done = run(*words)
                self.assertNotEqual(done.returncode, 0)
                self.assertIn(cause, done.stderr)
                self.assertFalse(Path("out.rules").exists())

    def test_ctrl_c_confirms_the_best_so_far(self):
        result = json.loads(self.signal_after_a_round(signal.SIGINT, 30_000))
        self.assertEqual((result["interrupted"], result["verdict"]), (True, "a"))
        self.assertLess(result["matches"], 30_000)
        self.assertNotEqual(Path("out.rules").read_text(), SLOW)

    def test_resuming_after_a_kill_ends_as_an_unbroken_run(self):
        whole = self.ask(*TUNE, "--matches", 2000)
        self.signal_after_a_round(signal.SIGKILL, 2000)
        done = run(*TUNE, "--matches", 2000, "--json", "--resume")
        self.assertNotIn("no checkpoint", done.stderr)
        self.assertEqual(json.loads(done.stdout), whole)


if __name__ == "__main__":
    unittest.main()
