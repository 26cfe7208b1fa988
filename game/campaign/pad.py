"""The score pad for a game played with the printed box. It refuses only what no game can give."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from game.editions.card import Fault, Feat, PadField, Scoring
from game.editions.edition import Edition
from game.editions.result import Result
from game.engine.markers import Marker
from game.engine.match import PICKS_AT
from game.engine.tiles import Terrain
from game.text import message

#: The most that the free line takes.
MAX_EXTRA = 999


class Pad(NamedTuple):
    """What one side wrote down: completed markers, points by terrain and by card, and ticked cards."""

    markers: tuple[Marker, ...] = ()
    flags: Mapping[Terrain, int] = {}
    longest: Mapping[Terrain, int] = {}
    bonuses: Mapping[str, int] = {}
    ticks: frozenset[str] = frozenset()
    #: The free line.
    extra: int = 0

    @property
    def sums(self) -> Result:
        markers = {type: sum(m.value for m in self.markers if m.type == type) for type, _ in self.markers}
        parts = (markers, self.flags, self.longest, self.bonuses)
        markers, flags, longest, bonuses = ({name: n for name, n in part.items() if n} for part in parts)
        return Result(markers, flags, longest, bonuses, extra=self.extra)

    @property
    def total(self) -> int:
        return self.sums.total


class PadRules:
    """The fields of the pad for a game with these unlocks, and what they can hold."""

    def __init__(self, edition: Edition, unlocks: Collection[str]) -> None:
        self._in_play = in_play = edition.pieces(unlocks)
        whole_box = edition.pieces(edition.unlocks)
        tiles, flags = len(whole_box.tiles), "".join(tile.flags for tile in whole_box.tiles)
        self.edition = edition
        #: The cards that a side has only if it picks them.
        self.picks = [pick.rule for pick in in_play.picks if isinstance(pick.rule, Scoring)]
        self._cards = (*edition.scoring(in_play), *self.picks)
        pending = (edition.cards[id] for id in edition.pending(unlocks))
        self._feats = {card.id: card for card in pending if isinstance(card, Feat)}
        #: The values of the markers in play, in rising order.
        self.markers = {type: tuple(sorted(in_play.values(type))) for type in edition.task_types}
        #: No territory can outgrow the box, or hold more flags than it has of that colour.
        self.flags = {area: PadField(flags.count(area) * tiles) for area in edition.flags}
        self.longest = dict.fromkeys(edition.lines, PadField(tiles))
        self.bonuses = {card.id: card.pad_field(in_play, whole_box) for card in self._cards}
        #: The cards in view whose condition the numbers cannot show.
        self.ticks = {id: card for id, card in self._feats.items() if card.needs_tick(in_play)}

    def result(self, pad: Pad) -> Result:
        """Add the pad up, faults or not."""
        sums = pad.sums
        least = {id: card.bounds(sums, self._in_play)[0] for id, card in self._feats.items()}
        return sums._replace(feats=least | {id: self._feats[id].need for id in pad.ticks & least.keys()})

    def faults(self, pad: Pad) -> list[Fault]:
        """Why no game with these unlocks can have given this pad. Empty if one can."""
        checks = (self._marker_faults, self._number_faults, self._pick_faults, self._tick_faults)
        return [fault for check in checks for fault in check(pad)]

    def doubts(self, pad: Pad) -> list[Fault]:
        """Fields that contradict one another. They deserve a second look, but do not stop the entry."""
        found = []
        for line in self.longest:
            least = max((marker.value for marker in pad.markers if marker.type == line), default=0)
            if pad.longest.get(line, 0) < least:
                found.append(
                    Fault(
                        f"longest-{line}",
                        message("By your other entries, this line has at least {least} tiles.", least=least),
                    )
                )
        for id, least in zip(self._picked(pad), PICKS_AT, strict=False):
            if len(pad.markers) < least:
                found.append(
                    Fault(
                        id, message("So many Points of Interest take {least} completed tasks.", least=least)
                    )
                )
        return found + [doubt for card in self._cards if (doubt := card.doubt(pad.sums))]

    def _marker_faults(self, pad: Pad) -> Iterator[Fault]:
        for marker in sorted(set(pad.markers)):
            if pad.markers.count(marker) > self._in_play.markers.count(marker):
                yield Fault(
                    f"markers-{marker.type}",
                    message(
                        "Your game does not have that many markers of value {value} of this type.",
                        value=marker.value,
                    ),
                )

    def _number_faults(self, pad: Pad) -> Iterator[Fault]:
        for prefix, numbers, fields in (
            ("flags-", pad.flags, self.flags),
            ("longest-", pad.longest, self.longest),
            ("", pad.bonuses, self.bonuses),
            ("", {"extra": pad.extra}, {"extra": PadField(MAX_EXTRA)}),
        ):
            for name, number in numbers.items():
                most, step = fields.get(name, (0, 1))
                if number and name not in fields:
                    yield Fault(prefix + name, message("This is not in play yet."))
                elif not 0 <= number <= most:
                    yield Fault(prefix + name, message("Enter a whole number from 0 to {most}.", most=most))
                elif number % step:
                    yield Fault(prefix + name, message("This card scores in steps of {step}.", step=step))

    def _picked(self, pad: Pad) -> list[str]:
        return [card.id for card in self.picks if pad.bonuses.get(card.id)]

    def _pick_faults(self, pad: Pad) -> Iterator[Fault]:
        for id in self._picked(pad)[len(PICKS_AT) :]:
            yield Fault(id, message("A side can have only {most} Points of Interest.", most=len(PICKS_AT)))

    def _tick_faults(self, pad: Pad) -> Iterator[Fault]:
        for id in sorted(pad.ticks):
            if (card := self._feats.get(id)) is None:
                yield Fault(f"tick-{id}", message("This is not in play yet."))
            elif card.bounds(pad.sums, self._in_play)[1] < card.need:
                yield Fault(f"tick-{id}", card.ruled_out)
