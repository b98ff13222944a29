"""The States panel and the export dialog."""

import csv
import struct
import subprocess
import sys
import unittest
from pathlib import Path

from harness import Node, WindowTest, Workbench

CAMPER = 'otherwise camp\n'
SWITCHER = 'when time <= 2.01 then camp\notherwise defend\n'


def png_size(path: Path) -> tuple[int, int]:
    width, height = struct.unpack('>II', path.read_bytes()[16:24])
    return width, height


def open_export(workbench: Workbench, *formats: str) -> Node:
    """Opens the dialog, and chooses a format with the keys given."""
    workbench.key('ctrl+e')
    workbench.wait_for_title('Export Chart')
    dialog = workbench.find('Export Chart', 'dialog')
    workbench.find(role='combo box', within=dialog).queryComponent().grabFocus()
    workbench.key(*formats)
    return dialog


class Charts(WindowTest):
    def test_charts_are_shown_and_exported(self) -> None:
        workbench = self.start('crossroads', self.write('<b>&.rules', SWITCHER),
                               self.write('camper.rules', CAMPER))
        workbench.activate('seek', '100')
        self.check_export(workbench)
        self.check_copy(workbench)
        self.check_histograms_follow_the_playhead(workbench)

    def check_histograms_follow_the_playhead(self, workbench: Workbench) -> None:
        chart = workbench.find('Time in each state', 'chart', workbench.panel('States'))
        workbench.wait(lambda: chart.description == 'The first 5.0 s')
        workbench.activate('seek', '20')
        workbench.wait(lambda: chart.description == 'The first 1.0 s')
        workbench.click(workbench.find('Heatmaps', within=workbench.panel('States')))
        workbench.find('Where bots were, died and killed from', 'chart')

    def check_export(self, workbench: Workbench) -> None:
        dialog = open_export(workbench, 'Home')
        workbench.key('alt+f', 'alt+w', 'ctrl+a', '9', '0', '0', 'alt+h', 'ctrl+a', '5', '0', '0')
        workbench.click(workbench.find('Save…', 'push button', dialog))
        workbench.choose_file('states')
        workbench.wait((self.folder / 'states.png').exists, 'the picture')
        self.assertEqual(png_size(self.folder / 'states.png'), (900, 500))

        workbench.wait(lambda: workbench.title() not in ('', 'Export Chart'))
        workbench.export_states('states.csv')
        with (self.folder / 'states.csv').open() as data:
            first = next(csv.DictReader(data))
        self.assertEqual((first['rules'], first['camp_ticks'], first['defend_ticks']),
                         ('<b>&.rules', '40', '60'))

    def check_copy(self, workbench: Workbench) -> None:
        workbench.click(workbench.find('Copy', 'push button', open_export(workbench, 'End')))
        workbench.wait(lambda: workbench.title() not in ('', 'Export Chart'))
        self.assertIn('a,blue,camper.rules,4,1,0,0,0,100,0,0', read_clipboard())


def read_clipboard() -> str:
    script = ('import gi; gi.require_version("Gtk", "3.0"); from gi.repository import Gtk, Gdk; '
              'print(Gtk.Clipboard.get(Gdk.SELECTION_CLIPBOARD).wait_for_text())')
    return subprocess.check_output([sys.executable, '-c', script], text=True)


if __name__ == '__main__':
    unittest.main()
