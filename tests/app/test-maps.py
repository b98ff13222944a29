"""The minimap, moving markers, and the dialogs for mazes and game settings."""

import json
import os
import shutil
import unittest
from pathlib import Path

from harness import Node, WindowTest, Workbench, box_of

MARGIN = 6
CROSSROADS = Path(__file__).parents[2] / 'maps' / 'crossroads.dia'


def on_crossroads(minimap: Node, x: float, y: float) -> tuple[int, int]:
    """Where the minimap shows that point of crossroads, which is 128 by 80 m."""
    left, top, width, height = box_of(minimap)
    scale = min((width - 2 * MARGIN) / 128, (height - 2 * MARGIN) / 80)
    return round(left + width / 2 + (x - 64) * scale), round(top + height / 2 + (y - 40) * scale)


def move_flag(workbench: Workbench) -> None:
    minimap = workbench.find('Map from above', within=workbench.panel('Minimap'))
    workbench.wait_for_workers()
    workbench.drag(on_crossroads(minimap, 64, 40), on_crossroads(minimap, 65, 20))
    workbench.wait(lambda: workbench.is_enabled('save-map'), 'the move')
    workbench.activate('seek', '0')


def answer(workbench: Workbench, button: str) -> None:
    question = workbench.find(role='alert')
    workbench.wait_for_text('Save the changes to “mine”?', question)
    workbench.click(workbench.find(button, 'push button', question))


class MapsTest(WindowTest):
    def test_markers_are_saved_in_a_copy(self) -> None:
        workbench = self.start('crossroads')
        panel = workbench.panel('Minimap')
        workbench.click(workbench.find('Move Markers', 'toggle button', panel))
        workbench.wait(lambda: workbench.state('move-markers'))

        move_flag(workbench)
        workbench.click(workbench.find('Revert Map', within=panel))
        workbench.wait(lambda: not workbench.is_enabled('save-map'), 'the revert')
        move_flag(workbench)
        workbench.click(workbench.find('Save Map', within=panel))
        workbench.choose_file('mine.dia')
        workbench.wait(lambda: not workbench.is_enabled('save-map'), 'the copy to load')

        markers = json.loads(self.cli('map', 'info', 'mine.dia', '--json'))['markers']
        self.assertEqual(markers['red_base'], [8, 40])
        self.assertAlmostEqual(markers['flag'][0], 65, delta=2)
        self.assertAlmostEqual(markers['flag'][1], 20, delta=2)

    def test_moved_markers_are_not_lost_unasked(self) -> None:
        shutil.copy(CROSSROADS, self.folder / 'mine.dia')
        workbench = self.start('mine.dia')
        workbench.activate('move-markers')
        move_flag(workbench)
        workbench.activate('choose', "('map', 'meadow')")
        workbench.wait_for_text('meadow, seed 1')
        workbench.activate('quit')
        answer(workbench, 'Cancel')
        workbench.activate('choose', "('map', 'mine.dia')")
        workbench.wait(lambda: workbench.is_enabled('save-map'), 'the moves to come back')
        workbench.activate('seek', '0')
        self.assertFalse((self.folder / 'mine.ini').exists())

        workbench.activate('quit')
        answer(workbench, 'Save')
        workbench.wait(lambda: workbench.process.poll() is not None, 'the program to end')
        markers = json.loads(self.cli('map', 'info', 'mine.dia', '--json'))['markers']
        self.assertAlmostEqual(markers['flag'][1], 20, delta=2)

    def test_unsaved_mazes_are_kept_and_saved_ones_are_those_of_the_command(self) -> None:
        stale = self.folder / 'data/vantage/mazes/0/stale.dia'
        stale.parent.mkdir(parents=True)
        stale.touch()
        for path in (stale, stale.parent):
            os.utime(path, (0, 0))
        workbench = self.start(XDG_DATA_HOME=str(self.folder / 'data'))
        for seed in (7, 8):
            workbench.activate('new-maze')
            workbench.wait_for_title('New Maze')
            dialog = workbench.find('New Maze', 'dialog')
            workbench.find('Seed', 'spin button', dialog).queryValue().currentValue = seed
            workbench.click(workbench.find('Play', 'push button', dialog))
            button = workbench.find('Map', 'toggle button')
            workbench.wait(lambda: button.description == f'maze-15x11-{seed}', 'the maze')
            workbench.activate('seek', '0')
        self.assertEqual({path.name for path in self.folder.glob('data/vantage/**/*.dia')},
                         {'stale.dia', 'maze-15x11-7.dia', 'maze-15x11-8.dia'})

        workbench.activate('new-maze')
        workbench.wait_for_title('New Maze')
        workbench.wait_for_text('74 × 54 m')
        workbench.enter('Columns', 6)
        workbench.wait_for_text('29 × 54 m')
        workbench.click(workbench.find('Save As…', 'push button'))
        workbench.choose_file('saved.dia')
        workbench.wait_for_text('saved, seed 1')

        self.cli('map', 'maze', '--cells', '6x11', '--seed', 8, '-o', 'expected.dia')
        self.assertEqual((self.folder / 'saved.dia').read_text(),
                         (self.folder / 'expected.dia').read_text())

    def test_settings_apply_and_outdate_a_verdict(self) -> None:
        workbench = self.start()
        workbench.activate('compare')
        workbench.wait(lambda: workbench.is_enabled('export-results'), 'a verdict')
        workbench.activate('stop-comparing')
        workbench.activate('game-settings')
        workbench.wait_for_title('Game Settings')
        workbench.enter('Time limit', 2)
        workbench.click(workbench.find('Apply', 'push button'))
        workbench.wait(lambda: workbench.playhead().maximumValue == 40, 'a match of 2 s')
        workbench.wait_for_text('Out of date: the game settings have changed.')


if __name__ == '__main__':
    unittest.main()
