"""The 3D view under real input, judged by what is on screen."""

import subprocess
import time
import unittest
from pathlib import Path

from harness import WindowTest, box_of, has_state, point_in, xdotool


class View(WindowTest):
    def setUp(self):
        super().setUp()
        self.app = self.start()
        self.view = self.app.find('3D view')
        self.app.wait(self.find_flag, 'the picture')

    def find_flag(self):
        """The middle of the flag's yellow on the screen, above the legend."""
        left, top, width, height = box_of(self.view)
        pixels = subprocess.check_output(['import', '-silent', '-window', 'root', '-depth', '8',
                                          '-crop', f'{width}x{height - 90}+{left}+{top}', 'rgb:-'])
        found = [i for i, (red, green, blue) in enumerate(zip(*[iter(pixels)] * 3))
                 if red > 235 and 190 < green < 225 and blue < 80]
        if not found:
            return None
        return (left + sum(i % width for i in found) // len(found),
                top + sum(i // width for i in found) // len(found))

    def wait_for_flag(self, condition, what):
        return self.app.wait(lambda: (flag := self.find_flag()) and condition(*flag) and flag, what)

    def rests(self):
        """Whether the program uses no processor time for a moment."""
        def used():
            return Path(f'/proc/{self.app.process.pid}/stat').read_text().split()[13:15]

        before = used()
        time.sleep(0.5)
        return used() == before

    def test_camera_and_picking(self):
        app = self.app
        app.wait(self.rests, 'a paused window to stop drawing')
        x, y = self.find_flag()

        def is_home(across, down):
            return abs(across - x) < 4 and abs(down - y) < 4

        xdotool('mousemove', x, y + 40, 'mousedown', 3, 'mousemove', x + 30, y + 40,
                'mousemove', x + 90, y + 40, 'mouseup', 3)
        self.wait_for_flag(lambda across, _: abs(across - x - 90) < 12, 'the ground to be dragged')
        app.key('Home')
        self.wait_for_flag(is_home, 'the whole map')

        xdotool('mousemove', x + 100, y, 'click', '--repeat', 2, 4)
        self.wait_for_flag(lambda across, _: across < x - 30, 'a zoom to the pointer')
        app.activate('camera-reset')
        self.wait_for_flag(is_home, 'the whole map')

        xdotool('mousemove', x - 80, y, 'click', '--repeat', 2, '--delay', 1, 3)
        self.wait_for_flag(lambda across, _: abs(across - x - 80) < 12, 'a glide to the point')
        app.key('Home')
        self.wait_for_flag(is_home, 'the whole map')

        teams = app.panel('Teams')
        app.drag(point_in(self.view, 0.6, 0.1), point_in(self.view, 0.99, 0.8))
        app.wait(lambda: [has_state(app.find(bot, within=teams), 'selected')
                          for bot in ('Red 1', 'Blue 1', 'Blue 4')] == [False, True, True],
                 'the blue team to be selected')
        app.wait(self.rests, 'the window to stop drawing again')


if __name__ == '__main__':
    unittest.main()
