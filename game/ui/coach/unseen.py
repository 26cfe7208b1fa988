"""The tiles and markers that have not been seen yet, in an order that gives nothing away."""

from collections.abc import Sequence

from game.adviser.unseen import unseen
from game.engine.tiles import Tile
from game.text import plural
from game.ui.core import words
from game.ui.core.app import Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.widgets import marker_chip, section, sheet, tile_picture


class UnseenTiles(Screen):
    of_table = True

    def draw(self, ui: Ui) -> Node:
        assert ui.app.table is not None
        t, game = ui.t, ui.app.table.game
        left, put_away = unseen(game), len(game.deal.put_away)
        markers = [marker_chip(marker, words.task_name(t, marker)) for marker in left.markers]
        return sheet(
            ui,
            t("Unseen tiles"),
            section(t("Markers ({n})", n=len(markers)), h("div.chips", markers)),
            section(t("Task tiles ({n})", n=len(left.tasks)), _tiles(ui, left.tasks)),
            section(
                t("Landscape tiles ({n})", n=len(left.landscape)),
                h(
                    "p.tip",
                    t(
                        plural(
                            "{n} of these was put away at the start and will not come. Nobody knows which.",
                            "{n} of these were put away at the start and will not come. Nobody knows which.",
                        )
                        if left.put_away
                        else plural(
                            "The {n} tile that was put away at the start will not come, and is not shown.",
                            "The {n} tiles that were put away at the start will not come, and are not shown.",
                        ),
                        n=put_away,
                    ),
                )
                if put_away
                else None,
                _tiles(ui, left.landscape),
            ),
            cls="wide",
        )


def _tiles(ui: Ui, tiles: Sequence[Tile]) -> Node:
    return h(
        "ul.tile-grid",
        [h("li", tile_picture(ui, tile), h("span.unseen", words.tile_label(ui.t, tile))) for tile in tiles],
    )
