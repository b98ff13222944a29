"""Runs a Python script on a desktop of its own: Xvfb, openbox, a session bus and an empty home.

    session.py VANTAGE SCRIPT [ARGUMENT...]

VANTAGE is the built program. VT_SCREEN sets the screen's size, such as 1366x768. The desktop's
settings are in desktop/.
"""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack

HERE = os.path.dirname(os.path.abspath(__file__))


def start(stack: ExitStack, command: list[str], *, quiet: bool) -> subprocess.Popen[bytes]:
    """Starts a process that ends with the stack, along with all that it has started."""
    process = subprocess.Popen(command, start_new_session=True,
                               stdout=subprocess.PIPE if quiet else None,
                               stderr=subprocess.DEVNULL if quiet else None)

    def stop() -> None:
        try:
            os.killpg(process.pid, signal.SIGTERM)
        except ProcessLookupError:
            pass
        process.wait()

    stack.callback(stop)
    return process


def first_line(process: subprocess.Popen[bytes]) -> str:
    assert process.stdout is not None
    line = process.stdout.readline().decode().strip()
    if not line:
        sys.exit(f'{process.args!r} did not start')
    return line


def main() -> int:
    program, *script = sys.argv[1:]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        for name in list(os.environ):
            if name.startswith(('XDG_', 'GDK_', 'GTK_', 'WAYLAND_', 'AT_SPI', 'NO_AT_BRIDGE')):
                del os.environ[name]
        os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, VT_PROGRAM=os.path.abspath(program),
                          GSETTINGS_BACKEND='keyfile', GIO_USE_VFS='local', GTK_USE_PORTAL='0',
                          GIO_USE_VOLUME_MONITOR='unix', PYTHONDONTWRITEBYTECODE='1',
                          PYTHONWARNINGS='ignore:Atspi:DeprecationWarning',
                          PYTHONPATH=HERE, XDG_CONFIG_DIRS=os.path.join(HERE, 'desktop'))

        screen = os.environ.get('VT_SCREEN', '1600x900') + 'x24'
        server = start(stack, ['Xvfb', '-displayfd', '1', '-screen', '0', screen, '-nolisten',
                               'tcp', '-noreset'], quiet=True)
        os.environ['DISPLAY'] = ':' + first_line(server)
        first_line(start(stack, ['openbox', '--sm-disable', '--startup', 'echo up'], quiet=True))
        script_run = start(stack, ['dbus-run-session', '--', sys.executable, *script], quiet=False)
        status = script_run.wait()
    return status


if __name__ == '__main__':
    sys.exit(main())
