#!/usr/bin/env python3
"""`improve`, `league` and `worth` as a user runs them, and resumes them after a kill."""

import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

CLI = os.path.abspath(sys.argv.pop(1))
ON = ["--map", "yard.map", "--set", "bots=1", "--set", "damage=0", "--set", "time_limit=8"]


class Breeding(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        os.chdir(self.folder)
        os.environ["XDG_STATE_HOME"] = str(self.folder / "state")
        Path("yard.map").write_text("type octile\nheight 6\nwidth 16\nmap\n" + f"{'.' * 16}\n" * 6)
        Path("lost.rules").write_text("# Never home.\notherwise explore to flag\n")
        Path("still.rules").write_text("otherwise sneak to here\n")

    def ask_twice(self, *words):
        """The answer, which is the same for other threads and after a kill."""
        command = [CLI, *words, *ON, "--json"]
        whole = json.loads(subprocess.check_output([*command, "--jobs", "3"]))
        with subprocess.Popen([*command, "--jobs", "1"], stdout=subprocess.DEVNULL) as child:
            while child.poll() is None and not any(self.folder.glob("state/*/*/" + "?" * 64)):
                time.sleep(0.002)
            child.kill()
        self.assertEqual(json.loads(subprocess.check_output([*command, "--resume"])), whole)
        self.assertLessEqual(whole["matches"], whole["budget"])
        return whole

    def test_improve(self):
        result = self.ask_twice("improve", "lost.rules", "--against", "still.rules", "--matches",
                                "2400", "-o", "out.rules")
        (edit,) = result["edits"]
        self.assertEqual((result["verdict"], edit["before"]), ("a", ""))
        self.assertGreater(edit["interval"][0], 0)
        self.assertEqual(Path("out.rules").read_text().splitlines()[edit["line"] - 1],
                         edit["after"].splitlines()[-1])

    def test_damaged_checkpoint_starts_afresh(self):
        command = [CLI, "league", "lost.rules", "still.rules", "--matches", "1600", "-o", "league",
                   *ON, "--json", "--resume"]
        Path("full.svg").symlink_to("/dev/full")  # the command fails, so its checkpoint stays
        whole = subprocess.run([*command, "--chart", "full.svg"], capture_output=True).stdout
        (checkpoint,) = self.folder.glob("state/*/*/" + "?" * 64)
        stored = bytearray(checkpoint.read_bytes())
        stored[len(stored) // 2] ^= 0x55
        checkpoint.write_bytes(stored)
        again = subprocess.run(command, capture_output=True, check=True)
        self.assertIn(b"from the beginning", again.stderr)
        self.assertEqual(again.stdout, whole)

    def test_league(self):
        result = self.ask_twice("league", "lost.rules", "still.rules", "--matches", "2000",
                                "-o", "league")
        members = result["members"]
        self.assertAlmostEqual(sum(member["weight"] for member in members), 1)
        self.assertLessEqual(max(member["score"] for member in members), 0.5 + 1e-9)
        self.assertFalse(max(members, key=lambda member: member["weight"])["founder"])
        self.assertEqual(len(result["matchups"]), len(members) * (len(members) - 1) // 2)
        self.assertEqual(len(result["maps"][0]["weights"]), len(members))
        self.assertAlmostEqual(sum(result["endings"][reason] for reason in
                                   ("capture", "elimination", "timeout")), 1)
        subprocess.check_output([CLI, "check", result["challenger"],
                                 *(member["file"] for member in members)])

    def test_worth(self):
        result = self.ask_twice("worth", "space", "explore", "--searches", "2", "--matches", "2200",
                                "--judge-on", "yard.map", "-o", "champions")
        self.assertEqual(len(result["champions"]), 2)
        for pair in result["champions"]:
            self.assertEqual(Path(pair["with"]["file"]).read_text(), pair["with"]["rules"])
            self.assertNotRegex(pair["without"]["rules"], r"\b(explore|via|place|width)\b")

    def test_refusals(self):
        for words, message in (
            (["improve", "lost.rules", "--against", "still.rules", "--matches", "50", "-o",
              "x.rules"], "budget is too small"),
            (["league", "lost.rules", "--matches", "50", "-o", "x"], "budget is too small"),
            (["worth", "space", "--matches", "50"], "budget is too small"),
            (["worth", "widht"], "did you mean"),
            (["worth", "width", "--without-words", "space"], "one search may use"),
        ):
            done = subprocess.run([CLI, *words, *ON], capture_output=True, text=True)
            self.assertNotEqual(done.returncode, 0)
            self.assertIn(message, done.stderr)
        self.assertFalse(list(self.folder.glob("x*")))


if __name__ == "__main__":
    unittest.main()
