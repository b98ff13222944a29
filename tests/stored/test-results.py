#!/usr/bin/env python3
"""Results files that releases wrote still hold what those releases read in them (results.json)."""
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = sys.argv.pop(1)
HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "results.json").read_text())


def merge(*words):
    return json.loads(subprocess.check_output([CLI, "merge", *words, "--json"]))


def part_like(found, expected):
    """@found, less the keys that @expected lacks."""
    if isinstance(expected, dict):
        return {key: part_like(found[key], value) for key, value in expected.items()}
    if isinstance(expected, list) and len(found) == len(expected):
        return list(map(part_like, found, expected))
    return found


class Stored(unittest.TestCase):
    def test_contents(self):
        self.assertEqual({path.name for path in HERE.glob("*.csv")}, set(EXPECTED))
        for name, expected in EXPECTED.items():
            self.assertEqual(part_like(merge(HERE / name), expected), expected, name)

    def test_written_anew(self):
        for name in EXPECTED:
            with tempfile.TemporaryDirectory() as folder:
                copy = Path(folder, name)
                self.assertEqual(merge(HERE / name, "--csv", copy), merge(copy), name)


if __name__ == "__main__":
    unittest.main()
