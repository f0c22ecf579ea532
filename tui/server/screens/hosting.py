"""The line that a host who plays is to send to his friends."""

from tui.drawing.text import Row
from tui.screens.dialogs import Message
from tui.server.connection.channel import Hosting

_AGAIN = "Hold Shift to select the line. The menu on q shows it again."


class HostingDialog(Message):
    closes_on_click = False  # He may be trying to select the line.

    def __init__(self, hosting: Hosting) -> None:
        remarks: list[Row] = [[(each, "text")] for each in hosting.remarks]
        rows = [[], [(hosting.line, "bold lit")], [], *remarks, [], [(_AGAIN, "dim")]]
        super().__init__("Your server is running. Send your friends this line", rows)
