"""Retakes the pictures in docs/images: `ninja -C build screenshots`."""

import re
import subprocess
import sys
import time
from pathlib import Path

from harness import Node, Workbench, xdotool

IMAGES = Path(sys.argv[1])
RULES = Path(__file__).parents[2] / 'rules' / 'ambusher.rules'
FOLDER = Path.home()


def take(app: Workbench, name: str, width: int) -> None:
    xdotool('mousemove', 600, 20)
    app.wait_for_rest()
    app.screenshot(FOLDER / name)
    subprocess.run(['convert', FOLDER / name, '-resize', str(width), '+dither', '-colors', '255',
                    '-strip', f'PNG8:{IMAGES / name}'], check=True)


def go_to_event(app: Workbench, count: int) -> None:
    """Stops just before that event."""
    app.wait(lambda: app.is_enabled('save-replay'), 'the match')
    app.activate('seek', '0')
    for _ in range(count):
        app.activate('next-event', '1')
    app.activate('step', '-2')


def wait_for_button(app: Workbench, name: str, within: Node) -> None:
    """Looks seldom, since looking takes time from the search."""
    def is_there() -> bool:
        time.sleep(2)
        return any(True for _ in app.find_all(name, 'push button', within))

    app.wait(is_there, name)


def take_suggestion() -> None:
    """An ambusher that runs from whatever it sees, and the coach's first answer to that."""
    text = re.sub(r'(when enemies_visible > 0 +then).*', r'\1 flee', RULES.read_text())
    (FOLDER / 'mine.rules').write_text(text)
    app = Workbench(FOLDER, 'crossroads', 'mine.rules', 'rusher',
                    XDG_DATA_HOME=str(FOLDER / 'first'))
    app.attach()
    app.activate('seek', '0')
    app.activate('suggest')
    found = app.find('Suggestions', 'panel')
    wait_for_button(app, 'Watch', found)
    app.activate('stop-suggesting')
    wait_for_button(app, 'Again', found)
    app.click(app.find('Watch', 'push button', found))
    app.wait_for_text('In view A: ', app.panel('Inspector'))
    take(app, 'suggestion.png', 1600)
    app.activate('reset-layout')
    app.quit()


def take_studio() -> None:
    app = Workbench(FOLDER, 'millpond', 'ambusher', 'rusher', XDG_DATA_HOME=str(FOLDER / 'last'))
    app.attach()
    app.wait_for_text('millpond, seed')
    app.activate('seek', '160')
    playtest = app.panel('Playtest')
    overlay = app.find('Overlay', 'combo box', playtest)
    names = [item.name for item in overlay[0]]
    overlay.querySelection().selectChild(names.index('Who arrives first'))
    app.wait_for_text('95% interval', playtest)
    take(app, 'studio.png', 1600)
    app.quit()


def main() -> None:
    settings = FOLDER / '.config' / 'gtk-3.0' / 'settings.ini'
    settings.parent.mkdir(parents=True)
    settings.write_text('[Settings]\ngtk-font-name=Cantarell 10\n')
    take_suggestion()
    rules = FOLDER / 'ambusher.rules'
    rules.write_text(RULES.read_text())

    app = Workbench(FOLDER, 'crossroads', rules.name, 'rusher')
    app.attach()
    app.activate('task', "'edit'")
    go_to_event(app, 5)
    app.click(app.find('Red 3', within=app.find('Red Bots', 'table')))
    app.click(app.find(role='list item', within=app.find('Why', 'list box')))
    take(app, 'workbench.png', 1600)

    app.activate('theme', "'dark'")
    app.activate('choose', "('map', 'town')")
    app.wait_for_text('town, seed')
    rules.write_text('when health < 40 then flee\n' + RULES.read_text())
    app.activate('task', "'compare'")
    app.wait_for_text(' points', app.panel('Compare'))
    app.click(app.find('States over time', 'radio button', app.panel('States')))
    app.find('Coverage', 'combo box').querySelection().selectChild(3)
    app.wait(lambda: not app.is_enabled('stop-comparing'), 'the verdict')
    go_to_event(app, 4)
    take(app, 'compare.png', 1600)

    app.activate('theme', "'light'")
    app.activate('show-before-edit')
    app.activate('task', "'watch'")
    for name in ('camper', 'sneaker'):
        app.activate('choose', f"('next', '{name}')")
        app.wait(lambda: name in app.find('Side by Side', 'toggle button').description, name)
    app.wait(lambda: app.is_enabled('go-to-divergence'), 'all matches')
    app.find('Coverage', 'combo box', app.panel('States')).querySelection().selectChild(2)
    app.wait_for_text('Seeds 1 to')
    go_to_event(app, 16)
    take(app, 'side-by-side.png', 1600)
    app.quit()
    take_studio()


if __name__ == '__main__':
    main()
