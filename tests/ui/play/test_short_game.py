"""The short game has all that a game of one map has."""

from game.editions.registry import named
from game.formats.link import read_link
from tests.player import Player
from tests.sharing import link_of, move, paste

SHORT = named("short")


def played(player, seed, hinted=False):
    paste(player, f"#seed={seed}&edition=short")
    while player.table.playing:
        player.press("Hint" if hinted else "next-spot", "place")
    return player.table.record.score


def test_the_setup_takes_four_players_and_says_whose_counts_these_are():
    player = Player()
    player.app.saves.change_settings(players=tuple("ABCDEF"))
    player.press("Short game")
    assert (
        "Light Luggage, with tile counts of our own" in player.text
        and "Pieces from the boxes" not in player.text
    )
    assert player.find("Add a player").attributes["aria-disabled"] == "true"
    player.press("Rules")
    assert player.screens == ["FreePlay", "OpenChapter"]
    player.press("Back")
    player.submit(seed="bus")
    assert (player.table.record.edition, player.table.record.players) == (SHORT, tuple("ABCD"))


def test_the_setup_leads_to_the_other_games():
    player = Player()
    player.press("Free play")
    player.fill("Duel", "duel")
    assert player.screens == ["NewDuel"]
    player.fill("Base game", "classic")
    assert "Pieces from the boxes" in player.text


def test_a_deal_link_a_challenge_and_par_keep_the_edition():
    player = Player()
    score = played(player, "bus")
    assert read_link(link_of(player, "deal-link")).setup == player.table.record.setup
    friend = Player(link_of(player).partition("#")[2])
    friend.press("Play this deal")
    move(friend)
    assert friend.table.record.edition is SHORT and f"To beat: {score}" in friend.text
    player.press("Par")
    assert score < player.table.record.par <= 87
    player.press("Back", "New game")
    assert player.table.record.edition is SHORT


def test_a_personal_best_is_noticed_and_kept_apart_from_the_base_games():
    player = Player("seed=long")
    player.finish()
    low = played(player, "bus")
    assert "personal best" not in player.text
    high = played(player, "tram", hinted=True)
    assert high > low and f"A new personal best! It was {low}." in player.text
    played(player, "train")
    assert f"Your personal best: {high}" in player.text
    player.press("Menu", "New game")
    assert f"Your personal best: {high}" in player.text
