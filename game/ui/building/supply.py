"""The tiles that there are to build with."""

from collections.abc import Iterable

from game.campaign.campaign import reveals_of
from game.editions.registry import DEFAULT
from game.engine.board import Board
from game.engine.chance import Chance
from game.engine.contacts import rotations_that_fit
from game.engine.tiles import Tile
from game.ui.core.app import App


def supply(app: App, shown: Iterable[Tile]) -> list[Tile]:
    """Those of a first game, those `shown`, and those that a campaign has unlocked and unwrapped."""
    tiles = [*DEFAULT.first_game.tiles, *shown]
    for campaign in app.saves.campaigns():
        edition = campaign.edition
        seen = [id for id in campaign.unlocks if reveals_of(edition, [id]).isdisjoint(campaign.reveals)]
        tiles += edition.pieces(seen).tiles
    return list(dict.fromkeys(tiles))


def fits(tile: Tile, board: Board) -> bool:
    return any(rotations_that_fit(tile.edges, facing) for facing in board.frontier.values())


def drawn(app: App, tiles: Iterable[Tile], board: Board) -> Tile:
    """One that fits. Some cell has a single neighbour, and a first game has several tiles for any edge."""
    return next(tile for tile in Chance(str(app.host.entropy())).shuffled(tiles) if fits(tile, board))
