"""Draws in the Plan panel with real keys and clicks, in metres."""

from harness import Workbench

MARGIN = 16
Point = tuple[float, float]


class Plan:
    """The plan of a map that reaches from the origin to `size`, with all of it in sight."""

    def __init__(self, workbench: Workbench, size: Point) -> None:
        self.workbench = workbench
        self.size = size
        self.panel = workbench.panel('Plan')
        self.view = workbench.find('Plan of the map', within=self.panel)

    def locate(self, point: Point) -> tuple[int, int]:
        left, top, width, height = self.workbench.settled_box(self.view)
        scale = min((width - 2 * MARGIN) / self.size[0], (height - 2 * MARGIN) / self.size[1])
        return (round(left + width / 2 + (point[0] - self.size[0] / 2) * scale),
                round(top + height / 2 + (point[1] - self.size[1] / 2) * scale))

    def click(self, key: str, *points: Point) -> None:
        """With the tool that has that key."""
        self.workbench.key(key)
        for point in points:
            self.workbench.send('mousemove', *self.locate(point), 'click', '--delay', 1, 1)

    def drag(self, key: str, start: Point, end: Point) -> None:
        self.workbench.key(key)
        self.workbench.send('mousemove', *self.locate(start), 'mousedown', 1,
                            'mousemove', *self.locate(end), 'mouseup', 1)

    def choose(self, box: str, item: str) -> None:
        """From a combo box."""
        node = self.workbench.find(box, 'combo box')
        node.querySelection().selectChild([child.name for child in node[0]].index(item))
