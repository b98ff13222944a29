"""The tasks and their layouts, four files side by side, and the game as the panels tell it."""

import csv
import io
import os
import subprocess
import unittest

from harness import Workbench, WindowTest, box_of, has_state, text_of

TASKS = ('Watch', 'Edit', 'Compare', 'Map')
SITTER = 'otherwise camp\n'
SWITCHER = 'when time > {} and bot_number = 2 then sneak\notherwise camp\n'
FIGHTER = '''when carrying_flag then explore to own_base
when enemies_visible > 0 then attack
otherwise explore to flag
'''

# As release 1.0.0 stored it, with Events in a window of its own and the Minimap hidden.
RELEASED_PREFERENCES = '''[org/vantage/Vantage/window]
size=(1300, 700)
layout=([0.59, 0.265, 0.565, 0.655, 0.64, 0.3, 1.0], [(40, 40, 400, 300)], [\
('rules', uint32 0, true, true), ('teams', 1, true, true), ('minimap', 2, false, true), \
('inspector', 3, true, false), ('compare', 3, true, true), ('states', 4, true, true), \
('editor', 5, true, true), ('timeline', 6, true, true), ('events', 7, true, true)])
'''


def shows(app, panel):
    return any(app.find_all(panel, 'panel'))


def enter(app, task):
    app.click(app.find(task, within=app.find('Tasks', 'panel')))
    app.wait(lambda: app.state('task') == task.lower(), f'the task {task}')


def choose(app, menu, index):
    app.find(menu, 'combo box').querySelection().selectChild(index)


class Tasks(WindowTest):
    def test_each_keeps_its_layout(self):
        app = self.start()
        self.assertEqual((app.state('task'), shows(app, 'Editor')), ('watch', False))
        app.activate('panel-minimap')
        app.key('alt+5')
        app.find('Editor', 'panel')
        self.assertEqual(app.state('task'), 'edit')
        app.activate('move-panel', "('events', uint32 99)")
        app.find('Events', 'frame')
        app.activate('task', "'compare'")
        app.wait(lambda: not any(app.find_all('Events', 'frame')), 'its window to close')
        app.quit()

        app = self.start()
        self.assertEqual(app.state('task'), 'compare')
        enter(app, 'Watch')
        self.assertFalse(app.state('panel-minimap'))
        enter(app, 'Edit')
        app.find('Events', 'panel', app.find('Events', 'frame'))

    def test_released_layout_is_that_of_edit(self):
        self.prefer(RELEASED_PREFERENCES)
        app = self.start()
        self.assertEqual(app.state('task'), 'edit')
        app.find('Events', 'panel', app.find('Events', 'frame'))
        for panel in ('Compare', 'States', 'Editor'):
            app.find(panel, 'panel')
        self.assertFalse(app.state('panel-minimap'))
        app.wait(lambda: abs(box_of(app.find('Teams', 'panel'))[2] - 0.3 * 1300) <= 10, 'the width')

    def test_saving_keeps_the_inspector(self):
        rules = self.write('mine.rules', SWITCHER.format(1))
        app = self.start('crossroads', rules, self.write('sitter.rules', SITTER))
        enter(app, 'Edit')
        app.click(app.find('Red 2', within=app.find('Red Bots', 'table')))
        app.find('Inspector', 'panel')
        rules.write_text(SWITCHER.format(2) + 'when time > 5 then camp at "nort rod"\n')
        app.wait_for_text('nort rod', app.find(role='info bar'))
        rules.write_text(SWITCHER.format(2))
        details = app.find('Details', 'push button', app.find('Editor', 'panel'))
        app.activate('stop-comparing')
        self.assertTrue(shows(app, 'Inspector'))
        app.click(details)
        app.find('Compare', 'panel')

    def test_no_panel_is_cut_off_on_a_small_screen(self):
        self.prefer('[org/vantage/Vantage/window]\nsize=(1366, 690)\n')
        app = self.start()

        def list_cut_panels():
            panels = [node for tab in app.find_all(role='page tab') if has_state(tab, 'selected')
                      for node in app.find_all(tab.name, 'panel', tab)]
            return [panel.name for panel in panels
                    if any(whole > shown for whole, shown
                           in zip(box_of(panel)[2:], box_of(panel.parent.parent)[2:]))]

        for task in TASKS:
            enter(app, task)
            app.settled_box(app.find('Tasks', 'panel'))
            app.wait(lambda: not list_cut_panels(), f'whole panels in {task}')

    def test_window_fits_a_screen_with_no_manager(self):
        with subprocess.Popen(['Xvfb', '-displayfd', '1', '-screen', '0', '1600x900x24',
                               '-nolisten', 'tcp'], stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, text=True) as server:
            display = ':' + server.stdout.readline().strip()
            app = Workbench(self.folder, DISPLAY=display, NO_AT_BRIDGE='1', GDK_GL='disable')
            try:
                lines = app.wait(lambda: subprocess.run(
                    ['xdotool', 'search', '--onlyvisible', '--name', ' vs ', 'getwindowgeometry',
                     '--shell'], env={**os.environ, 'DISPLAY': display}, capture_output=True,
                    text=True).stdout.split(), 'the window')
            finally:
                app.process.kill()
                app.process.wait()
                server.terminate()
        box = {name: int(value) for name, value in (line.split('=') for line in lines)}
        self.assertLessEqual(box['X'] + box['WIDTH'], 1600)
        self.assertLessEqual(box['Y'] + box['HEIGHT'], 900)
        self.assertGreater(box['HEIGHT'], 800)


class SideBySide(WindowTest):
    def start_four(self, view=False):
        files = [self.write(f'after{time}.rules', SWITCHER.format(time)) for time in (9, 2, 4, 6)]
        self.cli('run', '--map', 'crossroads', '--red', files[0], '--blue',
                 self.write('sitter.rules', SITTER), '--set', 'time_limit=8', '--record',
                 'm.replay')
        app = self.start('m.replay', view=view)
        app.wait_for_workers()
        for count, file in enumerate(files[1:], 2):
            app.activate('choose', f"('next', '{file}')")
            app.wait(lambda: len(list(app.find_all('3D view'))) == count, 'one more view')
        app.wait(lambda: app.is_enabled('go-to-divergence'), 'the matches')
        return app

    def test_differences_selection_and_pictures(self):
        app = self.start_four(view=True)
        app.activate('seek', '0')
        for view, seconds in (('B', 2), ('C', 4), ('D', 6), ('B', 2)):
            app.activate('go-to-divergence')
            app.wait(lambda: abs(app.playhead().currentValue - 20 * seconds - 1) <= 1, 'the jump')
            self.assertTrue(has_state(app.find(f'View {view}', 'radio button'), 'checked'))

        bots = app.find('Red Bots', 'table')
        app.click(max(app.find_all('3D view'), key=box_of), 0.97, 0.03)
        app.wait(lambda: has_state(app.find('View D', 'radio button'), 'checked'), 'view D')
        self.assertTrue(has_state(app.find('Red 2', within=bots), 'selected'))
        app.wait(lambda: has_state(app.find('Follow', 'toggle button'), 'checked'), 'following')

        # Views that change their shape have not been steered, so the following goes on.
        for _ in range(2):
            before = box_of(app.find('3D view'))
            app.key('F9')
            app.wait(lambda: box_of(app.find('3D view')) != before, 'views of another size')
            app.wait_for_rest(10)
        self.assertTrue(has_state(app.find('Follow', 'toggle button'), 'checked'))

        self.write('view.png', 'an earlier picture')
        app.activate('export-view')
        app.wait_for_title('Export View')
        app.enter('Width', 640)
        app.enter('Height', 400)
        app.click(app.find('Save…', 'push button'))
        app.wait_for_title('Save View')
        app.key('Return')
        app.click(app.find('Replace', 'push button'))
        app.wait_for_text('kept as')
        self.assertEqual((self.folder / 'view.png.~1~').read_text(), 'an earlier picture')
        self.assertEqual(subprocess.check_output(['identify', '-format', '%wx%h', 'view.png'],
                                                 cwd=self.folder), b'640x400')

    def test_two_views_stack_on_a_tall_stage(self):
        app = self.start('crossroads', 'ambusher', 'rusher', view=True)
        app.activate('choose', f"('next', '{self.write('sitter.rules', SITTER)}')")

        def count_columns_and_rows():
            boxes = [box_of(view) for view in app.find_all('3D view')]
            return len({box[0] for box in boxes}), len({box[1] for box in boxes})

        for task, grid in (('map', (1, 2)), ('edit', (2, 1)), ('map', (1, 2))):
            app.activate('task', f"'{task}'")
            app.wait(lambda: count_columns_and_rows() == grid, f'the views of {task}')

    def test_following_passes_to_another_view_in_mid_glide(self):
        app = self.start_four(view=True)
        app.activate('seek', '0')
        for view in 'CBDC':
            app.activate('go-to-divergence')
            app.activate('go-to-divergence')
            app.wait(lambda: has_state(app.find(f'View {view}', 'radio button'), 'checked'), view)
            app.wait_for_rest(10)
            self.assertTrue(has_state(app.find('Follow', 'toggle button'), 'checked'))

    def test_charts_say_what_they_cover(self):
        app = self.start_four()
        panel = app.panel('States')
        choose(app, 'Coverage', 2)
        app.wait_for_text('Seeds 1 to 50 on crossroads, against sitter', panel)
        app.export_states('seeds.csv')
        with (self.folder / 'seeds.csv').open() as data:
            rows = list(csv.DictReader(data))
        self.assertEqual([row['matches'] for row in rows], ['50'] * 4)
        for row, seconds in zip(rows, (0, 6, 4, 2)):
            self.assertAlmostEqual(float(row['sneak']), seconds / 8 / 4, delta=0.003)

        choose(app, 'Coverage', 3)
        app.wait_for_text('no results yet', panel)
        app.activate('compare')
        app.wait(lambda: app.is_enabled('export-results') and not app.is_enabled('stop-comparing'))
        app.click(app.find('States over time', 'radio button', app.panel('States')))
        chart = app.find('States over time', 'chart', panel)
        app.wait(lambda: 'matches of the experiment' in chart.description, 'the whole experiment')


class Game(WindowTest):
    def test_respawning_score_and_the_classic_game(self):
        self.write('fighter.rules', FIGHTER)
        self.cli('run', '--map', 'crossroads', '--red', 'fighter.rules', '--blue', 'fighter.rules',
                 '--set', 'captures=2', '--set', 'respawn_time=7', '--set', 'time_limit=900',
                 '--record', 'm.replay')
        events = list(csv.DictReader(io.StringIO(self.cli('replay', 'events', 'm.replay'))))
        back, capture = (next(event for event in events if event['event'] == kind)
                         for kind in ('respawn', 'capture'))
        app = self.start('m.replay', view=True)
        teams = app.panel('Teams')
        app.wait_for_text('0 of 2 captures', teams)

        def row():
            cells = [text for cell in app.find(f'{back["team"].title()} Bots', 'table')
                     if (text := text_of(cell))]
            return cells[cells.index(f'{back["team"].title()} {back["number"]}'):][1:4]

        app.activate('seek', str(int(back['tick']) - 50))
        app.wait(lambda: row() == ['back in', '3 s', '×1'], 'the time until it is back')
        app.activate('seek', back['tick'])
        app.wait(lambda: row()[1:] == ['100', '×1'], 'it to be back')
        app.activate('seek', str(int(capture['tick']) - 1))
        app.key('n')
        app.wait_for_text('1 of 2 captures', teams)
        app.wait_for_text('by capture, 2:', app.panel('Timeline'))

        app.activate('game-settings')
        app.wait_for_title('Game Settings')
        choose(app, 'Game', 1)
        app.click(app.find('Apply', 'push button'))
        app.wait_for_text('respawn_time=0')
        app.wait(lambda: not any('captures' in text or 'death' in text
                                 for text in app.texts(teams)), 'the classic game')


if __name__ == '__main__':
    unittest.main()
