"""This module fits buttons into one row, however long their labels are."""

from game.ui.paint.metrics import Metrics
from game.ui.tree.boxes import Row, shares

_NARROWEST = 42


class Strip(Row):
    """A strip's buttons are equally wide, unless a long label must borrow from short ones."""

    def _widths(self, width: int, metrics: Metrics) -> list[int]:
        room = width - self._gaps(len(self.children), metrics)
        wanted = [child.least_width(metrics) for child in self.children]
        if sum(wanted) > room:
            least = min(metrics.px(_NARROWEST), room // len(wanted))
            extra = shares(room - least * len(wanted), [each - least for each in wanted])
            return [least + each for each in extra]
        for longest in sorted(wanted, reverse=True):  # Each gets its need, or an even share.
            sharing = [each for each in wanted if each <= longest]
            even = (room - sum(wanted) + sum(sharing)) // len(sharing)
            if even >= longest:
                break
        return shares(room, [max(each, even) for each in wanted])
