"""vantage-cli render: its options, its refusals, and the pictures of a map's key file."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = str(Path(sys.argv.pop(1)).resolve())


class Render(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        rows = ['.' * 40] * 30
        (self.folder / 'yard.map').write_text('type octile\nheight 30\nwidth 40\nmap\n'
                                              + '\n'.join(rows) + '\n')
        (self.folder / 'sit.rules').write_text('otherwise camp\n')

    def run_program(self, *words, status=0):
        done = subprocess.run(words, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def record(self):
        self.run_program(CLI, 'run', '--map', 'yard.map', '--red', 'sit.rules', '--blue',
                         'sit.rules', '--set', 'time_limit=2', '--record', 'm.replay')

    def colour_at(self, point, *options):
        self.run_program(CLI, 'render', 'm.replay', '-o', 'out.png', '--size', '64x48', '--tick',
                         '1', '--camera', 'top', '--focus', point, '--distance', '5', '--quality',
                         'fast', '--legend', 'off', *options)
        text = self.run_program('convert', 'out.png', '-scale', '1x1', '-format',
                                '%[fx:r] %[fx:g] %[fx:b]', 'info:')
        colour = [float(word) for word in text.split()]
        return next((name for name, share in zip(('red', 'green', 'blue'), colour)
                     if share > 0.7 * sum(colour)), 'dull')

    def legend_rows(self, size):
        """The first line of pixels that the legend touches, and how far right it and the last
        reach."""
        pictures = []
        for legend in ('on', 'off'):
            self.run_program(CLI, 'render', 'm.replay', '-o', 'out.png', '--size', size, '--tick',
                             '1', '--quality', 'fast', '--legend', legend)
            self.run_program('convert', 'out.png', 'rgb:out.rgb')
            pictures.append((self.folder / 'out.rgb').read_bytes())
        width = int(size.split('x')[0])
        reach = {i // 3 // width: i // 3 % width
                 for i, (on, off) in enumerate(zip(*pictures)) if on != off}
        return min(reach), reach[min(reach) + 2], reach[max(reach) - 2]

    def test_legend_wraps_evenly_below_the_map(self):
        self.record()
        for size in ('700x450', '620x450', '450x450'):
            top, first, last = self.legend_rows(size)
            self.assertGreaterEqual(top, 0.9 * 450, size)
            self.assertLess(abs(first - last), 120, size)

    def test_decal_and_lookup_are_not_mirrored(self):
        self.run_program('convert', '-size', '40x30', 'xc:none', '-fill', 'red', '-draw',
                         'rectangle 0,0 19,14', 'decal.png')
        self.run_program('convert', '-size', '4x4', 'xc:blue', 'lookup.png')
        (self.folder / 'yard.ini').write_text('[terrain]\ndecal = decal.png\n'
                                              'lookup = lookup.png\n')
        self.record()
        self.assertEqual(self.colour_at('14,9'), 'red')
        self.assertEqual(self.colour_at('26,9'), 'blue')
        self.assertEqual(self.colour_at('14,21'), 'blue')
        self.assertEqual(self.colour_at('14,9', '--decal', 'off'), 'blue')

    def test_wrong_usage_names_its_cause(self):
        self.record()
        for option, value in (('--size', '9000x10'), ('--tick', '41'), ('--camera', 'side'),
                              ('--follow', 'red:9'), ('--trails', 'green'), ('--heatmap', 'hot'),
                              ('--focus', '3;4'), ('--pitch', '-5')):
            message = self.run_program(CLI, 'render', 'm.replay', '-o', 'out.png', option, value,
                                       status=2)
            self.assertIn(option[2:], message)
        self.assertIn('.png', self.run_program(CLI, 'render', 'm.replay', '-o', 'a.jpg', status=2))
        self.assertFalse((self.folder / 'out.png').exists())


if __name__ == '__main__':
    unittest.main()
