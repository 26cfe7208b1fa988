"""Two people who share a screen."""

from game.engine.match import pick_due
from game.formats.link import read_link
from game.ui.core.actions import do
from game.ui.core.markup import html
from game.ui.play import keys, pointing
from tests.duels import is_over, red_picks, red_places
from tests.player import Player, text_of
from tests.sharing import element, link_of, move
from tests.ui.duel.steps import heads, seated_at, start, tiles


def test_the_sides_take_turns_to_lead():
    player, movers = start("here", "Ann", "Bo"), ""
    for _ in range(8):
        movers += (
            "A" if "Ann\u2069’s turn" in player.text else "B" if "Bo\u2069’s turn" in player.text else "?"
        )
        assert player.table.front == player.table.side
        move(player)
    assert movers == "ABBAABBA" and tiles(player) == [4, 4]


def test_a_typed_link_leads_straight_to_a_tile_and_offers_other_opponents():
    player = Player("seed=oak&edition=duel&unlock=points-of-interest")
    assert player.table.playing and "Red’s turn" in player.text
    player.press("Choose who plays")
    player.submit(seed=player.app.screens[-1].seed)
    record = player.table.record
    assert (record.seed, record.unlocks, record.has_bot) == ("oak", {"points-of-interest"}, True)


def test_the_side_that_brought_a_task_tile_is_named():
    def blue_places_reds_task(match):
        return match.mover == 1 and [side.wants_task for side in match.opening] == [True, False]

    player = seated_at(blue_places_reds_task, players=("Ann", "Bo"))
    assert ["Brought this Task tile" in head for head in heads(player)] == [True, False]
    assert "Ann\u2069 has fewer than three tasks, so both get a new one." in player.text


def test_undo_asks_before_it_takes_back_the_other_sides_move():
    player = start("here", "Ann", "Bo")
    move(player)
    player.press("undo")
    assert "made by \u2068Ann\u2069" in player.text and tiles(player) == [1, 0]
    player.press("Cancel")
    move(player)
    player.press("undo")  # Bo's own move, and Bo leads the next round.
    assert player.screens == [] and tiles(player) == [1, 0]
    player.press("undo", "Take it back")
    assert tiles(player) == [0, 0] and player.table.record.undos == 2


def test_an_answer_to_undo_takes_nothing_back_that_another_tab_has_played():
    player = start("here")
    move(player)
    player.press("undo")
    other = player.reopened()
    move(other)
    player.run(do(lambda app: app.saves.refresh(None) and app.catch_up()))
    player.press("Take it back")
    assert tiles(player) == tiles(player.reopened()) == [1, 1]


def test_a_pick_is_read_chosen_placed_undone_and_reloaded():
    player = seated_at(red_picks)
    assert "Pick a Point of Interest" in player.said and not player.offers("rotate")
    assert element(player, "place").attributes["aria-disabled"] == "true"
    player.run(keys.KEYS["l"])
    player.press("School")
    assert player.said.startswith("School. 1 point for each other tile within 2 steps that shows village.")
    player.press("place")
    assert player.said.startswith("Picked “School”. Red’s turn. Special tile: School.")
    assert player.reopened().table.game.hand.tile.special == "school"
    player.press("undo")
    assert pick_due(player.table.game) and player.table.turn.pick == "school"


def test_a_hint_chooses_a_pick():
    player = seated_at(red_picks)
    player.press("Hint")
    assert player.table.turn.pick and "Hint:" in player.said
    player.press("place")
    assert len(player.table.game.picked) == 1


def test_the_other_map_can_be_looked_at_but_not_played_on():
    player = seated_at(red_places(8))
    before, blue = player.table.record, player.table.turns[1]
    for _ in range(2):
        player.run(do(pointing.point, "click", next(iter(blue.legal)), 0, 1))
    assert player.table.record == before and player.table.front == 1
    player.run(keys.KEYS["ArrowLeft"])
    assert blue.asked in blue.game.board.tiles and "The whole tile" in player.said
    player.run(keys.KEYS["m"])
    assert player.table.front == 0 and "Map: Red." in player.said
    player.press("Blue", "next-spot")
    assert player.table.front == 0


def test_the_end_names_the_winner_and_a_rematch_keeps_the_tally():
    player = seated_at(is_over, players=("Ann", "Bo"))
    player.press("My games", "Open")
    red, blue = player.table.position.scores()
    assert red > blue and "Ann\u2069 wins!" in player.text and f"Total {red} {blue}" in player.text
    assert text_of(element(player, "final-score")) == str(red)
    player.press("Rematch")
    assert player.table.record.seed != "duel" and player.table.record.unlocks == {"points-of-interest"}
    start("here", "bo", "ANN", player=player).finish()
    lead = player.table.record.score - player.table.record.blue_score
    wins = f"bo\u2069 {int(lead > 0)} · \u2068ANN\u2069 {1 + (lead < 0)}"
    assert wins in text_of(element(player, "tally"))
    start("here", "Ann", "Cy", player=player).finish()
    assert "Wins so far" not in player.text


def test_a_replay_shows_both_maps_and_practice_goes_on_from_it():
    player = seated_at(is_over, players=("Ann", "Bo"))
    player.press("My games", "Watch the replay", "Next move", "Next move")
    assert tiles(player) == [1, 2] and player.table.front == 1
    assert "by Blue" in player.said and "Waiting" not in player.said
    player.press("Play on from here")
    move(player)
    assert player.table.record.mode == "practice" and tiles(player.reopened()) == [2, 2]


def test_names_stay_text_and_can_be_left_out_of_a_link():
    player = start("here", "<b>Ann</b>", "Bo")
    assert "<b>Ann" not in html(player.tree)
    assert read_link(link_of(player)).record.players == ("<b>Ann</b>", "Bo")
    player.press("share")
    player.fill("Put the names in the link", False)
    assert read_link(element(player, "game-link").attributes["value"]).record.players == ("", "")


def test_an_export_brings_a_duel_to_another_device():
    here, there = seated_at(red_picks, players=("Ann", "Bo")), Player()
    saves = there.app.saves
    saves.apply_import(saves.plan_import(here.app.saves.export(0)))
    assert saves.games() == [here.table.record]
