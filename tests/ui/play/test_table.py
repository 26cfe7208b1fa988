"""What the table draws, read from its tree."""

import pytest

from game.art.palette import LIGHT
from game.engine.score import FLAGS
from game.text import LANGUAGES
from game.ui.arriving import hear_of_other_tab
from game.ui.core.actions import do
from game.ui.core.markup import html
from game.ui.core.table import Table
from game.ui.play import moves
from game.ui.play.flags import flags
from tests.campaigns import fresh, stocked
from tests.player import Player, text_of, walk
from tests.storages import MemoryStorage
from tests.tour.table import LOOK_ALIKES, before_the_last_tile, stored, well_played
from tests.words import Text


def test_each_flag_is_drawn_once_and_waves_on_the_move_that_closes_it():
    record = well_played("tour")
    table = Table(record._replace(moves=(), score=None))
    closed = 0
    for move in record.moves:
        table.play(move)
        drawn = html(flags(table.turn, table.events, LIGHT))
        standing = [
            (cell, terrain)
            for cell, placed in table.game.board.tiles.items()
            for terrain in placed.tile.flags
        ]
        lines = [line for line in table.turn.lines if line.id == FLAGS]
        before, closed = (
            closed,
            sum(
                line.terrain == terrain and cell in line.cells for cell, terrain in standing for line in lines
            ),
        )
        assert drawn.count('class="flag') == len(standing)
        assert drawn.count("waving") == closed - before
    assert closed == 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_caption_is_part_of_the_name_of_its_button(language):
    player = Player(language=language)
    player.run(do(moves.new_game, "captions", ()))
    buttons = [n for n in walk(player.tree) if n.tag == "button" and "aria-label" in n.attributes]
    captions = [(text_of(button).lower(), button.attributes["aria-label"].lower()) for button in buttons]
    assert len([caption for caption, _ in captions if caption]) >= 5
    assert [
        (caption, name) for caption, name in captions if not caption.isdigit() and caption not in name
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_undo_does_not_read_like_a_way_out(language):
    t = Text(language)
    for way_out in (t("Back"), t("Close")):
        assert way_out.lower() not in t("move|Undo").lower()


def whose(player):
    return {text_of(node) for node in walk(player.tree) if node.attributes.get("class") == "whose"}


@pytest.mark.parametrize(
    ("players", "label"),
    [
        ((), set()),
        (("Jo",), {"Played by: Jo"}),
        (("Charlotte", "Christophe"), {"Played by: Charlotte , Christophe"}),
        (LOOK_ALIKES, {"Played by: Maximiliane Wolkensteins +3"}),
    ],
)
def test_the_table_names_its_players(players, label):
    assert (
        whose(Player(storage=MemoryStorage(stored(well_played("tour", limit=2)._replace(players=players)))))
        == label
    )


def test_the_table_names_its_campaign_to_the_end_and_follows_a_new_name():
    campaign = fresh("Sundays", ("Jo",))
    record = before_the_last_tile(well_played("tour"))._replace(mode="campaign", campaign=campaign.id)
    storage, saves = stocked(record, campaign._replace(game=record.id))
    saves.set_current(record.id)
    player = Player(storage=storage)
    assert whose(player) == {"Campaign: Sundays"}
    saves.put_campaign(saves.campaign(campaign.id)._replace(name="Mondays"))
    player.run(do(hear_of_other_tab, None))
    player.press("next-spot", "place")
    ending = next(node for node in walk(player.tree) if node.attributes.get("class") == "ending moment")
    assert "Campaign: Mondays" in text_of(ending)


def test_the_guide_praises_only_once_the_player_has_done_something():
    player = Player()
    player.press("Learn to play")
    assert "Press Place to lay the first tile." in player.text and "That’s it!" not in player.text
    player.press("place", "Hint")
    assert "That’s it!" in player.text
