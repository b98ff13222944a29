#!/usr/bin/env python3
"""Under de_DE, files are read and written as under C. Usage: test-files.py VANTAGE-CLI"""
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from german import make_locale

CLI = os.path.abspath(sys.argv.pop(1))

# Each input has decimal points that a reader in the user's locale would stop at.
INPUTS = {
    'a.rules': 'param wait = 1.5 in 0.5..2.5\n'
               'when time < wait then camp for 0.25 s\n'
               'when carrying_flag then explore to own_base\n'
               'when enemy_distance < 12.5 and chance(0.75) then attack\n'
               'otherwise explore to flag\n',
    'b.rules': 'when carrying_flag then explore to own_base\n'
               'when width < 3.75 and enemies_visible > 0.5 then camp\n'
               'otherwise explore to flag\n',
    'grid.map': 'type octile\nheight 5\nwidth 9\nmap\n' + '.........\n..@...@..\n' * 2 + '.' * 9,
    'grid.ini': '[map]\nscale = 3.5\n[markers]\nred base = 0.5, 0.5\nblue base = 8.5, 4.5\n'
                'flag = 4.5, 2.5\n[labels]\nwell = 1.25, 2.75\n',
    'queries': '2.5 2.5 20.25 9.5\n',
}
PLAY = '--map maze.dia --set speed=4.5 --set time_limit=30.5'
BATCH = f'{PLAY} --pairs 3 --json'


def shapes_in(svg):
    """All but the lettering, whose glyphs are defined at the top and then used."""
    return re.findall(r'<(?:path|rect) [^>]*>', svg.read_text().split('</defs>')[1])


class Files(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.root = Path(folder.name)
        cls.locales = {'C': {}, 'de': make_locale(cls.root)}
        for locale in cls.locales:
            (cls.root / locale).mkdir()
            for name, text in INPUTS.items():
                (cls.root / locale / name).write_text(text)
            cls.run_in(locale, 'map maze --cells 5x3 --corridor 3.5 --openings 0.25 -o maze.dia')
            cls.run_in(locale, f'run {PLAY} --red a.rules --blue b.rules --param red.wait=0.75 '
                               '--record m.replay')

    @classmethod
    def run_in(cls, locale, command, status=0, **more):
        done = subprocess.run([CLI, *shlex.split(command)], cwd=cls.root / locale, text=True,
                              env={**os.environ, **cls.locales[locale], **more},
                              capture_output=True)
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    def assert_same_files(self, *names):
        for name in names:
            self.assertEqual((self.root / 'de' / name).read_bytes(),
                             (self.root / 'C' / name).read_bytes(), name)

    def assert_same_output(self, command):
        with self.subTest(command):
            plain = self.run_in('C', command)
            self.assertRegex(plain, r'\d')
            self.assertEqual(self.run_in('de', command), plain)

    def test_people_get_german_and_decimal_commas(self):
        self.assertRegex(self.run_in('de', 'map info grid.map'), r'Größe +31,5 × 17,5 m')
        self.assertEqual(self.run_in('de', 'check a.rules'), 'a.rules: 4 Regeln, keine Fehler\n')

    def test_a_decimal_comma_is_still_refused(self):
        self.assertIn('»4,5« enthält ein Dezimalkomma; schreiben Sie 4.5', self.run_in(
            'de', 'run --map grid.map --red a.rules --blue b.rules --set speed=4,5', status=1))

    def test_maze_and_replay(self):
        self.assert_same_files('maze.dia', 'm.replay')
        self.run_in('de', 'replay verify ../C/m.replay')

    def test_maps(self):
        for name in ['maze.dia', 'grid.map', 'canyon']:
            self.assert_same_output(f'map info {name} --json')
        self.assert_same_output('map probe grid.map --at 2.5,8.25 --json')
        self.assert_same_output('map path grid.map --queries queries --radius 0.25')
        keys = [re.sub('#.*', '', self.run_in(locale, 'map heightmap canyon -o heights.png'))
                for locale in self.locales]
        self.assertEqual(*keys)
        self.assert_same_files('heights.png')

    def test_matches(self):
        self.assert_same_output('run --map grid.map --red a.rules --blue b.rules --json')
        for command in ['info --json', 'trace', 'events', 'why --bot red:1 --tick 40 --json']:
            self.assert_same_output(f'replay {command} m.replay')

    def test_experiments(self):
        for name, command in {
            'compare': 'compare a.rules b.rules --param a.wait=0.75',
            'tournament': 'tournament a.rules b.rules rusher',
            'sweep': 'sweep a.rules --vary wait --values 0.5,2.25 --against b.rules',
            'ablate': 'ablate a.rules --against b.rules',
        }.items():
            self.assert_same_output(f'{command} {BATCH} --csv {name}.csv --chart {name}-chart.csv')
            self.assert_same_files(f'{name}.csv', f'{name}-chart.csv')
            self.assert_same_output(f'merge ../C/{name}.csv --json')
        self.assert_same_output('map report maze.dia a.rules b.rules --pairs 3 --json')

    def test_charts(self):
        """Longer words move a legend's marks, so the drawings are compared in English."""
        for kind in ['states', 'timeline', 'heatmap']:
            for locale in self.locales:
                self.run_in(locale, f'chart {kind} m.replay -o {kind}.csv')
                self.run_in(locale, f'chart {kind} m.replay -o {kind}.svg', LANGUAGE='en')
            self.assert_same_files(f'{kind}.csv')
            plain, german = (shapes_in(self.root / locale / f'{kind}.svg')
                             for locale in self.locales)
            self.assertRegex(''.join(plain), r'\d\.\d')
            self.assertEqual(german, plain)


if __name__ == '__main__':
    unittest.main()
