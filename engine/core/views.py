"""What the views of all games share."""

from typing import Generic, TypeVar

Edition = TypeVar("Edition")


class UnderEdition(Generic[Edition]):
    """A frozen dataclass with an InitVar `under`: no field, so that the fields stay plain data."""

    def __post_init__(self, under: Edition | None) -> None:
        vars(self)["under"] = under

    @property
    def edition(self) -> Edition:
        """The board, the cards and the rulings of its game."""
        edition: Edition = vars(self)["under"]
        return edition
