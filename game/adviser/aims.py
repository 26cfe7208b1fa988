"""Playing for the cards that a campaign has in view. Each card says what that takes, in its `aim`."""

from collections.abc import Collection, Generator

from game.adviser import placing, search
from game.adviser.tuned import WEIGHTS
from game.adviser.weights import Weights
from game.editions.edition import Edition
from game.engine.game import Game
from game.engine.moves import Move

#: A card that adds less than this to a move, against the one for points alone, is not named for it.
_TELLING = 0.05


def weights_for(edition: Edition, unlocks: Collection[str], game: Game) -> Weights:
    """The weights for one position of a campaign's game that began with these unlocks.

    They aim for each card in view that this game has not earned so far, and still could.
    """
    pending = edition.pending(unlocks)
    if not pending:
        return WEIGHTS
    result = edition.result(game)
    aims = ((id, edition.cards[id].aim(game)) for id in pending if not edition.conditions[id].met_by(result))
    return WEIGHTS._replace(aims=tuple((id, aim) for id, aim in aims if aim))


def card_behind(game: Game, move: Move, weights: Weights) -> Generator[None, None, str]:
    """The id of the card for whose sake these weights chose a placement, or "" if there is none.

    That takes a second choice, for points alone, and so about as long as the first.
    """
    if not (weights.aims and move.places):
        return ""
    plain = yield from search.choose(game, weights._replace(aims=()))
    if plain == move or not plain.places:
        return ""
    leads = {}
    for aims in ((), *((aim,) for aim in weights.aims)):
        survey = yield from placing.survey_of(game, weights._replace(aims=aims))
        ours, theirs = (placing.on_cell(game, survey, *each[:3]).worth for each in (move, plain))
        leads[aims[0][0] if aims else ""] = ours - theirs + (0 if aims else _TELLING)
    return max(leads, key=leads.__getitem__)
