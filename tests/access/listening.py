"""In place of a screen reader: it keeps the tree that AccessKit is sent, and what is spoken."""

import accesskit

from game.ui.input.devices import READER_REQUEST
from game.ui.screen_reader.updates import WINDOW


class Listener:
    def __init__(self, game, has_live_regions=False):
        self.game, self.has_live_regions = game, has_live_regions
        self.nodes, self.gone, self._spoken = {}, set(), []
        self.is_running = True
        game.app.reader.bridge = self
        game.wait(0)

    def started_or_stopped(self):
        is_running, self.is_running = self.is_running, None
        return is_running

    def report_window(self, on_desktop, has_focus):
        pass

    def send(self, update):
        before = self.nodes
        known = before | dict(update.nodes)
        numbers = [*_in_order(known, WINDOW)]
        self.nodes = {number: known[number] for number in numbers}
        # AccessKit panics, and takes the game with it, unless each of these holds.
        assert len(numbers) == len(self.nodes) and update.focus in self.nodes
        assert dict(update.nodes).keys() <= self.nodes.keys()
        assert not self.gone & self.nodes.keys()
        self.gone |= before.keys() - self.nodes.keys()
        self.focused = self.nodes[update.focus]
        for number, node in update.nodes:
            if node.live and number not in before:
                self._spoken.append(node.value)
            was = before[number].description if number in before else None
            if node.description and node.description != was and number == update.focus:
                self._spoken.append(node.description)

    def heard(self):
        """Since it was last asked."""
        spoken, self._spoken = self._spoken, []
        return " | ".join(words.strip() for words in spoken)

    def after(self, *keys):
        self.heard()
        self.game.press(*keys)
        return self.heard()

    def number(self, id):
        return next(number for number, node in self.nodes.items() if node.author_id == id)

    def node(self, id):
        return self.nodes[self.number(id)]

    def ask(self, id, is_click):
        wanted = accesskit.Action.CLICK if is_click else accesskit.Action.FOCUS
        assert self.node(id).supports_action(wanted)
        self.game.post(READER_REQUEST, number=self.number(id), is_click=is_click)
        self.game.finish_work()


def _in_order(nodes, number):
    yield number
    for child in nodes[number].children:
        yield from _in_order(nodes, child)
