from game.formats.link import game_link
from game.ui.sharing.comparison import rows
from tests.campaigns import finished, nth_id
from tests.games import EVERYTHING
from tests.player import Player
from tests.sharing import another_game, element, link_of, maps, move, owner_of, paste
from tests.words import Text

t = Text()
THEIRS = finished()._replace(players=("Anna",), undos=3, hints=1)


def test_a_finished_game_opens_as_a_challenge_with_no_map_and_begins_no_game():
    player = Player(game_link(THEIRS))
    assert f"The score to beat {THEIRS.score}" in player.text
    assert "3 undos · 1 hint" in player.text
    assert (player.table, maps(player), player.app.saves.games()) == (None, 0, [])


def test_the_running_score_of_the_sender_is_in_view_only_when_asked_for():
    player = Player(game_link(THEIRS))
    player.press("Play this deal")
    move(player, 40)
    assert f"To beat: {THEIRS.score}" in player.text
    assert "They had" not in player.text
    player.press(t("Show their running score"))
    assert f"They had {THEIRS.positions()[40].score()} by now" in player.reopened().text


def test_the_same_challenge_link_goes_on_with_the_game_begun():
    player = Player(game_link(THEIRS))
    player.press("Play this deal")
    move(player, 3)
    player = player.reopened(game_link(THEIRS))
    assert [len(record.moves) for record in player.app.saves.games()] == [3]
    assert not player.app.screens


def test_a_challenge_ends_in_a_comparison_and_its_reply_opens_one_for_the_sender():
    ben = Player(game_link(THEIRS))
    ben.press("Play this deal")
    ben.finish()
    score = ben.table.turn.score
    ben.press("Compare")
    assert maps(ben) == 2
    assert f"Total {score} {THEIRS.score} Undos 0 3 Hints 0 1" in ben.text
    ben.press("Send your reply")
    anna = owner_of(THEIRS)
    paste(anna, element(ben, "game-link").attributes["value"])
    assert maps(anna) == 2
    assert f"Total {THEIRS.score} {score} Undos 3 0" in anna.text
    assert "Send your reply" not in anna.text
    assert anna.app.saves.games() == [THEIRS]


def test_the_verdict_counts_from_the_players_side():
    low, *_, high = sorted((another_game(THEIRS, nth_id(n)) for n in range(6)), key=lambda r: r.score)
    gap = high.score - low.score
    assert gap > 1
    assert f"You win by {gap} points!" in owner_of(high, fragment=game_link(low._replace(rival=high))).text
    assert f"You are {gap} points short." in owner_of(low, fragment=game_link(high._replace(rival=low))).text


def test_a_reply_is_a_challenge_to_anyone_else_who_may_also_compare_its_two_games():
    player = Player(game_link(another_game(THEIRS)._replace(mode="challenge", rival=THEIRS)))
    assert maps(player) == 0
    player.press(t("Compare with the game it answers"))
    assert maps(player) == 2
    assert "You" not in player.text


def test_someone_who_has_played_the_deal_can_compare_and_reply_at_once():
    player = owner_of(another_game(finished()), fragment=game_link(THEIRS))
    assert "primary" in player.find("Compare with my game").attributes["class"]
    assert player.find("Play this deal") and "stays hidden" not in player.text
    player.press("Compare with my game", "Send your reply")
    assert maps(owner_of(THEIRS, fragment=element(player, "game-link").attributes["value"])) == 2


def test_the_compared_lines_add_up_to_each_score_with_everything_unlocked():
    one = finished("test", EVERYTHING)
    other = another_game(one)
    assert [sum(row.points[side] for row in rows(one, other)) for side in (0, 1)] == [one.score, other.score]


def test_undos_and_hints_are_not_counted_in_view_in_free_play():
    player = Player("seed=abc")
    move(player, 2)
    player.press("undo")
    player.finish()
    assert "1 undo" not in player.text
    assert "1 undo" in Player(link_of(player)).text
