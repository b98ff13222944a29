#!/usr/bin/env python3
"""Nothing is lost, by any command that writes. Usage: test-outputs.py VANTAGE_CLI"""
import os
import resource
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

# Root would write to a read-only folder all the same.
PROGRAM = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
PROGRAM.append(os.path.abspath(sys.argv.pop(1)))

RUN = "run --map m.dia --red rusher --blue hunter"
COMPARE = "compare rusher hunter --map m.dia --pairs 2"
WRITERS = [
    (f"{RUN} --record", "replay"),
    (f"{COMPARE} --csv", "csv"),
    (f"{COMPARE} --chart", "svg"),
    ("merge r.csv --csv", "csv"),
    ("chart states m.replay -o", "png"),
    ("chart timeline m.replay -o", "pdf"),
    ("chart states m.replay -o", "csv"),
    ("map maze --cells 2x2 -o", "dia"),
    ("map heightmap m.dia -o", "png"),
    ("render m.replay --size 200x200 -o", "png"),
]
PRINTERS = [
    "--help", "--version", "run --help", "reference", "check rusher", RUN, f"{RUN} --json",
    COMPARE, "merge r.csv --json", "map info m.dia", "replay info m.replay",
    "replay verify m.replay", "replay trace m.replay", "replay events m.replay",
    "replay why m.replay --bot red:1 --tick 1",
]


def call(line, **options):
    options.setdefault("stdout", subprocess.DEVNULL)
    return subprocess.run([*PROGRAM, *line.split()], stderr=subprocess.PIPE, text=True, **options)


def room_for(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def setUpModule():
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    os.chdir(folder.name)
    os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"
    for line in ("map maze --cells 3x2 -o m.dia", f"{RUN} --record m.replay",
                 f"{COMPARE} --csv r.csv"):
        call(line, check=True)


class Outputs(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(dir=".")
        self.addCleanup(folder.cleanup)
        self.folder = Path(os.path.basename(folder.name))

    def each_writer(self):
        """Yields each command, and a file for it to replace."""
        for line, extension in WRITERS:
            old = self.folder / f"old.{extension}"
            old.write_text("old")
            yield line, old
            old.unlink()

    def assert_harmless(self, cause, line, path, **options):
        before = {file: file.read_bytes() for file in self.folder.iterdir()}
        done = call(f"{line} {path}", **options)
        self.assertEqual((done.returncode, done.stderr),
                         (1, f"{path}: could not be written: {cause}\n"), line)
        self.assertEqual({file: file.read_bytes() for file in self.folder.iterdir()}, before, line)

    def test_full_disk(self):
        for line, old in self.each_writer():
            link = old.with_stem("link")
            link.symlink_to(old.name)
            for path in (old, link, old.with_stem("new")):
                self.assert_harmless("File too large", line, path, preexec_fn=room_for(20))
            link.unlink()

    def test_read_only(self):
        for line, old in self.each_writer():
            self.folder.chmod(0o555)
            self.assert_harmless("Permission denied", line, old)
            self.folder.chmod(0o755)
            old.chmod(0o444)
            self.assert_harmless("Permission denied", line, old)

    def test_links_and_permissions_stay(self):
        for line, old in self.each_writer():
            link = Path(f"to:{old.name}")  # not a URI
            link.symlink_to(old)
            old.chmod(0o660)
            call(f"{line} {link}", check=True, umask=0o077)
            self.assertNotEqual(old.read_bytes(), b"old", line)
            self.assertEqual((link.is_symlink(), old.stat().st_mode & 0o777), (True, 0o660), line)
            link.unlink()

    def test_disk_that_fills_during_an_experiment(self):
        path = self.folder / "r.csv"
        done = call(f"{COMPARE} --csv {path}", preexec_fn=room_for(os.path.getsize("r.csv") - 50))
        self.assertEqual(done.returncode, 1)
        self.assertIn("File too large", done.stderr)
        call(f"{COMPARE} --csv {path} --resume", check=True)
        self.assertEqual(path.read_text(), Path("r.csv").read_text())

    def test_chart_is_tried_before_playing(self):
        self.assert_harmless("No such file or directory", f"{COMPARE} --pairs 100000000 --chart",
                             self.folder / "no" / "c.png", timeout=60)

    def test_rows_down_a_pipe(self):
        done = call(f"{COMPARE} --csv /dev/stdout", stdout=subprocess.PIPE, check=True)
        self.assertTrue(done.stdout.startswith(Path("r.csv").read_text()))

    def test_redirected_output_is_added_to(self):
        path = self.folder / "all.csv"
        expected = "old\n" + Path("r.csv").read_text()
        for name in ("/dev/stdout", path):
            path.write_text("old\n")
            with path.open("a") as stream:
                call(f"{COMPARE} --csv {name}", stdout=stream, check=True)
                done = call(f"{COMPARE} --csv {name} --resume", stdout=stream)
            self.assertEqual(done.returncode, 2)
            self.assertTrue(path.read_text().startswith(expected))
            self.assertIn("Scores from 4 matches", path.read_text())

        path.write_text("old\n")
        with path.open("a") as stream:
            call(f"{COMPARE} --csv /dev/fd/{stream.fileno()}", pass_fds=[stream.fileno()])
            self.assertEqual(path.read_text(), expected)
            subprocess.run([*PROGRAM, *COMPARE.split(), "--csv", "/dev/stderr"], stderr=stream,
                           stdout=subprocess.DEVNULL, check=True)
        self.assertEqual(path.read_text(), expected + Path("r.csv").read_text())

    def test_standard_output(self):
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "w") as closed, open("/dev/full", "w") as full:
            for line in PRINTERS:
                done = call(line, stdout=full)
                self.assertEqual(done.returncode, 1, line)
                self.assertIn("the output could not be written", done.stderr, line)
                done = call(line, stdout=closed)
                self.assertEqual((done.returncode, done.stderr), (1, ""), line)
            self.assertEqual(call(f"{COMPARE} --csv /dev/stdout", stdout=closed).stderr, "")

    def test_replaced_file_is_kept_once(self):
        for line, old in self.each_writer():
            backup = Path(f"{old}.~1~")
            self.assertIn(f"kept as {backup}", call(f"{line} {old}", check=True).stderr)
            self.assertEqual(backup.read_text(), "old", line)
            backup.unlink()
        for _ in range(2):
            call(f"{COMPARE} --csv {self.folder}/same.csv", check=True)
        self.assertEqual(os.listdir(self.folder), ["same.csv"])

    def test_script_leaves_few_copies_and_all_hand_work(self):
        path = self.folder / "m.dia"
        for seed in range(12):
            call(f"map maze --cells 4x4 --seed {seed} -o {path}", check=True)
            if seed == 1:
                with path.open("a") as drawing:
                    drawing.write("<!-- by hand -->")
        kept = [file.read_text() for file in self.folder.iterdir()]
        self.assertEqual((len(kept), sum("by hand" in text for text in kept)), (5, 1))

    def test_what_was_resumed_is_never_pruned(self):
        for seed in range(6):
            Path("a.rules").write_text(f"# {seed}\notherwise explore to flag\n")
            call("league a.rules --map m.dia --set bots=1 --set time_limit=0.1 --matches 1600 "
                 f"--resume -o {self.folder}", check=True)
        self.assertEqual(len(list(self.folder.glob("a.rules*"))), 6)


if __name__ == "__main__":
    unittest.main()
