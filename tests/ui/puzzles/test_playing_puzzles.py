"""Puzzles as a player meets them."""

import pytest

from game.adviser.search import answer
from game.formats.link import PuzzleLink, puzzle_link
from game.formats.link_code import Writer
from game.formats.puzzle_progress import Progress
from game.puzzles import catalogue
from game.puzzles.solver import search, solve
from game.ui.arriving import arrive, bookmark
from game.ui.core.actions import do
from game.ui.core.app import App
from game.ui.play import keys, moves
from game.ui.puzzles.attempt import progress_in
from game.ui.sharing.links import open_link
from tests.player import Player, walk

TODAY = "2027-01-15"


def link(name):
    return puzzle_link(catalogue.link_to(name))


def at(name):
    return Player(link(name)[1:])


def play(player, line):
    for move in line:
        player.run(do(moves.play, move))


def key(player, name):
    player.run(keys.keys_of(player.app)[name])


def astray(table):
    """A first move after which the goal is open, and out of reach."""
    afters = ((move, table.game.play(move)) for move in table.game.placements())
    return next(
        move
        for move, after in afters
        if all(aim.state(after) == "open" for aim in table.goal) and answer(solve(after, table.goal)) is None
    )


def test_the_ladder_begins_with_its_tip_and_leads_on():
    player = Player()
    player.press("Puzzles")
    assert "0 of 42 solved" in player.text
    player.press("Next: puzzle 1")
    assert "Tasks come first" in player.text and "130 points" in player.text
    player.press("Try it")
    play(player, player.table.puzzle.solution)
    assert player.said == "Solved! 1 try · 0 hints."
    player.press("Next puzzle")
    assert (player.table.name, player.screens) == ("2", [])
    player.press("Back")
    assert "1 of 42 solved" in player.text and player.offers("Puzzle 1 · Solved! · 1 try · 0 hints")


def test_any_way_to_the_goal_solves_it_and_hints_follow_that_way():
    def others(puzzle):
        return [line for line in search(puzzle.start, puzzle.goal) if line and line[0] != puzzle.solution[0]]

    name = next(name for name in catalogue.rungs()[1:] if others(catalogue.named(name)))
    player = at(name)
    play(player, others(player.table.puzzle)[0][:1])
    while player.table.playing:
        player.press("Hint", "Hint", "Hint", "place")
    assert progress_in(player.app, name).solved


def test_a_hint_gives_the_idea_then_the_cell_then_the_move():
    player = at("2")
    table, move = player.table, player.table.puzzle.solution[0]
    player.press("Hint")
    assert player.said.startswith("This tile ") and (table.marked, table.turn.move) == ((), None)
    key(player, "h")
    assert "golden cell" in player.said and (table.marked, table.turn.move) == ((move.cell,), None)
    player.press("Hint", "Hint")
    assert table.turn.move == move and progress_in(player.app, "2") == Progress(hints=3)
    player.press("place")
    assert (table.clue, table.marked) == (None, ())


def test_off_the_way_a_hint_says_to_go_back_and_a_miss_is_kind():
    player = at("2")
    play(player, [astray(player.table)])
    player.press("Hint")
    assert "Take a move back" in player.said
    player.finish()
    assert player.said.startswith("Not quite, but there is a way.")
    player.press("Start afresh")
    play(player, player.table.puzzle.solution)
    assert progress_in(player.app, "2") == Progress(solved=True, hints=1, tries=2)
    player.press("undo", "place")
    assert "2 tries · 1 hint" in player.text


def test_the_solution_can_be_watched_and_is_no_solve():
    player = at("2")
    player.press("Menu", "Watch the solution", "Next tile", "undo", "Next tile", "Next tile")
    assert "The solution: 2 of 2" in player.said and ": done" in player.said
    assert progress_in(player.app, "2") == Progress(seen=True)
    assert player.reloaded().table.record.moves == ()
    player.press("Your turn")
    play(player, player.table.puzzle.solution)
    assert "1 try · 0 hints · solution seen" in player.text


def test_todays_puzzle_is_shared_without_spoilers_and_shows_at_home():
    player = Player()
    assert "Today’s is solved" not in player.text
    player.press("Puzzles", "Play today’s puzzle", "Hint")
    play(player, player.table.puzzle.solution)
    player.press("Share the result")
    text = player.device.calls[-1][1]
    assert text.splitlines() == [
        f"Dorfromantik · Daily puzzle · {TODAY}",
        "💡🌳 Solved! 1 try · 1 hint",
        f"https://example.org/game/{link(TODAY)}",
    ]
    assert "Today’s is solved" in player.reopened().text
    player.device.time += 24 * 60 * 60
    assert "Today’s is solved" not in player.reopened().text
    friend = Player()
    friend.press("Open a link")
    friend.submit(link=f"Look!\n> {text[:-9]}\n> {text[-9:]}?utm_source=x")
    assert friend.table.name == TODAY


def test_a_reload_returns_to_the_puzzle_and_leaving_it_to_the_game():
    player = Player("seed=oak")
    player.press("place", "next-spot", "place")
    game = player.table.record
    player.run(do(open_link, link("12")))
    solution = player.table.puzzle.solution
    play(player, solution[:1])
    player = player.reloaded()
    assert (player.table.name, player.table.record.moves) == ("12", solution[:1])
    play(player, solution[1:])
    assert progress_in(player.app, "12") == Progress(solved=True, tries=1)
    player.press("Back", "Back", "Continue your game")
    assert player.table.record == game


def test_going_back_in_the_history_returns_to_the_puzzle_before():
    player = at("2")
    earlier = bookmark(player.app)
    player.run(do(arrive, link("3")[1:], ""))
    player.run(do(arrive, "", earlier))
    assert player.table.name == "2"


@pytest.mark.parametrize("step", ["puzzle:", "puzzle:99", "puzzle:²", "puzzle:2:x", "puzzle:2:40,40,0:1"])
def test_an_odd_bookmark_opens_the_start_or_nothing(step):
    table = Player(bookmarked=f"//{step}").table
    assert table is None or (table.name, table.record.moves) == ("2", ())


def of_a_later_kind():
    code = Writer()
    code.put(2, 8)
    return f"#puzzle={code.code()}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (link(TODAY)[:-1], "cut short"),
        ("#puzzle=", "cut short"),
        (link("2")[:-1] + "-", "altered"),
        (puzzle_link(PuzzleLink(0, "2027-02-30")), "altered"),
        (link("2") + "&seed=oak", "unclear"),
        (puzzle_link(PuzzleLink(43)), "newer version"),
        (puzzle_link(PuzzleLink(400, TODAY)), "newer version"),
        (of_a_later_kind(), "newer version"),
    ],
)
def test_a_bad_link_says_why_and_changes_nothing(text, cause):
    player = Player("seed=oak")
    table = player.table
    player.press("Menu")
    player.run(do(open_link, text))
    assert cause in player.text and (player.table, player.screens) == (table, ["Menu"])


def test_without_sight_the_goal_and_the_tiles_are_told_and_the_list_leads_to_a_solve():
    player = at("8")
    assert player.said.startswith("Puzzle 8. Complete ") and "Then. Task tile: " in player.said
    key(player, "s")
    assert "its tile is still to be placed" in player.said
    for move in player.table.puzzle.solution:
        key(player, "l")
        player.run(next(n.action for n in walk(player.tree) if n.action and move in n.action.arguments))
        assert "Beside it: " in player.said
        key(player, "Enter")
    assert player.said.startswith("Solved!")
    player = at("2")
    key(player, "s")
    assert "Open towards: " in player.said


@pytest.mark.parametrize("watching", [False, True])
def test_every_key_is_safe_at_every_step(watching):
    player = at("3")
    player.press("Menu", "Watch the solution" if watching else "Start afresh")
    for move in (*player.table.puzzle.solution, None):
        made = player.table.record.moves
        for name in sorted(keys.KEYS.keys() - {"Enter", "u", "Control+z"}):
            key(player, name)
            player.run(do(App.close_all))
        assert player.table.record.moves == made
        if move:
            player.press("Next tile") if watching else play(player, [move])


def test_a_coming_tile_arrives_as_it_was_turned():
    player = at("2")
    player.press(*["Task tile: Track 5. "] * 2)
    play(player, player.table.puzzle.solution[:1])
    assert player.table.turn.rotation == 2
