"""Round trips through the X server, each of which ends when a client has dealt with all the events
that were sent to it before. Input, D-Bus calls and the window manager would otherwise race."""

import select
from typing import Any

from Xlib import X, display, error  # type: ignore
from Xlib.protocol import event  # type: ignore

POLL_SECONDS = 0.05


class XServer:
    def __init__(self) -> None:
        self.display = display.Display()
        self.atom = self.display.get_atom
        self.root = self.display.screen().root
        self.root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self.own = self.root.create_window(0, 0, 1, 1, 0, X.CopyFromParent,
                                           event_mask=X.PropertyChangeMask)
        self.serial = 0
        self.manager_serial = 0
        self.answered = 0

    def read_property(self, window: int, name: str) -> Any:
        """Empty if the window has none, or has gone."""
        owner = self.display.create_resource_object('window', window)
        try:
            found = owner.get_full_property(self.atom(name), X.AnyPropertyType)
        except error.BadWindow:
            return []
        return found.value if found else []

    def find_window(self, process: int, having: str) -> int | None:
        """One of that process which is on screen, and has that property."""
        return next((window for window in self.read_property(self.root.id, '_NET_CLIENT_LIST')
                     if process in self.read_property(window, '_NET_WM_PID')
                     and self.read_property(window, having)), None)

    def ping(self, window: int) -> None:
        self.serial += 1
        message = event.ClientMessage(
            window=window, client_type=self.atom('WM_PROTOCOLS'),
            data=(32, [self.atom('_NET_WM_PING'), self.serial, window, 0, 0]))
        self.display.send_event(window, message, onerror=error.CatchError(error.BadWindow))
        self.display.flush()

    def ping_manager(self) -> None:
        """It answers by telling a window how thick its frame would be."""
        self.serial += 1
        self.manager_serial = self.serial
        message = event.ClientMessage(
            window=self.own, client_type=self.atom('_NET_REQUEST_FRAME_EXTENTS'),
            data=(32, [0] * 5))
        self.root.send_event(message, X.SubstructureRedirectMask)
        self.display.flush()

    def has_answer(self) -> bool:
        """To the last ping. Waits a moment for it."""
        if not self.display.pending_events():
            select.select([self.display], [], [], POLL_SECONDS)
        while self.display.pending_events():
            answer = self.display.next_event()
            if answer.type == X.ClientMessage and answer.data[1][0] == self.atom('_NET_WM_PING'):
                self.answered = max(self.answered, answer.data[1][1])
            elif answer.type == X.PropertyNotify and answer.atom == self.atom('_NET_FRAME_EXTENTS'):
                self.answered = max(self.answered, self.manager_serial)
        return self.answered == self.serial
