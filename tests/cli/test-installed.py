#!/usr/bin/env python3
"""Installs into a scratch folder, and works from there. Usage: test-installed.py BUILD PREFIX"""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD, PREFIX = sys.argv.pop(1), sys.argv.pop(1)


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        subprocess.run(["meson", "install", "-C", BUILD, "--quiet", "--destdir", folder.name],
                       check=True)
        os.chdir(folder.name)
        cls.root = Path(folder.name + PREFIX)
        cls.program = cls.root / "bin/vantage-cli"

    def complete(self, *words):
        script = 'source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); ' \
                 '_vantage_cli "$1" "${!#}"; echo "${COMPREPLY[@]}"'
        source = self.root / "share/bash-completion/completions/vantage-cli"
        return subprocess.check_output(["bash", "-c", script, "-", source, self.program, *words],
                                       text=True).split()

    def test_main_job(self):
        share = self.root / "share/vantage"
        subprocess.run([self.program, "run", "--map", share / "maps/crossroads.dia",
                        "--red", share / "rules/ambusher.rules", "--blue", "rusher",
                        "--record", "m.replay"], check=True)
        subprocess.run([self.program, "chart", "states", "m.replay", "-o", "m.png"], check=True)
        self.assertEqual(Path("m.png").read_bytes()[1:4], b"PNG")

    def test_man_page_lists_commands_and_options(self):
        page = (self.root / "share/man/man1/vantage-cli.1").read_text()
        self.assertIn("replay why", page)
        self.assertIn(r"\-\-until\-decided", page)

    def test_translations(self):
        catalogue = self.root / "share/locale/de/LC_MESSAGES/vantage.mo"
        self.assertIn(b"Eine Partie spielen", catalogue.read_bytes())
        for folder in ["applications", "metainfo", "mime/packages"]:
            for path in (self.root / "share" / folder).glob("org.vantage.*"):
                self.assertRegex(path.read_text(), r'\[de\]=|xml:lang="de"')

    def test_completion(self):
        self.assertEqual(self.complete("com"), ["compare"])
        self.assertEqual(self.complete("replay", "v"), ["verify"])
        self.assertEqual(self.complete("map", "probe", "--a"), ["--at"])
        self.assertEqual(self.complete("run", "--map", "cross"), ["crossroads"])
        self.assertEqual(self.complete("run", "--map", "town", "--rec"), ["--record"])


if __name__ == "__main__":
    unittest.main()
