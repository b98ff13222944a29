"""Suggest and Tune in the editor; leagues and worth beside Compare."""

import os
import shutil
import sqlite3
import unittest
from contextlib import closing

from harness import WindowTest, has_state, text_of

RUN = 'when carrying_flag then explore to own_base\notherwise explore to flag\n'
SLOW = 'param wait = 28 in 0..30\nwhen time < wait then sneak to here\n' + RUN
SHY = 'when time < 15 then sneak to here\n' + RUN
IDLE = 'otherwise camp\n'
FIELD = 'type octile\nheight 12\nwidth 30\nmap\n' + ('.' * 30 + '\n') * 12
READ_SEARCH = "SELECT title, answer, contents FROM entries WHERE kind = 'search'"
WRITE_SEARCH = "UPDATE entries SET title = ?, answer = ?, contents = ? WHERE kind = 'search'"


class CoachTest(WindowTest):
    def open(self, rules, foe='when time < 4 then sneak to here\n' + RUN, limit='time_limit=20'):
        """The replay brings settings with which a match is over in a moment."""
        self.write('field.map', FIELD)
        self.write('mine.rules', rules)
        self.write('foe.rules', foe)
        self.cli('run', '--map', 'field.map', '--red', 'mine.rules', '--blue', 'foe.rules',
                 '--set', f'bots=1 damage=0 {limit}', '--record', 'duel.replay')
        return self.start('duel.replay')

    def discard(self, app):
        app.key('ctrl+q')
        app.click(app.find('Discard', 'push button'))
        app.wait(lambda: app.process.poll() is not None, 'the program to end')

    def test_tune_applies_to_text_that_has_changed(self):
        app = self.open(SLOW)
        editor = app.panel('Editor')
        view = app.find('Rule text', within=editor)
        app.key('shift+F7')
        found = app.find('Suggestions', 'panel')
        app.click(view)
        app.key('ctrl+End')
        app.type('# mine')
        app.wait_for_text('− param wait = 28 in 0..30', found)
        number = app.wait_for_text('+ param wait', found).split()[4]

        app.click(app.find('Apply', 'push button'))
        app.wait(lambda: text_of(view) == SLOW.replace('28', number) + '# mine', 'the edit')
        self.assertFalse(has_state(app.find('Applied', 'push button'), 'sensitive'))
        app.wait(lambda: has_state(view, 'focused'), 'the focus')
        app.key('ctrl+z')
        app.wait(lambda: text_of(view) == SLOW + '# mine', 'one undo')

        # Once it is saved, Watch keeps the file in the first view.
        app.click(app.find('Apply', 'push button'))
        app.wait(lambda: has_state(view, 'focused'), 'the focus')
        app.key('ctrl+s')
        app.choose_file(self.folder / 'tuned.rules')
        app.wait_for_title('tuned vs foe (replay)')
        app.click(app.find('Watch', 'push button', found))
        app.wait_for_text('View B: mine', editor)

    def test_suggest_and_watch(self):
        app = self.open(SHY)
        editor = app.panel('Editor')
        app.activate('tune')
        found = app.find('Suggestions', 'panel')
        app.wait_for_text('no parameter with a range', found)

        app.key('F7')
        app.wait_for_text(' points', found)
        app.activate('stop-suggesting')
        app.find('Again', 'push button', found)
        app.click(app.find('Watch', 'push button'))
        app.wait_for_text('In view A: ', app.panel('Inspector'))
        app.wait(lambda: app.is_enabled('go-to-divergence'), 'two matches')

        app.click(app.find('Apply', 'push button'))
        app.wait(lambda: text_of(app.find('Rule text', within=editor)) != SHY, 'the edit')
        app.find('Applied', 'push button')
        self.discard(app)

    def ask(self, sql, *values):
        with closing(sqlite3.connect(self.folder / '.data/vantage/default.study', 60)) as study:
            with study:
                return study.execute(sql, values).fetchall()

    def checkpoints(self):
        return list(self.folder.glob('.state/vantage/searches/' + '?' * 64))

    def share_one_core(self):
        """So that a search cannot run to its end while the test waits for its turn."""
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {min(cores)})
        self.addCleanup(os.sched_setaffinity, 0, cores)

    def delete(self, app, panel):
        app.click(app.find('Delete…', 'push button', panel))
        app.click(app.find('Delete', 'push button', app.find(role='alert')))
        self.assertEqual((self.ask(READ_SEARCH), self.checkpoints()), ([], []))

    def test_a_league_outlasts_quitting_and_errors_and_is_kept_when_stopped(self):
        self.share_one_core()
        app = self.open(SLOW)
        coach = app.panel('Coach')
        app.enter('Matches', 100_000)
        app.click(app.find('Run', 'push button', coach))
        app.wait(self.checkpoints, 'the first round')
        app.quit()
        [unfinished] = self.ask(READ_SEARCH)

        # On another map, so that the league's must be read from the study, where it is missing.
        app = self.start('meadow')
        coach = app.panel('Coach')
        app.wait_for_text('Unfinished: a league on field\nIt was cut short.\nIt can go on', coach)
        maps = self.ask('SELECT * FROM maps')
        self.ask('DELETE FROM maps')
        app.click(app.find('Resume', 'push button', coach))
        self.assertIn('It can go on from its last round', app.wait_for_text('An error', coach))
        for row in maps:
            self.ask('INSERT OR IGNORE INTO maps VALUES (?, ?)', *row)
        app.click(app.find('Resume', 'push button', coach))
        app.click(app.find('Stop', 'push button', coach))
        app.find('foe', 'push button', coach)
        [page] = self.folder.rglob('searches/league-*/report.html')
        self.assertEqual((page.parent / 'mine.rules').read_text(), SLOW)
        app.process.kill()
        app.process.wait()

        # As if another window finished it while this one offers to delete it, or to resume it.
        [finished] = self.ask(READ_SEARCH)
        self.ask(WRITE_SEARCH, *unfinished)
        app = self.start()
        coach = app.panel('Coach')
        app.click(app.find('Delete…', 'push button', coach))
        self.ask(WRITE_SEARCH, *finished)
        app.click(app.find('Delete', 'push button', app.find(role='alert')))
        self.assertEqual(self.ask(READ_SEARCH), [finished])
        app.quit()

        self.ask(WRITE_SEARCH, *unfinished)
        shutil.rmtree(page.parent)
        app = self.start()
        coach = app.panel('Coach')
        app.find('Earlier searches', 'combo box').querySelection().selectChild(1)
        resume = app.find('Resume', 'push button', coach)
        self.ask(WRITE_SEARCH, *finished)
        app.click(resume)
        self.assertFalse(app.is_enabled('stop-breeding'))
        app.find('foe', 'push button', coach)
        app.find(role='chart', within=coach)
        self.assertEqual((page.parent / 'mine.rules').read_text(), SLOW)

        self.delete(app, coach)
        self.assertTrue(page.exists())

    def test_a_tuning_outlasts_a_kill_and_another_search(self):
        self.share_one_core()
        app = self.open('param wait = 5 in 0..9\nwhen time < wait then sneak to here\n' + IDLE,
                        IDLE, 'time_limit=200')
        app.activate('tune')
        app.activate('tune')  # which is under way, and so leaves no second one below
        app.wait(self.checkpoints, 'the first round')
        app.click(app.find('Rule text', within=app.panel('Editor')))
        app.type('typo ')
        app.key('shift+F7')
        app.wait_for_text('Mend the errors in the text first')
        app.process.kill()
        app.process.wait()

        app = self.start()
        found = app.panel('Suggestions')
        app.wait_for_text('tuning mine against foe on field\nIt was cut short.\nIt can go', found)
        app.click(app.find('Resume', 'push button', found))
        app.activate('stop-suggesting')
        app.wait_for_text('No better numbers', found)
        self.assertEqual([row[0] for row in self.ask(READ_SEARCH)] + self.checkpoints(),
                         ['Tune: mine against foe on field'])

    def test_suggestions_outlast_a_kill(self):
        app = self.open(SLOW)
        app.activate('tune')
        gain = app.wait_for_text('The gain’s 95% interval', app.find('Suggestions', 'panel'))
        app.process.kill()
        app.process.wait()

        app = self.start()
        app.wait_for_text(gain, app.panel('Suggestions'))
        app.panel('Coach')
        app.find('Earlier searches', 'combo box').querySelection().selectChild(1)
        app.wait_for_workers()
        app.click(app.find('Apply', 'push button'))
        app.find('Applied', 'push button')
        self.delete(app, app.find('Suggestions', 'panel'))
        self.discard(app)

    def test_worth(self):
        app = self.open(RUN)
        coach = app.panel('Coach')
        app.find('Search', 'combo box', coach).querySelection().selectChild(1)
        words = app.find('Words', 'text', coach).queryEditableText()
        words.setTextContents('widht')
        app.activate('breed')
        app.wait_for_text('did you mean “width”?', coach)

        words.setTextContents('flee')
        app.enter('Matches', 6000)
        app.activate('breed')
        app.find('without-2', 'push button', coach)
        self.assertTrue(any(self.folder.rglob('searches/worth-*/with-1.rules')))


if __name__ == '__main__':
    unittest.main()
