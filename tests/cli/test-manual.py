#!/usr/bin/env python3
"""Runs the manual's "sh" blocks, and follows its links. Usage: test-manual.py VANTAGE_CLI SOURCE

The blocks of a page run in order, in an empty folder.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop(1)).resolve()
SOURCE = Path(sys.argv.pop(1))
PAGES = sorted([*SOURCE.glob("*.md"), *SOURCE.glob("docs/*.md")])


class Manual(unittest.TestCase):
    def test_commands_run(self):
        environment = {**os.environ, "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"}
        scripts = {page: "".join(re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S))
                   for page in PAGES}
        self.assertTrue(any(scripts.values()))
        for page, script in scripts.items():
            with self.subTest(page.name), tempfile.TemporaryDirectory() as folder:
                done = subprocess.run(["bash", "-exc", script], cwd=folder, text=True,
                                      env={**environment, "HOME": folder},
                                      stdin=subprocess.DEVNULL, capture_output=True)
                self.assertEqual(done.returncode, 0, done.stderr[-2000:])

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for link, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", page.read_text()):
                with self.subTest(page=page.name, link=link, anchor=anchor):
                    target = page.parent / link if link else page
                    self.assertTrue(target.exists())
                    if anchor:
                        headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                        self.assertIn(anchor, [re.sub(r"[^\w -]", "", heading).replace(" ", "-")
                                               for heading in headings])

    def test_settings_are_listed_with_their_defaults(self):
        result = subprocess.check_output([PROGRAM, "run", "--map", "crossroads", "--red", "rusher",
                                          "--blue", "rusher", "--json"])
        page = (SOURCE / "docs/game.md").read_text()
        rows = re.findall(r"^\| `(\w+)` \| ([\d.]+) \|", page, re.M)
        self.assertEqual({name: float(value) for name, value in rows},
                         json.loads(result)["settings"])


if __name__ == "__main__":
    unittest.main()
