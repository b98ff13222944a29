"""Drawing a map in the window."""

import json
import unittest
from typing import Any

from harness import WindowTest, Workbench
from plan import Plan


class PlanTest(WindowTest):
    def start_new_map(self) -> tuple[Workbench, Plan]:
        workbench = self.start()
        workbench.activate('new-map')
        workbench.wait_for_text('new-map, seed 1')
        workbench.activate('seek', '0')
        return workbench, Plan(workbench, (120, 80))

    def save_as(self, workbench: Workbench, name: str) -> Any:
        workbench.activate('seek', '0')
        workbench.key('ctrl+s')
        workbench.choose_file(name)
        workbench.wait(lambda: not workbench.is_enabled('save-map'), 'the map to be saved')
        return json.loads(self.cli('map', 'info', name, '--json'))

    def test_a_map_is_drawn_from_nothing(self) -> None:
        workbench, plan = self.start_new_map()
        plan.choose('Symmetry', 'Half Turn')
        plan.drag('b', (20, 10), (30, 14))
        plan.click('g', (40, 50), (50, 50), (40, 60), (40, 50))
        plan.drag('e', (70, 10), (80, 30))
        workbench.key('ctrl+z')
        plan.drag('v', (30, 14), (40, 14))
        plan.drag('v', (25, 12), (25, 22))
        plan.click('t', (15, 60))
        workbench.find('Name of the place')
        workbench.type('west yard\n')
        workbench.wait_for_text('west yard', plan.panel)

        info = self.save_as(workbench, 'drawn.dia')
        self.assertEqual(info['obstacle_area'], 2 * (40 + 50))
        self.assertIn({'name': 'east yard', 'x': 105, 'y': 20}, info['labels'])

    def test_a_walled_off_base_survives_a_crash(self) -> None:
        workbench, plan = self.start_new_map()
        plan.drag('b', (20, 0), (22, 80))
        workbench.wait_for_text('“red base” at (10.0, 40.0) is cut off')
        workbench.process.kill()
        workbench.process.wait()

        workbench = self.start()
        workbench.wait_for_text('is cut off')
        plan = Plan(workbench, (120, 80))
        plan.click('r', (30, 40))
        workbench.wait_for_text('new-map, seed 1')
        self.assertEqual(self.save_as(workbench, 'mended.dia')['obstacle_area'], 160)


if __name__ == '__main__':
    unittest.main()
