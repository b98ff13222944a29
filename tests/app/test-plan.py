"""Drawing a map in the window, seeing how it plays, and importing one."""

import json
import re
import unittest
from typing import Any

from harness import WindowTest, Workbench, has_state
from plan import Plan


class PlanTest(WindowTest):
    def start_new_map(self, view: bool = False) -> tuple[Workbench, Plan]:
        workbench = self.start(view=view)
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
        workbench.type('west yard')
        workbench.key('Return')
        workbench.wait_for_text('west yard', plan.panel)

        workbench.find('• new-map, seed 1', 'label')
        info = self.save_as(workbench, 'drawn.dia')
        workbench.find('drawn, seed 1', 'label')
        self.assertEqual(info['obstacle_area'], 2 * (40 + 50))
        self.assertIn({'name': 'east yard', 'x': 105, 'y': 20}, info['labels'])

    def test_a_walled_off_base_survives_a_crash_and_is_saved_and_mended(self) -> None:
        workbench, plan = self.start_new_map()
        plan.drag('b', (20, 0), (22, 80))
        workbench.wait_for_text('“red base” at (10.0, 40.0) is cut off')
        workbench.process.kill()
        workbench.process.wait()

        workbench = self.start()
        workbench.wait_for_text('is cut off')
        workbench.find('Plan of the map')
        workbench.click(workbench.find('Seed', 'spin button'), across=0.1)  # away from the plan
        self.save_as(workbench, 'walled.dia')
        workbench.quit()

        workbench = self.start('walled.dia')
        workbench.wait_for_text('is cut off')
        Plan(workbench, (120, 80)).click('r', (30, 40))
        workbench.wait_for_text('walled, seed 1')
        workbench.activate('save-map')
        workbench.wait(lambda: not workbench.is_enabled('save-map'), 'the map to be saved')
        info = json.loads(self.cli('map', 'info', 'walled.dia', '--json'))
        self.assertEqual(info['obstacle_area'], 160)

    def test_an_edit_gets_a_verdict_and_overlays(self) -> None:
        workbench, plan = self.start_new_map(view=True)
        panel = workbench.find('Playtest', 'panel')
        workbench.wait_for_text('Ground used', panel)
        plan.click('r', (50, 40))
        workbench.wait_for_text('The map is less fair', panel)
        workbench.wait_for_text('Red has the advantage', panel)
        workbench.wait_for_text('sooner', panel)

        plan.choose('Overlay', 'Red’s time')
        plan.click('v', (50, 40))
        workbench.wait(lambda: any(re.search(r'\n0\.\d s · x 50\.0', text)
                                   for text in workbench.texts(plan.panel)), 'the time at the base')

        workbench.click(workbench.find('Balance', 'push button', panel))
        workbench.find('Stop', 'push button', panel)
        plan.click('v', (30, 10))
        workbench.key('ctrl+z')
        workbench.wait_for_text('Balancing was cancelled', panel)
        workbench.wait(lambda: not workbench.is_enabled('save-map'), 'the edit to be undone')

    def test_a_map_is_balanced_for_a_favourite(self) -> None:
        self.write('mine.rules', 'when carrying_flag then explore to own_base\n'
                                 'otherwise explore to flag\n')
        self.write('yard.map', 'type octile\nheight 8\nwidth 24\nmap\n' + ('.' * 24 + '\n') * 8)
        self.write('yard.ini', '[markers]\nred base = 3,4\nblue base = 21,4\nflag = 7,4\n')
        workbench = self.start('yard.map', 'mine.rules', 'mine.rules')
        workbench.activate('game-settings')
        workbench.wait_for_title('Game Settings')
        for field, value in (('Bots', 1), ('Damage', 0), ('Speed', 16), ('Carrier’s speed', 16)):
            workbench.enter(field, value)
        workbench.click(workbench.find('Apply', 'push button'))
        workbench.wait_for_text('bots=1')
        workbench.activate('seek', '0')
        plan, panel = Plan(workbench, (24, 8)), workbench.panel('Playtest')
        workbench.wait_for_text('Red has the advantage', panel)

        choices = [item.name for item in workbench.find('Favour', 'combo box', panel)[0]]
        self.assertEqual(choices[:2], ['No Favourite', 'Favour mine.rules'])
        self.assertIn('Favour camper', choices)
        plan.choose('Favour', 'Favour mine.rules')
        workbench.click(workbench.find('Balance', 'push button', panel))
        self.assertIn('mine.rules scored', workbench.wait_for_text('and now scores', panel))
        workbench.wait_for_text('The map is fairer', panel)
        workbench.activate('undo-map')
        workbench.wait_for_text('The map is less fair', panel)
        self.assertFalse(workbench.is_enabled('save-map'))

    def test_a_blank_drawing_is_opened_and_drawn_in(self) -> None:
        self.write('blank.dia', '<dia:diagram xmlns:dia="http://www.lysator.liu.se/~alla/dia/"/>')
        workbench = self.start('blank.dia')
        workbench.wait_for_text('no closed shape')
        Plan(workbench, (100, 100)).drag('b', (10, 10), (70, 50))
        workbench.wait_for_text('blank, seed 1')
        workbench.activate('save-map')
        workbench.wait(lambda: not workbench.is_enabled('save-map'), 'the map to be saved')
        info = json.loads(self.cli('map', 'info', 'blank.dia', '--json'))
        self.assertEqual(info['walkable_area'], 60 * 40)

    def test_a_picture_is_imported(self) -> None:
        rows = [' '.join('0' if x in (0, 59) or y in (0, 39) or (x == 30 and y < 25) else '255'
                         for x in range(60)) for y in range(40)]
        self.write('plan.pgm', '\n'.join(['P2 60 40 255', *rows, '']))
        workbench = self.start('plan.pgm')
        workbench.wait_for_title('Import Map')
        dialog = workbench.find('Import Map', 'dialog')
        invert = workbench.find('Invert: dark is blocked', 'check box', dialog)
        workbench.wait(lambda: has_state(invert, 'checked'), 'dark to be taken for walls')
        proposal = json.loads(self.cli('map', 'info', 'plan.pgm', '--json'))['proposed_scale']
        scale = workbench.find('Scale', 'spin button').queryValue()
        workbench.wait(lambda: scale.currentValue == proposal, 'the proposed scale')
        workbench.enter('Scale', 2)
        workbench.wait_for_text('120 × 80 m', dialog)
        workbench.click(workbench.find('Import', 'push button', dialog))
        workbench.wait((self.folder / 'plan.ini').exists, 'the key file')
        self.assertEqual(json.loads(self.cli('map', 'info', 'plan.pgm', '--json'))['scale'], 2)

    def test_layers_are_chosen_for_a_tiled_map(self) -> None:
        self.write('wood.tmj', json.dumps({
            'type': 'map', 'orientation': 'orthogonal', 'width': 30, 'height': 20,
            'tilewidth': 16, 'tileheight': 16, 'tilesets': [], 'layers': [
                {'type': 'objectgroup', 'name': name, 'objects': [
                    {'x': 160, 'y': 80, 'width': width, 'height': 64}]}
                for name, width in (('Grass', 160), ('Trees, old', 32))]}))
        workbench = self.start('wood.tmj')
        workbench.wait_for_title('Import Map')
        dialog = workbench.find('Import Map', 'dialog')
        workbench.click(workbench.find('Trees, old', 'check box', dialog), across=0.1)
        workbench.click(workbench.find('Import', 'push button', dialog))
        workbench.wait_for_text('wood, seed 1')
        info = json.loads(self.cli('map', 'info', 'wood.tmj', '--json'))
        self.assertAlmostEqual(info['obstacle_area'], 8 * info['scale'] ** 2, 3)


if __name__ == '__main__':
    unittest.main()
