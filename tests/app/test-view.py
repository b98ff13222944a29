"""The 3D view under real input, judged by what is on screen."""

import subprocess
import unittest

from harness import WindowTest, box_of, has_state


class View(WindowTest):
    def setUp(self):
        super().setUp()
        self.app = self.start(view=True)
        self.view = self.app.find('3D view')
        self.wait_for_flag(lambda *_: True, 'the picture')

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
        """Where the camera comes to rest, and not on its way."""
        self.app.wait_for_workers()
        self.app.wait(lambda: (flag := self.find_flag()) and condition(*flag), what)

    def test_camera_and_picking(self):
        app = self.app
        app.wait_for_rest(10)
        x, y = self.find_flag()

        def is_home(across, down):
            return abs(across - x) < 4 and abs(down - y) < 4

        app.send('mousemove', x, y + 40, 'mousedown', 3, 'mousemove', x + 30, y + 40,
                 'mousemove', x + 90, y + 40, 'mouseup', 3)
        self.wait_for_flag(lambda across, _: abs(across - x - 90) < 12, 'the ground to be dragged')
        app.key('Home')
        self.wait_for_flag(is_home, 'the whole map')

        app.send('mousemove', x + 100, y, 'click', '--repeat', 2, 4)
        self.wait_for_flag(lambda across, _: across < x - 30, 'a zoom to the pointer')
        app.activate('camera-reset')
        self.wait_for_flag(is_home, 'the whole map')

        app.send('mousemove', x - 80, y, 'click', '--repeat', 2, '--delay', 1, 3)
        self.wait_for_flag(lambda across, _: abs(across - x - 80) < 12, 'a glide to the point')
        app.key('Home')
        self.wait_for_flag(is_home, 'the whole map')

        teams = app.panel('Teams')
        app.drag(app.point_in(self.view, 0.6, 0.1), app.point_in(self.view, 0.99, 0.8))
        app.wait(lambda: [has_state(app.find(bot, within=teams), 'selected')
                          for bot in ('Red 1', 'Blue 1', 'Blue 4')] == [False, True, True],
                 'the blue team to be selected')
        app.wait_for_rest(10)


if __name__ == '__main__':
    unittest.main()
