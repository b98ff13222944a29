"""From a condition or a count to its moments, and from a moment to the match and its reasons."""

import json
import unittest

from harness import WindowTest, has_state, text_of

# Waits for as long as it is told, and then swaps rules in every tick.
WAITER = '''param wait = {} in 0..9
when time < wait then camp
when state = flee then explore to flag
otherwise flee
'''
FIGHTER = '''place nest = within 8 of here where in_sight(spot, here) and distance(spot) > 3
place far = within 6 of own_base prefer most distance(spot)
when time < 1 then camp at nest
when enemies_visible > 0 then attack nearest_enemy
otherwise explore to enemy_base
'''
IDLE = 'otherwise camp\n'


class Find(WindowTest):
    def start_waiter(self):
        self.write('mine.rules', WAITER.format(2))
        self.write('idle.rules', IDLE)
        self.cli('run', '--map', 'crossroads', '--red', 'mine.rules', '--blue', 'idle.rules',
                 '--set', 'bots=2', '--set', 'time_limit=8', '--record', 'short.replay')
        self.app = self.start('short.replay')

    def search(self, condition):
        self.app.key('ctrl+shift+f')
        self.panel = self.app.find('Find', 'panel')
        self.entry = self.app.find('Condition', 'text', self.panel)
        self.app.wait(lambda: has_state(self.entry, 'focused'), 'the field')
        self.app.type(condition)
        self.app.key('Return')

    def open_row(self, table, row, times=1):
        cells = self.app.find(table, 'table').queryTable()
        self.app.click(self.app.wait(lambda: cells.getAccessibleAt(row, 1), 'a row'), times=times)

    def wait_for_tick(self, tick):
        self.app.wait(lambda: self.app.playhead().currentValue == tick, f'tick {tick}')

    def compare(self, seeds, key='F5'):
        self.compare_panel = self.app.panel('Compare')
        spin = self.app.find('Seeds', 'spin button', self.compare_panel)
        spin.queryValue().currentValue = seeds
        self.app.key(key)
        self.app.wait(lambda: self.app.is_enabled('export-report')
                      and not self.app.is_enabled('stop-comparing'), 'the results')

    def test_a_condition_and_the_gutter_lead_to_moments(self):
        self.start_waiter()
        self.search('helth > 3')
        self.app.wait_for_text('did you mean “health”', self.panel)

        self.app.key('ctrl+a')
        self.app.type('time >= wait and heal')
        self.app.wait(lambda: len(list(self.app.root)) > 1, 'the completions')
        self.app.wait_for_rest(5)  # they follow the typing after a tenth of a second
        self.app.key('Down', 'Return')
        self.app.type(' > 0')
        self.app.key('Return')
        self.app.wait_for_text('2 moments', self.panel)
        self.app.wait_for_text('idle', self.panel)
        moments = json.loads(self.cli('find', text_of(self.entry), 'short.replay', '--json'))

        self.open_row('Moments', 1)
        self.wait_for_tick(moments['moments'][1]['tick'])
        self.app.wait_for_text('What it knows', self.app.panel('Inspector'))

        text = self.app.find('Rule text', 'text', self.app.panel('Editor'))
        offset = text_of(text).index('when time')
        self.app.wait_for_workers()
        _, y, _, height = text.queryText().getCharacterExtents(offset, 0)
        self.app.send('mousemove', self.app.settled_box(text)[0] + 36, y + height // 2,
                      'click', 1)
        self.panel = self.app.find('Find', 'panel')
        self.app.wait_for_text('under line 2', self.panel)
        self.app.wait_for_text('2 moments', self.panel)

    def test_a_bar_leads_to_a_state(self):
        self.start_waiter()
        self.app.activate('seek', '20')
        chart = self.app.find(role='chart', within=self.app.panel('States'))
        x, y, width, _ = self.app.settled_box(chart)
        self.app.wait_for_workers()

        # The first team's bar is all camp. Where it lies depends on the lettering.
        def click_down():
            for down in range(20, 90, 8):
                self.app.send('mousemove', x + width // 2, y + down, 'click', 1)
                if any(self.app.find_all('Find', 'panel')):
                    return True

        self.app.wait(click_down, 'the Find panel')
        self.app.wait_for_text('playing red · camp')
        self.app.wait_for_text('2 moments')

        # On many seeds, a bar leads to all of those matches.
        def click_across(wanted):
            x, y, width, height = self.app.settled_box(self.app.find(role='chart', within=states))
            self.app.send('mousemove', x + width * 5 // 8, y + min(height // 3, 70), 'click', 1)
            return any(wanted in text for text in self.app.texts(self.app.find('Find', 'panel')))

        states = self.app.panel('States')
        self.app.find('Coverage', 'combo box', states).querySelection().selectChild(2)
        self.app.wait_for_text('Seeds 1 to 50', states)
        self.app.wait(lambda: click_across('Many Seeds'), 'the moments')
        self.app.wait_for_text('100 moments in 50 of 50 matches')

        # Only to those of its own view, although another has the same file and map.
        self.app.activate('choose', "('next', 'mine.rules')")
        self.app.wait_for_text('against idle', states)
        self.app.wait(lambda: click_across(' · view A'), 'the moments of one view')
        self.app.wait_for_text('100 moments in 50 of 100 matches')

    def test_an_experiment_leads_to_its_matches(self):
        self.start_waiter()
        self.compare(3)
        self.app.click(self.app.wait(lambda: next(
            (button for button in self.app.find_all(None, 'push button', self.compare_panel)
             if 'flapping between lines 3 and 4' in button.name), None), 'the warning'))
        self.panel = self.app.find('Find', 'panel')
        self.app.wait_for_text('12 moments in 6 of 6 matches', self.panel)
        self.open_row('Moments', 4)
        self.app.wait(lambda: self.app.playhead().currentValue > 35, 'the bout')
        self.assertEqual(self.app.find('Seed', 'spin button').queryValue().currentValue, 2)

        self.app.panel('Compare')
        self.app.click(self.app.find('Matches', 'radio button', self.compare_panel))
        self.app.click(self.app.find('Filter the matches', 'text', self.compare_panel))
        self.app.type('blue >5')
        self.app.wait_for_text('3 of 6 matches', self.compare_panel)

        self.app.activate('export-report')
        self.app.choose_file('sent.html')
        self.app.wait((self.folder / 'sent.html').exists, 'the report')
        self.assertIn('when time &lt; wait then camp', (self.folder / 'sent.html').read_text())

    def test_a_what_if_is_watched_and_saved(self):
        self.write('mine.rules', WAITER.format(2))
        self.write('idle.rules', IDLE)
        self.app = self.start('crossroads', 'mine.rules', 'idle.rules')
        self.compare(1)
        self.write('mine.rules', 'otherwise explore to enemy_base\n')
        self.app.wait_for_text('Edit of mine', self.compare_panel)
        self.app.activate('seek', '30')
        self.app.key('shift+F5')
        self.app.wait_for_text('What if', self.compare_panel)
        self.app.wait(lambda: not self.app.is_enabled('stop-comparing'), 'the results')
        self.app.click(self.app.find('Matches', 'radio button', self.compare_panel))
        self.open_row('Matches', 0, times=2)
        self.app.wait(lambda: self.app.playhead().currentValue > 30
                      and self.app.is_enabled('save-replay'), 'the match')
        self.app.activate('save-replay')
        self.app.choose_file('what-if.replay')
        self.app.wait((self.folder / 'what-if.replay').exists, 'the replay')
        self.cli('replay', 'verify', 'what-if.replay')
        info = json.loads(self.cli('replay', 'info', 'what-if.replay', '--json'))
        self.assertEqual([branch['tick'] for branch in info['branches']], [30])

    def test_a_death_and_a_place_explain_themselves(self):
        self.write('fighter.rules', FIGHTER)
        self.cli('run', '--map', 'crossroads', '--red', 'fighter.rules', '--blue', 'fighter.rules',
                 '--set', 'time_limit=60', '--set', 'respawn_time=2', '--record', 'fight.replay')
        death = json.loads(self.cli('find', 'true', 'fight.replay', '--at', 'death', '--json'))
        tick = death['moments'][0]['tick']
        self.app = self.start('fight.replay', view=True)
        events = self.app.panel('Events')
        self.app.find('Kind of Event', 'combo box', events).querySelection().selectChild(1)
        self.open_row('Event List', 0)
        self.wait_for_tick(tick)
        inspector = self.app.panel('Inspector')
        self.app.wait_for_text('Its last rules', inspector)

        self.app.activate('seek', str(tick + 45))
        self.app.wait_for_text('Its last life', inspector)
        self.assertFalse(any('killed by' in text for text in self.app.texts(inspector)))
        self.app.click(self.app.find('Go to Its End', 'push button', inspector))
        self.wait_for_tick(tick)
        self.app.wait_for_text('How it died', inspector)
        self.app.activate('seek', '5')
        self.app.wait_for_text('“distance(spot) > 3” rejects', inspector)
        self.app.find('Kind of Event', 'combo box', events).querySelection().selectChild(4)
        self.app.wait_for_text('Red 1: line 3, when time < 1 then camp at nest', events)


if __name__ == '__main__':
    unittest.main()
