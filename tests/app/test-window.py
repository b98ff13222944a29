"""The window's main job, bad input, and its manners on the desktop."""

import csv
import io
import json
import os
import subprocess
import sys
import unittest

from harness import PROGRAM, WindowTest, box_of, has_state, text_of, xdotool

RUNNER = 'when carrying_flag then explore to own_base\notherwise explore to flag\n'
SITTER = 'otherwise camp\n'
DRAG_SOURCE = '''
import sys, gi
gi.require_versions({'Gdk': '3.0', 'Gtk': '3.0'})
from gi.repository import Gdk, Gtk
button = Gtk.Button()
button.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
button.drag_source_add_uri_targets()
button.drag_source_add_text_targets()
button.connect('drag-data-get', lambda _, __, data, *rest:
               data.set_uris(sys.argv[1:]) or data.set_text(sys.argv[1], -1))
Gtk.Window(title='Source', child=button, default_width=100, default_height=200).show_all()
Gtk.main()
'''


def identify(path, what):
    return subprocess.check_output(['identify', '-format', what, path], text=True)


class MainJob(WindowTest):
    def test_builtin_match_plays_with_every_panel(self):
        app = self.start(paused=False, view=True)
        app.wait(lambda: app.playhead().currentValue > 0, 'the match to play')
        app.activate('seek', '0')
        for name in ('Teams', 'States', 'Rules', 'Timeline', 'Inspector', 'Compare', 'Minimap',
                     'Events'):
            app.panel(name)
        for role in ('push button', 'toggle button', 'spin button', 'slider', 'combo box'):
            for control in app.find_all(role=role):
                self.assertTrue(control.name, f'a {role} at {box_of(control)} has no name')

    def test_choose_play_scrub_export(self):
        self.write('<b>&_x.rules', RUNNER)
        app = self.start(view=True)
        app.choose('Blue Rules', 'hunter')
        app.wait_for_title('ambusher vs hunter')
        app.activate('seek', '0')
        app.choose('Red Rules', 'Other File…')
        app.choose_file('<b>&_x.rules')
        app.wait_for_title('<b>&_x vs hunter')
        app.activate('seek', '0')
        app.wait_for_text('<b>&_x', app.panel('Teams'))

        result = json.loads(self.cli('run', '--map', 'crossroads', '--red', '<b>&_x.rules',
                                     '--blue', 'hunter', '--json', '--record', 'cli.replay'))
        app.wait(lambda: app.playhead().maximumValue == result['ticks'], 'the whole match')
        app.wait_for_text(result['reason'], app.panel('Timeline'))
        app.activate('seek', '0')
        app.click(app.find('Play', 'toggle button'))
        app.wait(lambda: app.playhead().currentValue > 0, 'the match to play')

        trace = list(csv.DictReader(io.StringIO(self.cli('replay', 'trace', 'cli.replay'))))
        slider = app.find('Playhead', 'slider')
        for share in (0.9, 0.3):
            app.click(slider, share)
            app.wait(lambda: abs(app.playhead().currentValue / result['ticks'] - share) < 0.03
                     and not app.state('play'), 'the scrub')
            self.check_teams(app, trace, round(app.playhead().currentValue))

        tick = app.playhead().currentValue
        app.click(app.find('Step Back', 'push button'))
        app.wait(lambda: app.playhead().currentValue == tick - 1, 'a step back')
        app.key('k', 'bracketright')
        app.wait(lambda: app.playhead().currentValue == tick + 19, 'a second on')
        speed = app.find('Speed', 'combo box').querySelection()
        app.wait(lambda: speed.getSelectedChild(0).name == '2×', 'double speed')

        app.export_states('states.png')
        self.assertGreater(int(identify(self.folder / 'states.png', '%k')), 20)
        app.wait_for_workers()
        app.key('ctrl+shift+e')
        dialog = app.find('Export View', 'dialog')
        for side, pixels in ('Width', 480), ('Height', 270):
            app.find(side, 'spin button', dialog).queryValue().currentValue = pixels
        app.click(app.find('Save…', 'push button', dialog))
        app.choose_file('view.png')
        app.wait((self.folder / 'view.png').exists, 'the picture')
        self.assertGreater(int(identify(self.folder / 'view.png', '%k')), 200)

    def check_teams(self, app, trace, tick):
        for team in ('red', 'blue'):
            living = {row['number']: row for row in trace
                      if row['tick'] == str(tick) and row['team'] == team}
            table = app.find(f'{team.title()} Bots', 'table')
            cells = [text for cell in table if (text := text_of(cell))]
            for number in '1234':
                state, health = cells[cells.index(f'{team.title()} {number}'):][1:3]
                if number in living:
                    self.assertEqual((state, health),
                                     (living[number]['state'], living[number]['health']))
                else:
                    self.assertIn(state, ('dead', 'back in'))

    def test_events_seek_and_select(self):
        self.write('runner.rules', RUNNER)
        self.write('sitter.rules', SITTER)
        self.cli('run', '--map', 'crossroads', '--red', 'runner.rules', '--blue', 'sitter.rules',
                 '--record', 'm.replay')
        events = csv.DictReader(io.StringIO(self.cli('replay', 'events', 'm.replay')))
        pick_up = next(event for event in events if event['event'].startswith('pick'))
        bot = f'Red {pick_up["number"]}'

        app = self.start('m.replay')
        app.click(app.find(f'{bot} takes the flag', within=app.panel('Events')))
        app.wait(lambda: app.playhead().currentValue == int(pick_up['tick']), 'the seek')
        app.wait_for_text('has the flag', app.panel('Teams'))
        self.assertTrue(has_state(app.find(bot, within=app.find('Red Bots', 'table')), 'selected'))


class Inputs(WindowTest):
    def test_bad_input_keeps_the_match_and_a_dropped_file_plays(self):
        self.write('bad.rules', '# A slip\nwhen helth < 30 then flee\n')
        self.write('bad.dia', '<dia:diagram>\n<oops')
        app = self.start()
        app.activate('seek', '40')
        for name, place in (('bad.dia', 'bad.dia:'), ('bad.rules', 'bad.rules:2:6:')):
            app.key('ctrl+o')
            app.choose_file(name)
            app.wait_for_text(place, app.find(role='info bar'))
            self.assertEqual(app.title(), 'ambusher vs rusher')
            self.assertEqual(app.playhead().currentValue, 40)
            if name == 'bad.dia':
                app.click(app.find('Close', 'push button', app.find(role='info bar')))
                app.wait(lambda: not any(app.find_all(role='info bar')), 'the bar to close')

        self.write('bad.rules', 'when health < 30 then flee\n')
        app.wait_for_title('bad vs rusher')
        app.wait(lambda: not any(app.find_all(role='info bar')), 'the message to go')

        path = self.write('dropped.rules', SITTER)
        target = app.point_in(app.find('Rule text', 'text', app.panel('Editor')))
        with subprocess.Popen([sys.executable, '-c', DRAG_SOURCE, path.as_uri()]) as source:
            try:
                app.wait_for_title('Source')
                window = int(xdotool('getactivewindow'))
                app.send('mousemove', '--window', window, 50, 50)
                app.drop_at(target, window)
                app.wait(lambda: app.find('Red Rules', 'toggle button').description == 'dropped',
                         'the file to play')
            finally:
                source.kill()

    def test_map_reloads_and_keeps_the_playhead(self):
        def draw(seed):
            self.cli('map', 'maze', '--cells', '6x5', '--seed', seed, '-o', 'maze.dia')
            return json.loads(self.cli('run', '--map', 'maze.dia', '--red', 'rusher', '--blue',
                                       'sitter.rules', '--json'))['ticks']

        self.write('sitter.rules', SITTER)
        before = draw(1)
        app = self.start('maze.dia', 'rusher', 'sitter.rules', view=True)
        app.activate('seek', '25')
        app.wait(lambda: app.playhead().maximumValue == before, 'the first map')
        after = draw(2)
        self.assertNotEqual(after, before)
        app.wait(lambda: app.playhead().maximumValue == after, 'the new map')
        self.assertEqual(app.playhead().currentValue, 25)


class Desktop(WindowTest):
    def test_no_usable_gl_and_quitting_under_dialogs(self):
        app = self.start(GDK_GL='disable')
        app.wait_for_text('OpenGL')
        app.wait_for_rest(10)
        app.activate('go-to-end')
        app.wait(lambda: app.playhead().currentValue > 0, 'the end')
        app.wait_for_text('Red 1', app.panel('Teams'))
        app.export_states('states.png')

        app.key('ctrl+e')
        app.click(app.find('Save…', 'push button', app.find('Export Chart', 'dialog')))
        app.wait_for_title('Save Chart')
        app.quit()

    def test_tabs_drag_and_idle_window_rests(self):
        app = self.start(view=True)
        app.drag_tab('Events', app.point_in(app.find('Rules', 'page tab'), 1.5))
        app.wait(lambda: app.find('Events', 'page tab').parent
                 == app.find('Rules', 'page tab').parent, 'the tab to move')
        app.choose('Main Menu', 'Panels', 'Reset Layout')
        app.wait(lambda: app.find('Events', 'page tab').parent
                 == app.find('Teams', 'page tab').parent, 'the default layout')

        app.key('F9')
        app.wait(lambda: not any(app.find_all('Teams', 'panel')), 'the side panels to go')
        app.key('alt+2')
        app.find('Teams', 'panel')
        app.key('alt+8', 'F11')
        app.wait(lambda: box_of(app.find('States', 'panel'))[2] > 1000, 'a large panel')
        self.assertFalse(any(app.find_all('3D view')))
        app.key('F11')
        app.find('3D view')
        app.key('ctrl+question')
        app.find('Play or pause', 'label')
        app.wait_for_title('Shortcuts')
        app.key('Escape')
        app.wait_for_rest()

    def test_two_replays_and_a_tab_dragged_out(self):
        ticks = [json.loads(self.cli('run', '--map', name, '--red', 'rusher', '--blue', 'hunter',
                                     '--set', f'bots={bots}', '--record', f'{name}.replay',
                                     '--json'))['ticks']
                 for name, bots in (('town', 6), ('meadow', 2))]
        app = self.start('town.replay', 'meadow.replay', view=True)
        app.wait_for_text('town, seed 1, bots=6')
        app.wait(lambda: app.playhead().maximumValue == max(ticks), 'the longer match')
        self.assertFalse(app.is_enabled('go-to-divergence'))
        app.click(app.find('Blue 1', within=app.find('Blue Bots', 'table')))
        app.click(app.find('View B', 'radio button'))
        app.wait_for_text('2/2 alive', app.find('Teams', 'panel'))

        app.drag_tab('Events', app.point_in(app.find('3D view')))
        app.find('Events', 'panel', app.find('Events', 'frame'))

    def test_closing_during_a_run(self):
        self.prefer('[org/vantage/Vantage/charts]\ncompare-seeds=100000\n')
        app = self.start(paused=False, GDK_SCALE='2', view=True)
        app.activate('compare')
        app.activate('choose', "('map', 'town')")
        app.quit()

    def test_keyboard_layout_and_theme_are_the_desktops(self):
        def shade():
            x, y = app.point_in(chart, 0.99, 0.5)
            return float(subprocess.check_output(['import', '-silent', '-window', 'root', '-crop',
                                                  f'1x1+{x}+{y}', '-format', '%[fx:mean]',
                                                  'info:']))

        app = self.start()
        self.addCleanup(subprocess.run, ['setxkbmap', 'us'])
        app.key('Shift_L')  # the first key that is sent resets the layout
        subprocess.run(['setxkbmap', 'ru'], check=True)
        app.key('45')  # the code of the key that is K on a US keyboard
        app.wait(lambda: app.playhead().currentValue == 20, 'a step of a second')

        # The theme holds without the focus too.
        chart = app.panel('States')
        app.activate('shortcuts')
        app.wait_for_title('Shortcuts')
        app.send('getactivewindow', 'windowmove', -2000, 0)
        app.activate('seek', '40')
        app.wait_for_workers()
        self.assertGreater(shade(), 0.8)
        self.prefer("[org/gnome/desktop/interface]\ncolor-scheme='prefer-dark'\n")
        app.wait(lambda: shade() < 0.3, 'the dark style')

    def test_four_views(self):
        app = self.start('crossroads', 'ambusher', 'rusher', 'hunter', 'camper', 'sneaker')
        app.wait(lambda: len(list(app.find_all('3D view'))) == 4, 'four views')
        app.click(app.find('View D', 'radio button'))
        app.wait_for_text('sneaker', app.panel('Teams'))
        app.activate('close-beside')
        app.wait(lambda: len(list(app.find_all('3D view'))) == 3, 'three views')

    def test_command_line(self):
        def run(*arguments):
            return subprocess.run([PROGRAM, *arguments], capture_output=True, text=True,
                                  env={**os.environ, 'DISPLAY': ''})

        self.assertIn('RED.rules', run('--help').stdout)
        self.assertEqual(run('--version').stdout.split()[-1], self.cli('--version').split()[1])
        self.assertEqual(run('--wrong').returncode, 2)
        without_display = run()
        self.assertEqual(without_display.returncode, 1)
        self.assertIn('no display', without_display.stderr)


if __name__ == '__main__':
    unittest.main()
