#!/usr/bin/env python3
"""Input past a stated limit is refused by name, under a cap on memory and processor time; and a
stranger's replay reaches no other file. Usage: test-limits.py VANTAGE_CLI"""
import gzip
import hashlib
import os
import resource
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv.pop(1))
RUN = "run --map m.dia --red rusher --blue hunter"
COMPARE = "compare rusher hunter --map m.dia"


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def call(line, **options):
    return subprocess.run([PROGRAM, *line.split()], capture_output=True, text=True, **options)


def write_replay(name, deflated):
    """With a right checksum."""
    data = Path("m.replay").read_bytes()[:16] + deflated
    Path(name).write_bytes(data + hashlib.sha256(data).digest())


def setUpModule():
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    os.chdir(folder.name)
    call("map maze --cells 3x2 -o m.dia", check=True)
    call(f"{RUN} --record m.replay", check=True)


class Limits(unittest.TestCase):
    def refuse(self, limit, line):
        done = call(line, preexec_fn=cap)
        self.assertIn(done.returncode, (1, 2), line[:100])
        self.assertIn(limit, done.stderr.replace("\N{NO-BREAK SPACE}", " "))

    def test_endless_files(self):
        self.refuse("limit of 1.0 MiB", "check /dev/zero")
        self.refuse("limit of 256.0 MiB", "replay info /dev/zero")
        self.refuse("limit of 65536 bytes", "merge /dev/zero")

    def test_inflated_replay(self):
        packer = zlib.compressobj(wbits=31)
        first, again = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)
                        for _ in range(2))
        write_replay("huge.replay", first + again * 4096)
        self.refuse("limit of 256.0 MiB", "replay info huge.replay")

    def test_rule_files(self):
        for limit, lines in (
                ("2000 names", (f"let a{i} = 1" for i in range(2001))),
                ("1000 targets", (f'when health < {i} then camp at "p{i}"' for i in range(1001))),
                ("5000 deep", ["let a0 = time",
                               *(f"let a{i + 1} = abs(abs(abs(a{i})))" for i in range(1999))])):
            Path("big.rules").write_text("\n".join(lines))
            self.refuse(limit, "check big.rules")

    def test_changes_in_a_replay(self):
        Path("p.rules").write_text("".join(f"param p{i} = 0\n" for i in range(65)))
        changes = " ".join(f"--param red.p{i}=1" for i in range(65))
        self.refuse("at most 64", f"{RUN} --red p.rules {changes} --record p.replay")

    def test_options(self):
        for limit, line in (
                ("500", f"{RUN} --set bots=501"),
                ("3600", f"{RUN} --set time_limit=3601"),
                ("999999999999999", f"{RUN} --seed 1000000000000000"),
                ("100000000", f"{COMPARE} --pairs 100000001"),
                ("1024", f"{COMPARE} --jobs 1025"),
                ("100000", f"{COMPARE} --shard 1/100001"),
                ("8192", f"{COMPARE} --chart c.png --size 8193x600"),
                ("8192", "chart states m.replay -o c.png --size 600x8193"),
                ("8192", "render m.replay -o c.png --size 8193x600")):
            self.refuse(limit, line)

    def test_experiments(self):
        for i in range(257):
            Path(f"{i}.rules").write_text(f"when time > {i} then camp\n")
            os.symlink("m.dia", f"{i}.dia")
        rules = [f"{i}.rules" for i in range(257)]
        maps = [f"--map {i}.dia" for i in range(257)]
        self.refuse("4096", "sweep camper --vary x --against rusher --map m.dia --steps 4097")
        self.refuse("256 maps", " ".join(["compare rusher hunter", *maps]))
        self.refuse("100000", " ".join(["tournament", *rules[:256], *maps[:2]]))

    def test_names_in_a_replay_are_only_names(self):
        """Each names a pipe, which nothing could open without hanging."""
        contents = gzip.decompress(Path("m.replay").read_bytes()[16:-32])
        for old, new in (("m.dia", "./map"), ("rusher", "./pipe"), ("hunter", "./tube")):
            self.assertIn(f"{old}\0".encode(), contents)
            contents = contents.replace(f"{old}\0".encode(), f"{new}\0".encode())
            os.mkfifo(new)
        write_replay("odd.replay", gzip.compress(contents))
        before = set(os.listdir())

        self.assertIn("./pipe", call("replay info odd.replay", timeout=60).stdout)
        for command in ("replay verify", "replay trace", "replay events",
                        "replay why --bot red:1 --tick 9", "chart heatmap -o odd.png",
                        "render --size 200x200 -o view.png"):
            call(f"{command} odd.replay", check=True, timeout=60)
        self.assertEqual(set(os.listdir()) - before, {"odd.png", "view.png"})


if __name__ == "__main__":
    unittest.main()
