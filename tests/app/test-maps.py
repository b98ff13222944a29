"""The minimap, moving markers, and the dialogs for mazes and game settings."""

import json
import unittest

from harness import Node, WindowTest, Workbench, box_of

MARGIN = 6


def on_crossroads(minimap: Node, x: float, y: float) -> tuple[int, int]:
    """Where the minimap shows that point of crossroads, which is 128 by 80 m."""
    left, top, width, height = box_of(minimap)
    scale = min((width - 2 * MARGIN) / 128, (height - 2 * MARGIN) / 80)
    return round(left + width / 2 + (x - 64) * scale), round(top + height / 2 + (y - 40) * scale)


def enter(workbench: Workbench, field: str, value: object) -> None:
    workbench.click(workbench.find(field, 'spin button'), across=0.1)
    workbench.key('ctrl+a')
    workbench.type(f'{value}\t')


class MapsTest(WindowTest):
    def test_markers_are_saved_beside_a_copy(self) -> None:
        workbench = self.start('crossroads')
        panel = workbench.panel('Minimap')
        minimap = workbench.find('Map from above', within=panel)
        workbench.click(workbench.find('Move Markers', 'toggle button', panel))
        workbench.wait(lambda: workbench.state('move-markers'))

        def move_flag() -> None:
            workbench.drag(on_crossroads(minimap, 64, 40), on_crossroads(minimap, 65, 20))
            workbench.wait(lambda: workbench.is_enabled('save-markers'), 'the move')
            workbench.activate('seek', '0')

        move_flag()
        workbench.click(workbench.find('Revert Markers', within=panel))
        workbench.wait(lambda: not workbench.is_enabled('save-markers'), 'the revert')
        move_flag()
        workbench.click(workbench.find('Save Markers', within=panel))
        workbench.choose_file('mine.dia')
        workbench.wait(lambda: not workbench.is_enabled('save-markers'), 'the copy to load')

        markers = json.loads(self.cli('map', 'info', 'mine.dia', '--json'))['markers']
        self.assertEqual(markers['red_base'], [8, 40])
        self.assertAlmostEqual(markers['flag'][0], 65, delta=2)
        self.assertAlmostEqual(markers['flag'][1], 20, delta=2)

    def test_maze_is_that_of_the_command(self) -> None:
        workbench = self.start()
        workbench.activate('new-maze')
        workbench.wait_for_title('New Maze')
        workbench.wait_for_text('74 × 54 m')
        enter(workbench, 'Columns', 6)
        workbench.wait_for_text('29 × 54 m')
        workbench.click(workbench.find('Save As…', 'push button'))
        workbench.choose_file('saved.dia')
        workbench.wait_for_text('saved, seed 1')

        self.cli('map', 'maze', '--cells', '6x11', '-o', 'expected.dia')
        self.assertEqual((self.folder / 'saved.dia').read_text(),
                         (self.folder / 'expected.dia').read_text())

    def test_settings_apply(self) -> None:
        workbench = self.start()
        workbench.activate('game-settings')
        workbench.wait_for_title('Game Settings')
        enter(workbench, 'Time limit', 2)
        workbench.click(workbench.find('Apply', 'push button'))
        workbench.wait(lambda: workbench.playhead().maximumValue == 40, 'a match of 2 s')


if __name__ == '__main__':
    unittest.main()
