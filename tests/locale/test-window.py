"""Under de_DE the window is German, takes a decimal comma or point, and saves what C would."""

import unittest
from pathlib import Path

from german import make_locale
from harness import WindowTest

GERMAN = make_locale(Path.home())
RULES = 'when time < 1.5 then camp\notherwise explore to flag\n'


class GermanWindow(WindowTest):
    def test_files_are_those_of_the_command_line(self) -> None:
        self.write('a.rules', RULES)
        workbench = self.start('crossroads', 'a.rules', 'a.rules', **GERMAN)
        workbench.find('Zustände', 'page tab')
        playhead = workbench.find('Abspielposition', 'slider').queryValue()

        for typed, ticks in [('3.5', 70), ('2,5', 50)]:
            workbench.activate('game-settings')
            workbench.wait_for_title('Spieleinstellungen')
            workbench.click(workbench.find('Zeitlimit', 'spin button'), across=0.1)
            workbench.key('ctrl+a')
            workbench.type(typed + '\t')
            workbench.click(workbench.find('Anwenden', 'push button'))
            workbench.wait(lambda: playhead.maximumValue == ticks, f'a match of {typed} s')
            workbench.wait(lambda: workbench.title() not in ('', 'Spieleinstellungen'), 'the focus')
        workbench.activate('seek', '50')

        workbench.key('ctrl+e')
        workbench.click(workbench.find('Speichern\N{NO-BREAK SPACE}…', 'push button',
                                       workbench.find('Diagramm exportieren', 'dialog')))
        workbench.choose_file('window.csv')
        workbench.wait((self.folder / 'window.csv').exists, 'the data')

        self.cli('run', '--map', 'crossroads', '--red', 'a.rules', '--blue', 'a.rules',
                 '--set', 'time_limit=2.5', '--record', 'plain.replay')
        self.cli('chart', 'states', 'plain.replay', '-o', 'plain.csv')
        self.assertEqual((self.folder / 'window.csv').read_bytes(),
                         (self.folder / 'plain.csv').read_bytes())


if __name__ == '__main__':
    unittest.main()
