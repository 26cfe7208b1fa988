"""What the first release dealt and scored. Its code made the samples, and they are never made again."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.editions.registry import deal
from game.engine.score import totals
from game.formats.link import read_link
from game.formats.save_game import read_game
from game.formats.scenario import Scenario, write_scenario

FROZEN = Path(__file__).with_name("frozen")
OAK = json.loads((FROZEN / "oak-with-all.json").read_bytes())
EDITION_DEALS = json.loads((FROZEN / "edition-deals-1.json").read_bytes())
GAMES = json.loads((FROZEN / "cards-1.json").read_bytes())


def test_unlock_all_keeps_meaning_the_pieces_of_the_first_release(capsys):
    link = read_link("#seed=oak&unlock=all")
    assert json.loads(write_scenario(Scenario(deal(link.seed, link.unlocks)))) == OAK
    assert main(["deal", "--seed", "oak", "--unlock", "all"]) == 0
    assert json.loads(capsys.readouterr().out) == OAK


@pytest.mark.parametrize("sample", EDITION_DEALS, ids=lambda sample: " ".join(sample["words"][2:]))
def test_a_seed_keeps_its_deal_in_the_duel_and_the_short_game(capsys, sample):
    assert main(["deal", *sample["words"]]) == 0
    assert json.loads(capsys.readouterr().out) == sample["scenario"]


@pytest.mark.parametrize("card", GAMES)
def test_a_released_game_with_a_card_scores_as_it_did(card):
    sample = GAMES[card]
    for record in (read_link(sample["link"]).record, read_game(sample["save"])):
        end = record.positions()[-1]
        assert (record.unlocks, end.finished, totals(end.score_lines())) == ({card}, True, sample["lines"])
