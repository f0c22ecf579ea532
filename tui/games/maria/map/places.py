"""All that is drawn as a city or a road: the atlas's, and the off-map boxes with their ways in."""

from engine.maria import atlas
from engine.maria.atlas import Road, Town

BOXES = {
    box.id: Town(
        box.id,
        box.name,
        "",
        "",
        map=box.map,
        short=box.name,
        at=box.at,
        label=box.label,
        badge=box.badge,
    )
    for box in atlas.BOXES
}
TOWNS = atlas.TOWNS | BOXES
ROADS = (*atlas.ROADS, *(Road(box.id, box.entry, main=True) for box in atlas.BOXES))
