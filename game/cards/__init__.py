"""The 26 Achievement cards. Their ids and their order are permanent: deals and links depend on both."""

from collections.abc import Collection, Iterable

from game.cards.card import Card, Special
from game.cards.hearts import Heart
from game.cards.supplies import GreatTask, Warehouse
from game.cards.surroundings import Circus, Hill, LaunchSite
from game.cards.territories import Building, ConstructionSite, Shepherdess, Signalman, Terminus
from game.engine.moves import GOLDEN_HEART, RED_HEART
from game.engine.tiles import FOREST, GRAIN, VILLAGE, Tile

CARDS: dict[str, Card] = {
    card.id: card
    for card in (
        Heart("red-hearts", RED_HEART, 1, house=True),
        Card("hearts-desire"),
        Card("road-to-success"),
        Warehouse("warehouse", house=True),
        Circus("circus", "MMMMMM"),
        Signalman("signalman", "TMMTMM", house=True),
        Shepherdess("shepherdess", "MMMMMM", house=True),
        Hill("hill", "MMMMMM", house=True),
        GreatTask("deer", FOREST),
        GreatTask("farm", GRAIN),
        GreatTask("castle", VILLAGE),
        Special("forest-tunnel", "TFFTFF flags=F", house=True),
        Special("grain-tunnel", "TGGTGG flags=G", house=True),
        Special("village-tunnel", "TVVTVV flags=V", house=True),
        Special("clouds", "CCCCCC", house=True),
        Building("forest-cabin", "FFFFMM", house=True),
        Building("harvest-festival", "GGGGMM", house=True),
        Building("watchtower", "VVVVMM", house=True),
        Building("locomotive", "TMMTMM", house=True),
        Building("ship", "SMMSMM", house=True),
        Terminus("train-station", "TMMMMM"),
        Terminus("harbor", "SMMMMM"),
        LaunchSite("balloon-launch-site", "MMMMMM", house=True),
        ConstructionSite("construction-site", "FFGGVV", house=True),
        Special("flag-festival", "FMGMVM flags=FGV", house=True),
        Heart("golden-heart", GOLDEN_HEART, 2),
    )
}


def rules_for(tiles: Iterable[Tile], hearts: Collection[str]) -> tuple[Card, ...]:
    """The cards whose pieces are in a deal: a piece brings its rule with it."""
    specials = {tile.special for tile in tiles}
    return tuple(c for c in CARDS.values() if c.id in specials or any(kind in hearts for kind in c.hearts))
