"""How the Points of Interest look: on their tiles, over the map and on their cards."""

from game.art.drawing import draw, put
from game.art.nature import OAK
from game.art.palette import Palette
from game.art.people import person
from game.editions.pictures import Diagram, Feature, row
from game.engine.tiles import Terrain

OLD_OAK = Feature(put(OAK, 0, 0, 2), 20)
GRANARY = Feature("ochre R-10-20 20 20")
SCHOOL = Feature("red R-10-20 20 20")
STUDIO = Feature("white R-10-20 20 20")


def photographer(palette: Palette) -> str:
    return draw(person("blue", "dark"), palette, 2)


def camera(palette: Palette) -> str:
    return draw("dark R-6-4 12 8", palette)


def view_of(terrain: Terrain, points: int, reach: int) -> Diagram:
    seen = {(1, 0): terrain * 6, (reach, 0): terrain * 6}
    return Diagram(seen, dict.fromkeys(seen, str(points)))


def stroll(points: int, palette: Palette) -> Diagram:
    return Diagram(row("", "MMMMMM", "MMMMMM"), {(0, 0): str(points), (1, 0): str(points)})
