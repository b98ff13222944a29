"""The rule editor and the Inspector."""

import json
import unittest

from harness import WindowTest, has_state, text_of

MINE = '''# Bot 1 waits while the others fetch the flag.
param waiters = 1 in 0..4
when carrying_flag then explore to own_base
when health < 30 and under_fire then flee for 3 s
when bot_number <= waiters then camp
otherwise explore to flag
'''


class EditorTest(WindowTest):
    def test_from_bot_to_rule_and_back(self):
        path = self.write('mine.rules', MINE)
        self.write('still.rules', 'otherwise camp\n')
        app = self.start('crossroads', 'mine.rules', 'still.rules')
        app.activate('seek', '30')
        editor, inspector = app.panel('Editor'), app.panel('Inspector')
        view = app.find('Rule text', within=editor)

        app.click(app.find('Inspected bot', 'toggle button'))
        app.click(app.find('Red 1', within=app.find('All bots', 'table')))
        app.wait_for_text('“health < 30” is false: health = 100', inspector)
        app.wait_for_text('in force: bot_number = 1, waiters = 1', inspector)
        app.click(app.find('Line 5', within=inspector))
        app.wait(lambda: view.queryText().caretOffset == MINE.index('when bot_'), 'the line')
        app.wait(lambda: has_state(view, 'focused'), 'the focus')

        app.type('when helth > 0 then sneak')
        app.key('Return')
        app.wait_for_text('did you mean “health”?', editor)
        app.click(app.find('Fix', within=editor))
        app.wait_for_text('No errors', editor)
        app.key('ctrl+s')
        # The comparison that this starts takes the Inspector's place.
        app.wait(lambda: app.is_enabled('export-results'), 'the comparison')
        app.wait_for_text('in force: health = 100', app.panel('Inspector'))
        self.assertIn('\nwhen health > 0 then sneak\nwhen bot_', path.read_text())
        self.assertEqual(app.playhead().currentValue, 30)

        path.write_text(MINE)
        app.wait(lambda: text_of(view) == MINE, 'the reload')

    def test_unsaved_text_is_kept(self):
        app = self.start('crossroads', 'rusher', 'rusher')
        editor = app.panel('Editor')
        view = app.find('Rule text', within=editor)
        app.click(view)
        app.key('ctrl+a')
        app.type('when enemies_vis')
        app.wait_for_text('enemies_visible  ')
        app.wait_for_workers()
        app.key('Return')
        app.type(' > 0 then camp')
        app.wait_for_text('This is a copy', editor)

        app.key('ctrl+q')
        app.click(app.find('Cancel', 'push button'))
        app.wait(lambda: has_state(view, 'focused'), 'the question to go')
        app.key('ctrl+s')
        app.choose_file('copy.rules')
        app.wait_for_text('Red: copy', editor)
        app.wait_for_text('Blue: rusher', editor)
        self.assertTrue(json.loads(self.cli('check', 'copy.rules', '--json'))['ok'])
        self.assertEqual(text_of(view), 'when enemies_visible > 0 then camp')

        app.click(view)
        app.type(' # mine')
        app.wait_for_text('# mine', editor)
        app.wait_for_text('Save to play', editor)
        self.write('copy.rules', 'otherwise sneak\n')
        reload = app.find('Reload', 'push button')
        self.assertIn('# mine', text_of(view))
        app.click(reload)
        app.wait(lambda: text_of(view) == 'otherwise sneak\n', 'the reload')

    def test_unsaved_text_outlasts_the_program(self):
        path = self.write('mine.rules', MINE)
        app = self.start('crossroads', 'mine.rules')
        app.click(app.find('Rule text', within=app.panel('Editor')))
        app.key('ctrl+End')
        app.type('# kept')
        app.wait_for_text('# kept')
        app.process.terminate()
        app.process.wait()

        app = self.start('crossroads', 'mine.rules')
        app.wait_for_text('Unsaved changes from the last run are back: mine.rules')
        app.wait_for_text(MINE + '# kept')
        path.write_text('otherwise camp\n')
        app.activate('save-rules')
        question = app.find(role='alert')
        self.assertEqual(path.read_text(), 'otherwise camp\n')
        app.click(app.find('Replace', 'push button', question))
        app.wait(lambda: path.read_text() == MINE + '# kept', 'the save')
        app.wait(lambda: not any('the last run' in text for text in app.texts()), 'the bar to go')

    def test_new_file_with_find_and_replace(self):
        app = self.start()
        app.key('ctrl+n')
        app.wait_for_text('Red: untitled')
        view = app.find('Rule text', within=app.panel('Editor'))
        app.key('ctrl+h')
        sought = app.find('Find', 'text')
        app.wait(lambda: has_state(sought, 'focused'), 'the find bar')
        app.type('EXPLORE')
        app.wait_for_text('2 found')
        app.click(app.find('Replace with', 'text'))
        app.type('sneak')
        app.click(app.find('Replace All', 'push button'))
        app.wait(lambda: text_of(view).count('sneak') == 2, 'the replacement')
        app.key('ctrl+shift+s')
        app.choose_file('new.rules')
        app.wait_for_text('Red: new')
        self.assertEqual((self.folder / 'new.rules').read_text(), text_of(view))


if __name__ == '__main__':
    unittest.main()
