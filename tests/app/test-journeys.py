"""The analyst's three journeys, with real keys and clicks."""

import json
import subprocess
import unittest

from harness import WindowTest, box_of, has_state


RUNNER = '''param fear = {} in 0..200
when carrying_flag then explore to own_base
when health < fear then camp
otherwise explore to flag
'''


class Journeys(WindowTest):
    def test_from_an_edit_to_the_line(self):
        self.write('mine.rules', RUNNER.format(150))
        self.write('theirs.rules', RUNNER.format(20))
        app = self.start('crossroads', 'mine.rules', 'theirs.rules')
        app.activate('task', "'edit'")
        app.click(app.find('Compare', 'page tab'))
        panel = app.find('Compare', 'panel')
        app.enter('Seeds', 10)
        app.click(app.find('Rule text', 'text'))
        app.key('ctrl+Home', *['Right'] * len('param fear = 1'), 'Delete', '2', 'ctrl+s')
        app.wait(lambda: app.is_enabled('export-results') and not app.is_enabled('stop-comparing'),
                 'the end of the run')
        app.wait_for_text('No clear change', panel)
        app.wait_for_text('Line 1 is now: param fear = 120 in 0..200', panel)

        app.click(app.find('Matches', 'radio button', panel))
        matches = app.find('Matches', 'table', panel)
        app.click(app.find('Side', 'table column header', matches))
        app.click(app.find('Side', 'table column header', matches))
        cells = matches.queryTable()
        app.wait(lambda: cells.getAccessibleAt(0, 3).name == 'Blue', 'the sorting')
        row = next(row for row in range(4) if cells.getAccessibleAt(row, 2).name == 'mine v2')
        self.assertEqual(cells.getAccessibleAt(row, 1).name, 'Lost')
        app.click(cells.getAccessibleAt(row, 1), times=2)
        app.wait_for_title('theirs vs mine v2')

        app.activate('seek', '40')
        app.click(app.find('Blue 2', within=app.find('Blue Bots', 'table')))
        why = app.find('Why', 'list box')
        app.wait_for_text('120', why)
        app.click(app.find('Line 3', within=why))
        view = app.find('Rule text', 'text')
        text = view.queryText()
        app.wait(lambda: text.getText(0, text.caretOffset).count('\n') == 2
                 and has_state(view, 'focused'), 'the line')
        self.assertIn('fear = 120', text.getText(0, -1))

    def test_side_by_side(self):
        rules = 'when time > {} and bot_number = 2 then sneak\notherwise explore to flag\n'
        self.write('early.rules', rules.format(3))
        self.write('late.rules', '# Its lines have other numbers.\n' + rules.format(5))
        app = self.start('early.rules', 'rusher', view=True)
        app.export_states('one.png')

        app.choose('Side by Side', 'Other File…')
        app.choose_file('late.rules')
        app.wait(lambda: app.is_enabled('go-to-divergence'), 'the divergence')
        app.activate('seek', '0')
        app.click(app.find('First Difference', 'push button'))
        app.wait(lambda: app.playhead().currentValue > 0, 'the jump')
        self.assertAlmostEqual(app.playhead().currentValue, 3 * 20 + 1, delta=1)

        self.assertEqual(len(list(app.find_all('3D view'))), 2)
        bots = app.find('Red Bots', 'table')
        self.assertTrue(has_state(app.find('Red 2', within=bots), 'selected'))
        self.assertNotIn('sneak', app.texts(bots))
        app.click(app.find('View A', 'radio button'))
        app.wait(lambda: 'sneak' in app.texts(bots), 'the first match')
        app.wait_for_text('In view B: otherwise explore to flag', app.find('Inspector', 'panel'))

        app.panel('States')
        app.export_states('both.png')
        app.export_states('both.csv')
        self.assertEqual(subprocess.check_output(['identify', '-format', '%m', 'both.png'],
                                                 cwd=self.folder), b'PNG')
        self.assertNotEqual((self.folder / 'both.png').read_bytes(),
                            (self.folder / 'one.png').read_bytes())
        data = (self.folder / 'both.csv').read_text()
        self.assertIn('early', data)
        self.assertIn('late', data)

        app.click(app.find('Close Second View', 'push button'))
        app.wait(lambda: len(list(app.find_all('3D view'))) == 1, 'one view')

    def test_maze_replay_and_layout(self):
        app = self.start(view=True)
        app.choose('Open', 'Generate Maze…')
        app.click(app.find('Play', 'push button', app.find(role='dialog')))
        app.wait(lambda: 'maze' in app.find('Map', 'toggle button').description, 'the maze')
        app.wait(lambda: app.playhead().currentValue > 0, 'it to play')
        app.activate('seek', '0')
        app.wait(lambda: app.is_enabled('save-replay'), 'the whole match')
        app.choose('Main Menu', 'Save Replay…')
        app.choose_file('maze')
        app.wait((self.folder / 'maze.replay').exists, 'the replay')
        ticks = json.loads(self.cli('replay', 'info', 'maze.replay', '--json'))['ticks']
        self.assertEqual(app.playhead().maximumValue, ticks)

        x, y, width, _ = app.settled_box(app.find('Teams', 'panel'))
        app.drag((x + width, y + 20), (x + width + 80, y + 20))
        app.wait(lambda: box_of(app.find('Teams', 'panel'))[2] > width + 40, 'a wider dock')
        app.choose('Main Menu', 'Panels', 'Minimap')
        app.choose('Overlays', 'Quality', 'Shadows')
        app.wait(lambda: not app.state('draw-shadows'), 'the option')
        app.choose('Main Menu', 'Panels', 'Move', 'Events', 'Own Window')
        app.find('Events', 'frame')
        width = app.settled_box(app.find('Teams', 'panel'))[2]
        app.quit()

        app = self.start()
        app.wait(lambda: abs(box_of(app.find('Teams', 'panel'))[2] - width) <= 1, 'the width')
        app.find('Events', 'panel', app.find('Events', 'frame'))
        self.assertFalse(any(app.find_all('Minimap', 'panel')))
        self.assertFalse(app.state('draw-shadows'))
        app.choose('Open', 'maze.replay')
        app.wait(lambda: 'maze' in app.find('Map', 'toggle button').description, 'the replay')
        app.wait(lambda: app.playhead().maximumValue == ticks, 'the whole replay')

        app.choose('Main Menu', 'Reset Preferences')
        app.find('Minimap', 'panel')
        app.wait(lambda: not any(app.find_all('Events', 'frame')), 'the panel to dock')
        self.assertTrue(app.state('draw-shadows'))


if __name__ == '__main__':
    unittest.main()
