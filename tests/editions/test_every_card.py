"""No card can lack a part. Its translations are checked with all the others, in tests/text."""

import json
import re
from pathlib import Path
from pkgutil import iter_modules

import pytest

from game.adviser.search import best_move
from game.art.palette import LIGHT
from game.campaign.pad import PadRules
from game.editions.card import Landmark, Scoring, ScoringTile, Special
from game.editions.classic import cards
from game.editions.registry import EDITIONS
from game.editions.setup import Setup
from game.engine.game import Game
from game.landscape.cards import card_picture
from game.text import LANGUAGES, Text
from tests.art.markup import parsed
from tests.games import play, random_moves

VERSIONS = [edition for versions in EDITIONS.values() for edition in versions()]
#: Each card with the first edition that has it.
CARDS = {card: edition for edition in reversed(VERSIONS) for card in edition.cards.values()}
RELEASED_BITS = json.loads((Path(__file__).parents[1] / "frozen/bits.json").read_bytes())


def every(kind, boxed=True):
    """Cards that are picked and never unlocked are played in test_duel.py."""
    chosen = [(c, edition) for c, edition in CARDS.items() if isinstance(c, kind) and (c.box or not boxed)]
    return pytest.mark.parametrize(("card", "edition"), chosen, ids=[f"{c.id} {e!r}" for c, e in chosen])


def test_each_file_holds_the_card_of_its_name_and_is_registered():
    files = {module.name.replace("_", "-") for module in iter_modules(cards.__path__)}
    assert sorted(card.id for card in cards.CARDS) == sorted(files)


@pytest.mark.parametrize("edition", VERSIONS, ids=repr)
def test_no_two_unlocks_share_a_bit_and_released_ones_keep_theirs(edition):
    bits = {id: unlock.bit for id, unlock in edition.unlocks.items()}
    assert len(set(bits.values())) == len(bits)
    assert RELEASED_BITS.get(edition.id, {}).items() <= bits.items()


@every(object, boxed=False)
def test_a_card_has_words_that_take_their_numbers_from_it(card, edition):
    for words in filter(None, (card.name, card.rule, card.condition and card.condition.words)):
        assert not re.search(r"\d", words.english)
        assert all(Text(language)(words) for language in LANGUAGES)


@every(object, boxed=False)
def test_a_card_has_a_picture(card, edition):
    assert len(parsed(card_picture(card, LIGHT))[0])


@every(object)
def test_a_card_can_be_won_in_the_campaign(card, edition):
    assert card.id in edition.cards_in(card.box) and card.box in edition.boxes
    on_the_track, with_its_box = card.id in edition.track.hexes, edition.cards_in(card.box)[0] == card.id
    assert on_the_track or card.condition or with_its_box


@every(Special)
def test_a_special_tile_is_dealt(card, edition):
    assert card.tile in Setup(edition, "any", frozenset({card.id})).deal().landscape


@every(ScoringTile)
def test_the_adviser_knows_what_a_tile_is_worth(card, edition):
    assert isinstance(card, Landmark) or type(card).assets is not Scoring.assets
    dealt = edition.lay_out(card.pieces.plus(edition.first_game)._replace(markers=()))._replace(tasks=())
    game = Game.start(dealt)
    for _ in range(3):
        game = game.play(best_move(game))
    assert card.id in game.board.specials


@every(Scoring)
def test_the_sheet_accounts_for_its_points_and_the_pad_takes_them(card, edition):
    dealt = Setup(edition, card.id, frozenset({card.id})).deal()
    game = play(dealt, random_moves(dealt))
    lines = list(card.score(game.board, game.settled))
    assert lines and all(Text(language)(card.account(game.board, lines)) for language in LANGUAGES)
    most, step = PadRules(edition, {card.id}).bonuses[card.id]
    assert sum(line.points for line in lines) in range(0, most + 1, step)
