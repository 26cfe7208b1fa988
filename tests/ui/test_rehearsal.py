"""Drawing the previewed move ahead saves time, and changes nothing else."""

from game.ui.core.markup import html
from game.ui.rehearsal import rehearse
from tests.player import Player


def shown(player):
    return html(player.tree).replace(player.table.record.id, ""), player.said


def seated(kind):
    player = kind("#seed=rehearsal&unlock=all")
    player.press("Open it anyway")
    return player


class Unhurried(Player):
    def draw(self):
        super().draw()
        rehearse(self.app)


def test_the_game_looks_sounds_and_is_stored_the_same():
    hasty, unhurried = seated(Player), seated(Unhurried)
    round_ = ("next-spot", "rotate", "next-spot", "place", "undo", "place", "next-spot", "place")
    while hasty.table.playing:
        for name in round_:
            for player in (hasty, unhurried):
                player.run(player.find(name).action)
            assert shown(unhurried) == shown(hasty)
            assert unhurried.table.record.moves == hasty.table.record.moves
            if not hasty.table.playing:
                break
    assert [game.moves for game in unhurried.app.saves.games()] == [hasty.table.record.moves]


def test_the_move_takes_over_the_turn_that_was_drawn_for_it():
    player = seated(Unhurried)
    player.press("next-spot")
    [drawn] = player.table.turn.rehearsed.values()
    assert not player.table.record.moves
    player.press("place")
    assert player.table.turn is drawn
