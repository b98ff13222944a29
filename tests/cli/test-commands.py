#!/usr/bin/env python3
"""The command line's frame, and "run". Usage: test-commands.py VANTAGE_CLI"""
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv.pop(1))
RUNNER = "param go = 1 in 0..1\nwhen carrying_flag then explore to own_base\n" \
         "when go = 1 then explore to flag\notherwise camp\n"


def call(*words, **options):
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run([PROGRAM, *words], stderr=subprocess.PIPE, encoding="utf-8", **options)


class Commands(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)
        Path("Zoë's runner.RULES").write_text(RUNNER)
        Path("statue.rules").write_text("otherwise camp\n")
        self.match = ["run", "--map", "crossroads", "--red", "Zoë's runner.RULES",
                      "--blue", "statue.rules", "--set", "time_limit=60"]

    def play(self, *words, **options):
        done = call(*self.match, *words, "--json", **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def assert_fails(self, status, cause, *words, **options):
        done = call(*words, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(cause, done.stderr)

    def test_every_command_has_help(self):
        names = re.findall(r"^  ([a-z]+(?: [a-z]+)?)  ", call("--help").stdout, re.MULTILINE)
        self.assertIn("replay why", names)
        for name in names:
            self.assertIn(f"vantage-cli {name} [", call(*name.split(), "--help").stdout)
        self.assertEqual(call("help", "map", "info").stdout, call("map", "info", "-h").stdout)
        self.assertRegex(call("--version").stdout, r"^vantage-cli [\d.]+ \(engine \d+\)$")

    def test_wrong_usage(self):
        self.assert_fails(2, "--help")
        self.assert_fails(2, "“compare”", "comprae")
        self.assert_fails(2, "“map info”", "map", "inof")
        self.assert_fails(2, "map info, map probe", "map")
        self.assert_fails(2, "map info, map probe", "map", "x")
        self.assert_fails(2, "replay info, replay verify", "replay", "p.replay")
        for line in ("compare rusher hunter --map crossroads town", "map report crossroads town",
                     "tournament rusher hunter --map crossroads yard.dia",
                     "ablate rusher --against hunter --map crossroads town"):
            self.assert_fails(2, "repeat --map", *line.split())
        self.assert_fails(2, "--red is needed", "run", "--map", "crossroads")
        self.assert_fails(2, "--seed", *self.match, "--seed", "-1")
        self.assert_fails(2, "red, blue", *self.match, "--param", "green.go=1")
        self.assert_fails(2, "red:LINE", *self.match, "--without", "3")

    def test_bad_input(self):
        Path("bad.rules").write_text("\nwhen helth < 3 then flee\n")
        self.assert_fails(1, "bad.rules:2:6:", *self.match, "--red", "bad.rules")
        self.assert_fails(1, "gone.dia", *self.match, "--map", "gone.dia")
        self.assert_fails(1, "“statue.rules”?", *self.match, "--red", "statue")
        self.assert_fails(1, "built-in “town”?", *self.match, "--map", "town.dia")
        self.assert_fails(1, "500", *self.match, "--set", "bots=501")
        self.assert_fails(1, "decimal comma", *self.match, "--set", "speed=4,5")
        self.assert_fails(1, "stop", *self.match, "--param", "red.stop=1")

    def test_run(self):
        result = self.play("--set", "bots=2", "--seed", "7")
        self.assertEqual((result["winner"], result["reason"]), ("red", "capture"))
        self.assertEqual((result["seed"], result["red"]), (7, "Zoë's runner.RULES"))
        self.assertEqual([sum(bot["state_ticks"].values()) for bot in result["bots"]],
                         [result["ticks"]] * 4)
        self.assertIn("Red wins by capture", call(*self.match).stdout)

    def test_param_and_without(self):
        idle = self.play("--param", "red.go=0")
        self.assertEqual(idle["reason"], "timeout")
        self.assertEqual(self.play("--without", "red:3")["hash"], idle["hash"])

    def test_plain_locale(self):
        self.assertEqual(self.play(env={**os.environ, "LC_ALL": "C"}), self.play())

    def test_missing_label_is_a_warning(self):
        Path("lost.rules").write_text('otherwise camp at "atlantis"\n')
        self.assert_fails(0, "lost.rules:1:", *self.match, "--red", "lost.rules")

    def test_misspelt_label_gets_a_suggestion(self):
        Path("slip.rules").write_text('otherwise camp at "Nort Gate"\n')
        call("map", "maze", "-o", "gated.dia")
        x, y = json.loads(call("map", "info", "gated.dia", "--json").stdout)["markers"]["flag"]
        Path("gated.ini").write_text(f"[labels]\nnorth gate = {x}, {y}\n")
        done = call("check", "slip.rules", "--map", "gated.dia", "--json")
        (warning,) = json.loads(done.stdout)["files"][0]["warnings"]
        self.assertIn("“Nort Gate”", warning["message"])
        self.assertEqual(warning["suggestion"], '"north gate"')

    def test_check_says_the_same_in_json(self):
        Path("lost.rules").write_text('otherwise camp at "atlantis"\n')
        done = call("check", "lost.rules", "absent.rules", "--map", "town", "--json")
        lost, absent = json.loads(done.stdout)["files"]
        (warning,), (error,) = lost["warnings"], absent["errors"]
        self.assertEqual((done.returncode, absent["file"], error["line"]), (1, "absent.rules", 0))
        self.assertEqual((warning["line"], warning["column"]), (1, 19))
        self.assertEqual(done.stderr,
                         f"lost.rules:1:19: warning: {warning['message']}\n{error['message']}\n")

    def test_output_never_replaces_an_input(self):
        os.symlink("statue.rules", "link.csv")
        compare = ["compare", "rusher", "statue.rules", "--map", "town", "--pairs", "1"]
        self.assert_fails(2, "would replace", *self.match, "--record", "./statue.rules")
        self.assert_fails(2, "would replace", *compare, "--csv", "link.csv")
        self.assert_fails(2, "would replace", *compare, "--csv", "a.csv", "--chart", "a.csv")
        self.assert_fails(2, "would replace", "map", "heightmap", "a.png", "-o", "a.png")
        self.assertEqual(Path("statue.rules").read_text(), "otherwise camp\n")

    def test_output_never_replaces_what_a_map_reads(self):
        compare = ["compare", "rusher", "hunter", "--map", "yard.dia", "--pairs", "1"]
        call("map", "maze", "--cells", "2x2", "-o", "yard.dia", check=True)
        call("map", "heightmap", "yard.dia", "--size", "32", "-o", "painted.png", check=True)
        Path("yard.ini").write_text("[terrain]\nheightmap = painted.png\n")
        os.symlink("yard.ini", "link.replay")
        call(*compare, "--csv", "r.csv", check=True)
        before = {file: file.read_bytes() for file in Path().iterdir()}
        for words in (["map", "heightmap", "yard.dia", "-o", "painted.png"],
                      [*self.match, "--map", "yard.dia", "--record", "link.replay"],
                      [*compare, "--chart", "painted.png"],
                      ["map", "report", "yard.dia", "--csv", "painted.png"],
                      ["merge", "r.csv", "--why", "--chart", "painted.png"]):
            self.assert_fails(2, "would replace", *words)
        self.assertEqual({file: file.read_bytes() for file in Path().iterdir()}, before)

    def test_output_is_not_named_like_handwritten_files(self):
        for name in ("keep.rules", "keep.DIA", "keep.map", "keep.ini"):
            self.assert_fails(2, "does not write", *self.match, "--record", name)
            self.assert_fails(2, "does not write", "merge", "r.csv", "--csv", name)
        self.assert_fails(2, "does not write", "map", "maze", "--cells", "2x2", "-o", "keep.map")
        self.assertEqual(list(Path().glob("keep.*")), [])

    def test_name_with_a_colon_is_a_path(self):
        self.assertEqual(call("map", "maze", "--cells", "2x2", "-o", "try:1.dia").returncode, 0)
        self.assertTrue(Path("try:1.dia").exists())


if __name__ == "__main__":
    unittest.main()
