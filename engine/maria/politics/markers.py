"""Moving the marker of a track."""

from engine.core.deeds import Deed
from engine.core.events import Did
from engine.core.piles import with_entry
from engine.core.words import listed
from engine.maria.politics.tracks import Track
from engine.maria.state import State


def move_marker(state: State, track: Track, box: int) -> None:
    """A6.3: it has no effect until the tracks are settled."""
    before, politics = track.at(state), state.politics
    if box == before:
        state.emit(
            Did,
            None,
            Deed.TRACK,
            "A6.3",
            f"The {track.name} marker can go no further, and stays on box {box}",
        )
        return
    state.politics = politics._replace(tracks=with_entry(politics.tracks, track.number, box))
    way, effects = "left" if box < before else "right", track.box(box).effects()
    text = f"The {track.name} marker moves {way} to box {box}"
    brief = f"{track.name} marker to {box}"
    if effects:
        text += f": {listed(effects)}"
    if effects and effects != track.box(before).effects():
        brief += f" ({listed(effects)})"
    state.emit(Did, None, Deed.TRACK, "A6.3", text, brief=brief, track=track.id)
