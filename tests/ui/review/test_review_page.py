import pytest

from game.formats.link import game_link
from game.ui.coach import reviews
from game.ui.core.actions import go
from game.ui.core.routes import ToReview
from tests.player import text_of, walk
from tests.reviews import careless, make
from tests.sharing import owner_of


def at_the_end(record):
    return owner_of(record, fragment=game_link(record))


def reviewing(record=None):
    player = at_the_end(record or careless())
    player.press("Review the game")
    return player


def cards(player):
    return [
        text_of(node)
        for node in walk(player.tree)
        if "review-move" in node.attributes.get("class", "").split()
    ]


def worst(record=None, side=0):
    return reviews.review_of(record or careless()).costliest(side)


def test_it_shows_the_costliest_moves_in_order_each_with_two_pictures_and_a_reason():
    player = reviewing()
    assert len(worst()) > 1
    for card, verdict in zip(cards(player), worst(), strict=False):
        assert f"Move {verdict.number + 1} " in card
        assert f"{round(verdict.loss)} more point" in card
        assert "As played" in card and "Better: " in card and " It " in card
    lost = round(sum(verdict.loss for verdict in reviews.review_of(careless()).verdicts))
    assert player.said.endswith(f"About {lost} more points were within reach.")
    graph = next(node for node in walk(player.tree) if node.attributes.get("class") == "chart review-graph")
    assert graph.attributes["aria-label"].endswith(f"After move {len(careless().moves)}: {careless().score}.")


def test_first_results_show_before_the_end_and_the_work_goes_on_after_another_review():
    record, player = careless("short", "unreviewed"), at_the_end(careless("short", "unreviewed"))
    player.app.run(go(ToReview(record)))
    player.draw()
    assert "going through the moves" in player.text
    while not next(player.app.jobs["review"]):
        pass
    review = reviews.review_of(record)
    assert 0 < len(review.verdicts) < len(record.moves)
    player.run(go(ToReview(careless())))
    assert not review.done
    player.run(go(ToReview(record)))
    assert [verdict.move for verdict in review.verdicts] == list(record.moves)


def test_it_lists_what_was_left_over():
    record = careless("classic")
    end, text = record.positions()[-1], reviewing(record).text
    open_flags = sum(len(t.flags) for t in end.board.territories.values() if t.open_edges)
    lost = sum(not done.completed for done in end.settled)
    counts = {
        "lost": lost,
        "unfinished": len(end.active),
        "never drawn": len(end.tasks),
        "left open": open_flags,
    }
    assert any(counts.values())
    for what, n in counts.items():
        noun = {"never drawn": "Task tile", "left open": "flag"}.get(what, "task")
        assert (f"{n} {noun}{'s' * (n != 1)} {what}" in text) == (n > 0)


def test_a_duel_has_a_review_for_each_side():
    record = careless("duel")
    player = reviewing(record)
    for side, label in enumerate(("Maximiliane", "Computer")):
        player.run(next(n.action for n in walk(player.tree) if n.attributes.get("name") == "side"), str(side))
        assert label in player.text
        assert f"Move {worst(record, side)[0].number + 1} " in cards(player)[0]


def test_on_the_map_shows_the_better_tile_and_leads_back_to_the_same_card():
    player = reviewing()
    player.press("On the map")
    verdict = worst()[0]
    assert player.table.step == verdict.number + 1
    assert player.table.ghost() == (verdict.game.hand.tile, verdict.best)
    assert "within reach" in player.said
    player.press("Leave the replay")
    focused = next(node for node in walk(player.tree) if "data-focus" in node.attributes)
    assert f"Move {verdict.number + 1} " in text_of(focused)
    player.press("Watch the replay", "Review the game")
    assert (player.screens, player.table.saved) == (["ReviewPage"], True)


@pytest.mark.parametrize(("edition", "side"), [("short", 0), ("duel", 0), ("duel", 1)])
def test_trying_again_judges_the_new_move_and_changes_no_game(edition, side):
    record = careless(edition)
    player = reviewing(record)
    player.app.screens[-1].side = side
    player.draw()
    verdict, stored = worst(record, side)[0], player.app.saves.games()
    player.press("Try again")
    assert player.table.game.board.tiles == verdict.game.board.tiles
    make(player, verdict.move)
    assert player.said.endswith("That is the move from the game.")
    player.press("Show me")
    assert player.table.ghost()[1] == verdict.best
    player.press("Try again")
    assert player.table.ghost() is None
    make(player, verdict.best)
    assert player.said.endswith("That is the best move!")
    player.press("Done")
    assert (player.screens, player.app.saves.games()) == (["ReviewPage"], stored)
