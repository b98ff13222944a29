"""Drives the real window: reads it through AT-SPI, and works it with real keys and clicks.

A test is a WindowTest in a script that session.py runs. Nothing here sleeps for a fixed time: every
step waits for a condition, and input returns once the program has taken it. What the program then
leaves to a worker or to the next frame, a test must wait for. With VT_SCREENSHOTS set to a folder,
each test leaves its last screen there. VT_PATIENCE is the seconds that a step may take.
"""

import functools
import os
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import pyatspi  # type: ignore
from gi.repository import Atspi, Gio, GLib  # type: ignore

from xserver import XServer

PROGRAM = Path(os.environ['VT_PROGRAM'])
CLI = PROGRAM.parent.parent / 'cli' / 'vantage-cli'
TIMEOUT_SECONDS = int(os.environ.get('VT_PATIENCE', 90))
POLL_SECONDS = 0.04  # more than two frames
X_SERVER = XServer()
THRIFTY_PREFERENCES = """[org/vantage/Vantage/window]
drawing-options={'rate-cap': '10'}
[org/vantage/Vantage/charts]
compare-seeds=12
"""
Node = Any
T = TypeVar('T')

Atspi.set_timeout(TIMEOUT_SECONDS * 1000, TIMEOUT_SECONDS * 1000)


def xdotool(*words: object) -> str:
    return subprocess.run(['xdotool', *map(str, words)], capture_output=True,
                          text=True).stdout.strip()


def has_state(node: Node, state: str) -> bool:
    """Whether the node is 'checked', 'focused', 'selected', 'sensitive' and so on."""
    return bool(node.getState().contains(getattr(pyatspi, 'STATE_' + state.upper())))


@functools.cache
def role_of(node: Node) -> str:
    """The AT-SPI of Debian 13 calls a 'push button' a 'button'."""
    name = str(node.getRoleName())
    return 'push button' if name == 'button' else name


def list_showing(node: Node, *states: Any) -> list[Node]:
    """All that is on screen below the node, depth first, in one round trip."""
    every = Atspi.CollectionMatchType.ALL
    wanted = Atspi.StateSet.new([Atspi.StateType.SHOWING, *states])
    rule = Atspi.MatchRule.new(wanted, every, {}, every, [], every, [], every, False)
    return list(Atspi.Collection.get_matches(node, rule, Atspi.CollectionSortOrder.CANONICAL, 0,
                                             True))


def text_of(node: Node) -> str:
    try:
        return str(node.queryText().getText(0, -1))
    except NotImplementedError:
        return str(node.name or '')


def box_of(node: Node) -> tuple[int, int, int, int]:
    """x, y, width and height on the screen."""
    box = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    return box.x, box.y, box.width, box.height


class Workbench:
    """One run of the program, in `folder`, which also holds its preferences."""

    def __init__(self, folder: Path, *arguments: object, **environment: str) -> None:
        self.folder = folder
        self.log = folder / '.log'
        with self.log.open('w') as log:
            self.process = subprocess.Popen(
                [PROGRAM, *map(str, arguments)], cwd=folder, stdout=log, stderr=log,
                env={**os.environ, 'G_DEBUG': 'fatal-criticals',
                     'XDG_CONFIG_HOME': str(folder / '.config'),
                     'XDG_DATA_HOME': str(folder / '.data'),
                     'XDG_STATE_HOME': str(folder / '.state'), **environment})
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.bus_name = ''
        self.root: Node = None
        self.leader = 0  # the unseen window that it has for as long as it runs

    def attach(self) -> None:
        """Waits until the window shows a match."""
        self.root = self.wait(lambda: next(
            (app for app in pyatspi.Registry.getDesktop(0)
             if app is not None and app.get_process_id() == self.process.pid), None), 'the program')
        window = self.wait(lambda: X_SERVER.find_window(self.process.pid, '_GTK_UNIQUE_BUS_NAME'),
                           'its window')
        self.leader = X_SERVER.read_property(window, 'WM_CLIENT_LEADER')[0]
        self.bus_name = X_SERVER.read_property(window, '_GTK_UNIQUE_BUS_NAME').decode()
        self.wait(lambda: self.is_enabled('save-replay'), 'the first match')
        self.wait(lambda: self.title() and any(has_state(window, 'active') for window in self.root),
                  'the window to have the focus')

    def wait(self, condition: Callable[[], T | None], what: str = 'a condition',
             pause: float = POLL_SECONDS) -> T:
        """The condition's first true value. Widgets may go while they are read; that is retried."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while (start := time.monotonic()) < deadline:
            ended = self.process.poll() is not None
            try:
                if value := condition():
                    return value
            except GLib.Error:
                pass
            if ended:
                raise AssertionError(f'the program ended with {self.process.returncode} while '
                                     f'waiting for {what}:\n{self.log.read_text()}')
            # Looking takes time from the work that is waited for.
            time.sleep(pause and min(pause + 2 * (time.monotonic() - start), 0.5))
        shown = self.texts() if self.root else []
        raise AssertionError(f'gave up waiting for {what}; on screen: {shown}')

    def catch_up(self) -> None:
        """Waits until the program has taken all input, and the window manager has placed and
        focused the windows that this opened or closed."""
        for is_manager in (False, True, False):
            if is_manager:
                X_SERVER.ping_manager()
            else:
                X_SERVER.ping(self.leader)
            self.wait(lambda: X_SERVER.has_answer() or self.process.poll() is not None,
                      'an answer to a ping', pause=0)

    def _is_asleep(self) -> bool:
        """Every thread is, so none has work, not even one that is kept from the processor."""
        try:
            return all(stat.read_text().rsplit(')', 1)[1].split()[0] == 'S'
                       for stat in Path(f'/proc/{self.process.pid}/task').glob('*/stat'))
        except OSError:
            return False

    def wait_for_rest(self, readings: int = 25) -> None:
        """Anything that went on redrawing would wake the main thread between two readings. A few
        are enough to know that workers have finished, and that the window shows their results."""
        seen: list[object] = []

        def rests() -> bool:
            status = Path(f'/proc/{self.process.pid}/status').read_text().splitlines()
            seen.append(self._is_asleep() and [line for line in status if 'ctxt_switches' in line])
            return bool(seen[-1]) and seen[-readings:] == [seen[-1]] * readings

        self.catch_up()
        self.wait(rests, 'the window to rest')

    def wait_for_workers(self) -> None:
        self.wait_for_rest(readings=3)

    # Reading

    def settled_box(self, node: Node) -> tuple[int, int, int, int]:
        """Its box, once a frame has passed in which that did not change."""
        boxes = [(0, 0, 0, 0)]

        def has_settled() -> bool:
            self.catch_up()
            boxes.append(box_of(node))
            return boxes[-1] == boxes[-2] and boxes[-1][2] > 1

        self.wait(has_settled, 'a widget to be laid out')
        return boxes[-1]

    def point_in(self, node: Node, across: float = 0.5, down: float = 0.5) -> tuple[int, int]:
        x, y, width, height = self.settled_box(node)
        return round(x + across * width), round(y + down * height)

    def find_all(self, name: str | None = None, role: str | None = None,
                 within: Node = None) -> Iterator[Node]:
        return (node for node in list_showing(self.root if within is None else within)
                if (role is None or role_of(node) == role)
                and (name is None or node.name == name))

    def find(self, name: str | None = None, role: str | None = None, within: Node = None) -> Node:
        """Waits for a widget on screen with that accessible name and role. Giving the role, such as
        'push button', saves many round trips, each of which takes a frame while a match plays."""
        return self.wait(lambda: next(self.find_all(name, role, within), None), f'{name} ({role})')

    def panel(self, name: str) -> Node:
        """Brings the panel to the front."""
        self.activate('show-panel', repr(name.lower().replace(' ', '-')))
        return self.find(name, 'panel')

    def texts(self, within: Node = None) -> list[str]:
        return [text for node in self.find_all(within=within) if (text := text_of(node))]

    def wait_for_text(self, part: str, within: Node = None) -> str:
        return self.wait(lambda: next((text for text in self.texts(within) if part in text), None),
                         f'the text {part!r}')

    def title(self) -> str:
        """Of the window that has the focus."""
        return xdotool('getactivewindow', 'getwindowname')

    def wait_for_title(self, title: str) -> None:
        self.wait(lambda: self.title() == title, f'the title {title!r}')

    def playhead(self) -> Any:
        """Has currentValue and maximumValue, in ticks."""
        return self.find('Playhead', 'slider').queryValue()

    def screenshot(self, path: Path | str) -> None:
        subprocess.run(['import', '-silent', '-window', 'root', path], check=True)

    # Real input

    def send(self, *words: object) -> None:
        """The words are xdotool's."""
        self.catch_up()
        xdotool(*words)
        self.catch_up()

    def click(self, node: Node, across: float = 0.5, down: float = 0.5, *, button: int = 1,
              times: int = 1) -> None:
        self.wait(lambda: has_state(node, 'sensitive'), f'{node.name} to take clicks')
        self.send('mousemove', *self.point_in(node, across, down),
                  'click', '--repeat', times, '--delay', 1, button)

    def drag(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        self.send('mousemove', *start, 'mousedown', 1)
        for step in range(1, 9):
            self.send('mousemove', *(a + (b - a) * step // 8 for a, b in zip(start, end)))
        self.send('mouseup', 1)

    def key(self, *keys: str) -> None:
        self.send('key', *keys)

    def type(self, text: str) -> None:
        self.send('type', '--', text)

    def enter(self, field: str, value: object) -> None:
        """Types into the spin button of that name."""
        self.click(self.find(field, 'spin button'), across=0.1)
        self.key('ctrl+a')
        self.type(f'{value}\t')

    def choose(self, button: str, *items: str) -> None:
        """Clicks the menu button of that name, and then each of the items in turn."""
        menu = self.find(button, 'toggle button')
        self.click(menu)
        for item in items:
            menu = self.find(item, within=menu)
            self.click(menu)

    def choose_file(self, path: Path | str) -> None:
        """Answers the file chooser that is opening."""
        chooser: Node = self.wait(lambda: next(
            (window for window in self.root
             if window is not None and role_of(window) == 'file chooser'), None), 'a chooser')
        self.wait_for_title(chooser.name)
        self.key('ctrl+l')
        entry: Node = self.wait(lambda: next(
            (node for node in list_showing(chooser, Atspi.StateType.FOCUSED)
             if role_of(node) == 'text'), None), 'the name entry')
        entry.queryEditableText().setTextContents(str(self.folder / path))
        name = chooser.name

        # The chooser ignores its button until it has looked at the name.
        def accept() -> bool:
            if not any(window == chooser for window in self.root):
                return True
            entry.queryAction().doAction(0)
            return False

        self.wait(accept, 'the chooser to close')
        self.wait(lambda: self.title() not in ('', name), 'the focus to come back')

    def drop_at(self, end: tuple[int, int], source: int = 0) -> None:
        """Drags what is under the pointer, which may be in the window `source` of another program.
        GTK takes a drop only after its target has answered a move, so this moves till it has."""
        def catch_up() -> None:
            X_SERVER.ping(source or self.leader)
            self.wait(X_SERVER.has_answer, 'the source of the drag', pause=0)
            self.wait_for_workers()

        self.send('mousedown', 1)
        for down in (20, 40, 20):
            self.send('mousemove_relative', 0, down)
            catch_up()
        for point in [end, (end[0] + 1, end[1])] * 4:
            self.send('mousemove', *point)
            catch_up()
        self.send('mouseup', 1)

    def drag_tab(self, panel: str, end: tuple[int, int]) -> None:
        tab = self.find(panel, 'page tab')
        self.click(tab)
        self.wait(lambda: has_state(tab, 'selected'), 'the tab to come to the front')
        self.drop_at(end)

    def export_states(self, name: str) -> None:
        """Exports the States panel's chart, in the format of the name's extension."""
        self.key('ctrl+e')
        dialog = self.find('Export Chart', 'dialog')
        self.click(self.find('Save…', 'push button', dialog))
        self.choose_file(name)
        self.wait((self.folder / name).exists, name)
        self.wait(lambda: self.title() not in ('', 'Export Chart'), 'the dialog to close')

    # Actions

    def _call(self, method: str, signature: str, *arguments: object) -> Any:
        return self.bus.call_sync(self.bus_name, '/org/vantage/Vantage', 'org.gtk.Actions', method,
                                  GLib.Variant(signature, arguments), None, Gio.DBusCallFlags.NONE,
                                  TIMEOUT_SECONDS * 1000).unpack()

    def _describe(self, action: str) -> Any:
        return self._call('Describe', '(s)', action)[0]

    def is_enabled(self, action: str) -> bool:
        return bool(self._describe(action)[0])

    def state(self, action: str) -> Any:
        return self._describe(action)[2][0]

    def activate(self, action: str, target: str | None = None) -> None:
        """The target is GVariant text."""
        targets = [] if target is None else [GLib.Variant.parse(None, target)]
        self._call('Activate', '(sava{sv})', action, targets, {})

    def quit(self) -> None:
        """Closes the window, and checks that the program ends cleanly, with no warning."""
        if self.process.poll() is None:
            try:
                self.activate('quit')
            except GLib.Error:
                pass
        self.wait(lambda: self.process.poll() is not None, 'the program to end')
        log = self.log.read_text()
        assert self.process.returncode == 0 and 'WARNING' not in log, log


class WindowTest(unittest.TestCase):
    """Gives each test an empty `folder`. A workbench that is left open must close cleanly."""

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=Path.home()))
        self.addCleanup(shutil.rmtree, self.folder, ignore_errors=True)
        self.prefer(THRIFTY_PREFERENCES)

    def prefer(self, text: str) -> None:
        """Replaces all preferences."""
        (self.folder / '.config/glib-2.0/settings').mkdir(parents=True, exist_ok=True)
        self.write('.config/glib-2.0/settings/keyfile', text)

    def start(self, *arguments: object, paused: bool = True, view: bool = False,
              **environment: str) -> Workbench:
        """Unless told otherwise, pauses the match at tick 0. The 3D view takes as much of the
        processor as all the rest, so it is drawn only for a test that is about what it shows."""
        if not view and 'VT_SCREENSHOTS' not in os.environ:
            environment['GDK_GL'] = 'disable'
        workbench = Workbench(self.folder, *arguments, **environment)
        self.addCleanup(workbench.process.wait)
        self.addCleanup(workbench.process.kill)
        self.addCleanup(self._finish, workbench)
        workbench.attach()
        if paused:
            workbench.activate('seek', '0')
        return workbench

    def _finish(self, workbench: Workbench) -> None:
        if (folder := os.environ.get('VT_SCREENSHOTS')) and workbench.process.poll() is None:
            workbench.screenshot(Path(folder) / f'{self._testMethodName}.png')
        if workbench.process.returncode != -signal.SIGKILL:
            workbench.quit()

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text)
        return path

    def cli(self, *arguments: object) -> str:
        return subprocess.run([CLI, *map(str, arguments)], cwd=self.folder, check=True, text=True,
                              stdout=subprocess.PIPE).stdout
