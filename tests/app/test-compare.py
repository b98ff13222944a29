"""The Compare panel: edits, what-ifs and the other experiments."""

import csv
import json
import sqlite3
import unittest
from contextlib import closing

from harness import WindowTest

# Too timid to fetch the flag, until its threshold is lowered.
RUNNER = '''param fear = {} in 0..200
when carrying_flag then explore to own_base
when health < fear then camp
otherwise explore to flag
'''
TIMID = RUNNER.format(150)
BOLD = RUNNER.format(20)


class Compare(WindowTest):
    def start_timid(self, opponent='otherwise camp\n', view=False):
        self.write('mine.rules', TIMID)
        self.write('theirs.rules', opponent)
        self.app = self.start('crossroads', 'mine.rules', 'theirs.rules', view=view)
        self.panel = self.app.panel('Compare')

    def set_seeds(self, count):
        self.app.find('Seeds', 'spin button', self.panel).queryValue().currentValue = count

    def open_page(self, name):
        self.app.click(self.app.find(name, 'radio button', self.panel))

    def wait_for_answer(self, part):
        self.app.wait_for_text(part, self.panel)
        self.app.wait(lambda: not self.app.is_enabled('stop-comparing'), 'the end of the run')
        return self.app.wait_for_text(part, self.panel)

    def ask(self, row):
        self.app.find('Question', 'combo box', self.panel).querySelection().selectChild(row)

    def test_edits_are_compared_and_stay_listed(self):
        self.start_timid(view=True)
        self.write('mine.rules', BOLD)
        self.assertEqual(self.wait_for_answer('The edit helped'), 'The edit helped: +50.0 points')
        self.app.wait_for_text('Line 1 is now: param fear = 20 in 0..200', self.panel)

        self.write('mine.rules', TIMID)
        self.wait_for_answer('The edit hurt: -50.0 points')
        self.open_page('History')
        history = self.app.find('History', 'list box', self.panel)
        self.app.click(self.app.find('The edit helped: +50.0 points', 'label', history))
        self.app.wait_for_text('mine v2 does better than mine v1', self.panel)

        self.open_page('Heatmaps')
        self.app.find(role='chart', within=self.panel)
        self.assertEqual(self.app.state('draw-heatmap'), 'off')
        self.app.click(self.app.find('Difference', 'push button', self.panel))
        self.app.wait(lambda: self.app.state('draw-heatmap') == 'deaths', 'the heatmap')

        # A match of that run plays a version that the file no longer holds.
        self.open_page('Matches')
        cells = self.app.find('Matches', 'table', self.panel).queryTable()
        self.app.click(cells.getAccessibleAt(0, 1), times=2)
        self.app.wait(lambda: 'mine v2' in self.app.title(), 'the old match')
        editor = self.app.panel('Editor')
        self.app.wait_for_text('The match and its figures are those of mine v2', editor)
        self.app.click(self.app.find('Play This Text', 'push button', editor))
        self.app.wait(lambda: 'mine v3' in self.app.title(), 'the file to play')

    def test_agrees_with_the_command(self):
        self.app = self.start('crossroads', 'rusher', 'hunter')
        self.panel = self.app.panel('Compare')
        self.set_seeds(10)
        self.app.key('F5')
        self.wait_for_answer('95% interval')
        self.open_page('Matches')
        self.app.click(self.app.find('Save the matches', within=self.panel))
        self.app.choose_file('matches.csv')
        self.app.wait((self.folder / 'matches.csv').exists, 'the matches')

        expected = json.loads(self.cli('compare', 'rusher', 'hunter', '--map', 'crossroads',
                                       '--pairs', 10, '--json'))
        merged = json.loads(self.cli('merge', 'matches.csv', '--json'))
        self.assertEqual(merged['interval'], expected['interval'])

        self.app.click(self.app.find('Export the result', within=self.panel))
        self.app.click(self.app.find('Save…', within=self.app.find('Export Chart', 'dialog')))
        self.app.choose_file('result.csv')
        self.app.wait((self.folder / 'result.csv').exists, 'the data')
        with (self.folder / 'result.csv').open() as data:
            self.assertAlmostEqual(float(next(csv.DictReader(data))['value']), expected['score'])

    def test_stopping_keeps_the_findings(self):
        self.start_timid(BOLD)
        self.set_seeds(1000000)
        self.app.key('F5')
        self.app.wait_for_text('theirs is better', self.panel)
        self.app.click(self.app.find('Stop', 'push button', self.panel))
        self.wait_for_answer('theirs beats mine')

        # One is deleted, and the next is kept although the window closes in the middle of it.
        self.open_page('History')
        for name in 'Delete Experiment', 'Undo Deletion', 'Delete Experiment':
            self.app.click(self.app.find(name, 'push button', self.panel))
        self.app.find('Undo Deletion', 'push button', self.panel)
        self.app.key('F5')
        self.app.wait_for_text('Played ', self.panel)
        self.app.wait(lambda: self.app.is_enabled('export-results'), 'its first findings')
        self.assertEqual(self.count_experiments(), 0)
        self.app.quit()
        self.assertEqual(self.count_experiments(), 1)

    def count_experiments(self):
        with closing(sqlite3.connect(self.folder / '.data/vantage/default.study')) as study:
            return len(study.execute("SELECT 1 FROM entries WHERE kind = 'experiment'").fetchall())

    def test_what_if_takes_an_edit_and_refuses_an_error(self):
        self.start_timid()
        self.app.key('shift+F5')
        self.app.wait_for_text('mine.rules has not been edited', self.panel)

        self.write('mine.rules', BOLD)
        self.wait_for_answer('The edit helped')
        self.app.activate('seek', '40')
        self.app.key('shift+F5')
        self.app.wait_for_text('What if the edit of mine v2 took over at 2.0 s', self.panel)
        self.wait_for_answer('The edit helped: +50.0 points')

        self.app.click(self.app.find(role='text', within=self.app.panel('Editor')))
        self.app.key('ctrl+End')
        self.app.type('when helth')
        self.app.key('shift+F5')
        self.app.wait_for_text('mine.rules:5:6', self.panel)
        self.ask(2)
        self.app.wait(lambda: not any('helth' in text for text in self.app.texts(self.panel)),
                      'the refusal to go')
        self.app.activate('save-rules')

    def test_other_experiments(self):
        self.cli('run', '--map', 'crossroads', '--red', self.write('mine.rules', TIMID), '--blue',
                 'rusher', '--set', 'time_limit=10', '--record', 'short.replay')
        self.app = self.start('short.replay')
        self.panel = self.app.panel('Compare')
        for row, title in ((3, 'Sweep of fear in mine'), (4, 'Ablation of mine'),
                           (2, 'Tournament'), (5, 'Map report on crossroads')):
            self.ask(row)
            self.set_seeds(2)
            self.app.key('F5')
            self.app.wait(lambda: any(chart.name.startswith(title) for chart in
                                      self.app.find_all(None, 'chart', self.panel)), title)
            self.app.wait(lambda: not self.app.is_enabled('stop-comparing'), 'the end of the run')
            self.open_page('Set-up')


if __name__ == '__main__':
    unittest.main()
