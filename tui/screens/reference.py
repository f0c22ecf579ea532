"""The reference: search cards, rules, places and decks."""

from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.page import Shell
from tui.screens.base import Subject
from tui.screens.reader import ReaderPage
from tui.screens.search import SearchPage
from tui.screens.topics import Topic, all_topics, topics
from tui.widgets import manual

_WIDEST = 130


def open_rule(shell: Shell, number: str) -> None:
    """In its page, among its neighbours."""
    page = manual.page_of(number)
    tab = manual.title(page), lambda: manual.paragraphs(page)
    shell.open_page(ReaderPage(shell, [tab], beginning=number))


class ReferencePage(SearchPage[Topic]):
    def __init__(self, shell: Shell, subject: Subject | None) -> None:
        self._topics = topics(subject) if subject else all_topics()
        super().__init__(shell, subject.in_focus if subject else "")

    def search(self, text: str) -> list[Topic]:
        if not text.strip():
            return self._topics
        ranked = ((topic.rank(text), topic) for topic in self._topics)
        found = [(rank, topic) for rank, topic in ranked if rank is not None]
        return [topic for _, topic in sorted(found, key=lambda pair: pair[0])]

    def row(self, entry: Topic) -> tuple[Row, Row]:
        return [(entry.name, "text")], [(entry.kind, "dim")]

    def take(self, entry: Topic) -> None:
        if entry.rule:
            open_rule(self.shell, entry.rule)
        else:
            self.shell.open_page(ReaderPage(self.shell, [(entry.name, entry.about)]))

    def draw(self, box: Box) -> None:
        outer = box.centred(_WIDEST, box.height)
        left, right = outer.split_left(max(36, outer.width * 2 // 5))
        note = [("type a name or any word", "dim")]
        self.draw_search(left.frame("Look up", note, style="lit", ground="panel"))
        inside, topic = right.frame(ground="panel"), self.selected
        rows = [
            row for each in (topic.about() if topic else ()) for row in wrap(each, inside.width)
        ]
        inside.write_rows(rows)
        if len(rows) > inside.height:
            right.caption(right.height - 1, [], [("Enter for all", "warn")])
