"""The reference: search cards, rules, places and decks."""

from tui.drawing.text import Row
from tui.screens.base import Subject
from tui.screens.reader import ReaderDialog, rule_tabs
from tui.screens.search import SearchDialog
from tui.screens.topics import Topic, all_topics, topics
from tui.widgets import manual


class ReferenceDialog(SearchDialog[Topic]):
    def __init__(self, subject: Subject | None) -> None:
        super().__init__("Look up", "type a name or any word", subject.in_focus if subject else "")
        self._topics = topics(subject) if subject else all_topics()
        self._notes = subject.presenter.game.changed_rules() if subject else {}

    def search(self, text: str) -> list[Topic]:
        if not text:
            return self._topics
        ranked = ((topic.rank(text), topic) for topic in self._topics)
        found = [(rank, topic) for rank, topic in ranked if rank is not None]
        return [topic for _, topic in sorted(found, key=lambda pair: pair[0])]

    def label(self, entry: Topic) -> tuple[str, str]:
        return entry.name, entry.kind

    def about(self, entry: Topic) -> list[Row]:
        return entry.about()

    def take(self, entry: Topic) -> None:
        """A rule opens in its page, among its neighbours."""
        if entry.rule:
            page, paragraph = manual.place_of(entry.rule)
            self.app.open(ReaderDialog(rule_tabs([page], self._notes), at=paragraph))
        else:
            self.app.open(ReaderDialog([(entry.name, entry.about)]))
