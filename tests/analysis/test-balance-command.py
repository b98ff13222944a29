#!/usr/bin/env python3
"""`map balance` as a user runs it."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = os.path.abspath(sys.argv.pop(1))
RUN = "when carrying_flag then explore to own_base\notherwise explore to flag\n"
ROW, WALLED = "." * 30 + "\n", "." * 14 + "@@" + "." * 14 + "\n"
KEYS = ("[map]\nscale = 1.5\n[markers]\nred base = 3,4\nblue base = 27,4\nflag = 8,4\n"
        "[labels]\nold mill = 20,2\n")
SMALL = ["--set", "bots=1", "--set", "damage=0", "--matches", "400"]


def run(*words):
    return subprocess.run([CLI, *words], capture_output=True, text=True)


def ask(*words):
    return json.loads(run(*words, "--json").stdout)


class Balance(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)
        Path("run.rules").write_text(RUN)
        Path("field.map").write_text("type octile\nheight 8\nwidth 30\nmap\n"
                                     + WALLED + ROW * 6 + WALLED)
        Path("field.ini").write_text(KEYS)

    def test_only_markers_move(self):
        found = ask("map", "balance", "field.map", "run.rules", "-o", "fair.dia", *SMALL,
                    "--report", "fair.html")
        self.assertIn("vantage-cli map balance field.map", Path("fair.html").read_text())
        old, new = ask("map", "info", "field.map"), ask("map", "info", "fair.dia")
        self.assertEqual(found["before"]["red_score"], 1)
        self.assertAlmostEqual(found["after"]["red_score"], 0.5, delta=0.2)
        self.assertEqual(new["markers"], found["after"]["markers"])
        self.assertEqual(new["markers"]["flag"], [22.5, 6])
        for key in ("bounds", "scale", "walkable_area", "labels"):
            self.assertEqual(new[key], old[key])

    def test_favour(self):
        """On the uneven map each file wins as red, whatever it does."""
        Path("late.rules").write_text("when time < 1 then sneak to here\n" + RUN)
        found = ask("map", "balance", "field.map", "run.rules", "--favour", "late.rules", "-o",
                    "fair.dia", *SMALL)
        self.assertEqual(found["before"]["favoured_score"], 0.5)
        low, high = found["after"]["favoured_interval"]
        self.assertLessEqual(low, found["after"]["favoured_score"])
        self.assertLessEqual(found["after"]["favoured_score"], high)
        self.assertAlmostEqual(found["after"]["red_score"], 0.5, delta=0.2)

    def test_refusals(self):
        for output, cause in (("field.dia", "key file"), ("fair.txt", ".dia")):
            done = run("map", "balance", "field.map", "-o", output, *SMALL)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)
        self.assertIn("at least", run("map", "balance", "field.map", "-o", "fair.dia",
                                      "--matches", "10").stderr)
        self.assertEqual(sorted(os.listdir()), ["field.ini", "field.map", "run.rules"])
        self.assertEqual(Path("field.ini").read_text(), KEYS)


if __name__ == "__main__":
    unittest.main()
