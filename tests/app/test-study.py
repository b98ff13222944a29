"""Studies: a day's work outlasts kills, and goes to a colleague in one file."""

import shutil
import sqlite3
import unittest
from contextlib import closing
from pathlib import Path

from harness import WindowTest, has_state

RUNNER = '''param fear = {} in 0..200
when carrying_flag then explore to own_base
when health < fear then camp
otherwise explore to flag
'''
SAMPLE = Path(__file__).parent.parent / 'stored' / 'version-1.study'


class Study(WindowTest):
    def ask(self, sql):
        with closing(sqlite3.connect(self.folder / '.data/vantage/default.study')) as study:
            return study.execute(sql).fetchall()

    def verdict(self, app, part):
        panel = app.panel('Compare')
        app.wait_for_text(part, panel)
        app.wait(lambda: not app.is_enabled('stop-comparing'), 'the end of the run')
        return app.wait_for_text(part, panel)

    def kill_and_restart(self, app):
        app.process.kill()
        app.process.wait()
        return self.start(paused=False)

    def press(self, app, name, role='push button'):
        app.click(app.find(name, role, app.panel('Versions')))

    def select_version(self, app, name):
        app.click(app.find(name, 'table cell', app.panel('Versions')))

    def test_two_kills_lose_nothing(self):
        self.write('mine.rules', RUNNER.format(150))
        self.write('theirs.rules', 'otherwise camp\n')
        app = self.start('canyon', 'mine.rules', 'theirs.rules')
        app.wait_for_rest(10)  # where the window was left is no work, and is kept a moment later
        self.write('mine.rules', RUNNER.format(20))
        helped = self.verdict(app, 'The edit helped')

        app = self.kill_and_restart(app)
        app.wait_for_title('mine v2 vs theirs')
        self.assertEqual(self.verdict(app, 'The edit helped'), helped)
        app.wait_for_text('Line 1 is now: param fear = 20 in 0..200')
        self.select_version(app, 'v1')
        self.press(app, 'Baseline', 'toggle button')
        self.press(app, 'Note')
        app.type('timid <one>')
        app.click(app.find('Difference', 'text'))
        app.find('timid <one>', 'table cell')

        # Judged against the baseline, which is as timid; the version before was bold.
        self.write('mine.rules', RUNNER.format(140).replace('own_base', 'own_base via wide'))
        self.verdict(app, 'No clear change')
        app.wait_for_text('Since version 1:\nLine 1 is now: param fear = 140 in 0..200\nLine 2 is')
        app.activate('new-seed')
        app.wait(lambda: app.wait_for_text('canyon, seed') != 'canyon, seed 1', 'another seed')
        app.activate('seek', '60')
        seed = app.wait_for_text('canyon, seed')
        app.click(app.find('Blue 2', within=app.find('Blue Bots', 'table')))
        app.wait(lambda: has_state(app.find('Blue 2', 'table cell'), 'selected'), 'the selection')
        app.wait_for_rest()

        app = self.kill_and_restart(app)
        app.wait_for_title('mine v3 vs theirs')
        app.wait_for_text(seed)
        self.assertEqual(app.playhead().currentValue, 60)
        self.assertTrue(has_state(app.find('Blue 2', 'table cell'), 'selected'))
        self.verdict(app, 'No clear change')
        app.click(app.find('History', 'radio button'))
        app.click(app.find(helped, 'label', app.find('History', 'list box')))
        app.wait_for_text('mine v2 does better than mine v1')

        self.select_version(app, 'v1, baseline')
        app.click(app.find('Difference', 'text'))
        app.send('keydown', 'ctrl')
        self.select_version(app, 'v3')
        app.send('keyup', 'ctrl')
        app.wait_for_text('From v1 to v3')
        self.select_version(app, 'v2')
        app.wait_for_text('− param fear = 150 in 0..200\n  1 + param fear = 20 in 0..200')
        self.press(app, 'Restore')
        app.wait_for_title('mine v4 vs theirs')
        self.assertEqual((self.folder / 'mine.rules').read_text(), RUNNER.format(20))
        self.assertEqual(self.verdict(app, 'The edit helped'), helped)
        self.assertEqual(self.ask("SELECT number, note FROM versions WHERE note != ''"),
                         [(1, 'timid <one>'), (4, 'Restored from v2')])

    def test_a_colleague_needs_only_the_study(self):
        self.cli('map', 'maze', '--cells', '4x3', '-o', 'yard.dia')
        self.write('mine.rules', RUNNER.format(150))
        self.write('theirs.rules', 'otherwise camp\n')
        app = self.start('yard.dia', 'mine.rules', 'theirs.rules')
        self.write('mine.rules', RUNNER.format(20))
        helped = self.verdict(app, 'The edit helped')
        self.select_version(app, 'v1')
        self.press(app, 'Baseline', 'toggle button')
        self.press(app, 'Scores', 'radio button')
        self.press(app, 'Opponents and Maps…')
        dialog = app.find('Opponents and Maps', 'dialog')
        app.find('Seeds', 'spin button', dialog).queryValue().currentValue = 6
        app.click(app.find('Score', 'push button', dialog))
        app.wait(lambda: self.ask("SELECT count(*) FROM entries WHERE kind = 'points'") == [(2,)],
                 'the scores')
        app.activate('save-study-as')
        app.choose_file('ours')
        app.wait((self.folder / 'ours.study').exists, 'the copy')
        app.quit()

        for name in 'yard.dia', 'mine.rules', 'theirs.rules':
            (self.folder / name).unlink()
        shutil.rmtree(self.folder / '.data')
        self.check_handed_over(self.start('ours.study'), helped)

    def check_handed_over(self, app, verdict):
        app.wait_for_title('mine v2 vs theirs')
        app.wait_for_text('yard, seed 1 · ours.study')
        self.verdict(app, verdict)
        app.click(app.find('Matches', 'radio button', app.panel('Compare')))
        app.wait_for_text('48 matches')
        self.press(app, 'Scores', 'radio button')
        app.wait_for_text('Against theirs; on yard; 6 seeds')
        app.find('v1, baseline', 'table cell')
        app.find('50.0%', 'table cell')
        app.find(role='chart', within=app.panel('Versions'))

    def test_format_1_opens(self):
        shutil.copy(SAMPLE, self.folder)
        app = self.start(SAMPLE.name)
        app.wait_for_text('mine v2 does better than mine v1', app.panel('Compare'))
        app.find('v1, baseline', 'table cell', app.panel('Versions'))
        app.wait_for_title('mine v2 vs theirs')

    def test_a_damaged_study_is_left_alone(self):
        damaged = SAMPLE.read_bytes()[:20000]
        own = self.folder / '.data/vantage/default.study'
        own.parent.mkdir(parents=True)
        for path in own, self.folder / 'cut.study':
            path.write_bytes(damaged)
        app = self.start('cut.study')
        self.assertIn('default.study: the study is damaged',
                      app.wait_for_text('cut.study: the study is damaged'))
        app.quit()
        self.assertEqual([own.read_bytes(), (self.folder / 'cut.study').read_bytes()],
                         [damaged, damaged])


if __name__ == '__main__':
    unittest.main()
