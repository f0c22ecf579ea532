"""What the home menus ask before they start a server, on screens and in plain text alike."""

from enum import Enum

USUAL_PORT = 2222
LABEL = "Host for friends"
QUESTION = (
    "This starts a server, which runs until you quit. Your friends need only ssh, and the line "
    "that you are shown next. It has an invitation code, without which no newcomer gets in. "
    "Who may connect?"
)


class Reach(Enum):
    """The safer comes first."""

    HERE = "127.0.0.1", "Only this computer", "or a tunnel that leads to it"
    EVERYWHERE = "0.0.0.0", "Other computers too", f"opens port {USUAL_PORT} to your networks"

    def __init__(self, address: str, label: str, about: str) -> None:
        self.address, self.label, self.about = address, label, about
