import json

import pytest

from game.adviser.prospects import Prospects, Shortfall
from game.adviser.review import Evidence
from game.cli import main
from game.commands import calibrate
from game.formats.link import deal_link, game_link
from game.formats.record import Seat
from tests.reviews import careless


def run(capsys, *words):
    status = main(["review", *words])
    return status, *capsys.readouterr()


def test_json_has_the_score_each_move_and_the_sum_of_the_losses(capsys):
    record = careless()
    status, out, _ = run(capsys, f"https://example.org/#{game_link(record)}", "--json")
    review = json.loads(out)
    assert (status, review["score"]) == (0, record.score)
    assert [move["move"] for move in review["moves"]] == list(map(str, record.moves))
    assert review["lost"] == pytest.approx(sum(move["loss"] for move in review["moves"]))
    assert review["lost"] > 0


def test_words_name_the_costliest_move_first_in_any_language(capsys):
    link = "#" + game_link(careless())
    moves = json.loads(run(capsys, link, "--json")[1])["moves"]
    number, worst = max(enumerate(moves, 1), key=lambda pair: pair[1]["loss"])
    assert (
        run(capsys, link)[1].splitlines()[2].startswith(f"Move {number} ({worst['move']} → {worst['best']})")
    )
    assert f"Zug {number} " in run(capsys, link, "--language", "de")[1]


def test_a_duels_link_gives_away_no_move_of_an_open_round(capsys):
    record = careless("duel")
    record = record._replace(
        moves=record.moves[:1], score=None, blue_score=None, seats=(Seat(), Seat("link"))
    )
    review = json.loads(run(capsys, "#" + game_link(record), "--json")[1])
    assert (review["moves"], len(review["sides"])) == ([], 2)


@pytest.mark.parametrize("link", [lambda: deal_link("x", []), lambda: game_link(careless())[:30]])
def test_a_link_without_a_whole_game_is_refused(capsys, link):
    status, out, error = run(capsys, "#" + link())
    assert (status, out) == (2, "")
    assert "link" in error


def test_the_fit_finds_the_factor_that_made_the_scores():
    nothing = Prospects._make([1] + [0] * (len(Prospects._fields) - 1))
    sides = [
        calibrate.Side("first", [calibrate.Moment(0, n, Evidence(Shortfall(n, 0, 0), nothing))], 150 - n // 2)
        for n in (0, 10, 40)
    ]
    loss = calibrate.fit_loss(sides)
    assert loss == pytest.approx((0.5, 0, 0))
    assert calibrate.fit_to_come(sides, loss).more == pytest.approx(150)
    written = {}
    exec(calibrate.source_of(loss, {True: nothing}), written)
    assert (written["LOSS"].plain, written["TO_COME"][True]) == (0.5, nothing)


def test_a_game_for_the_fit_has_a_moment_for_each_move_up_to_its_score():
    (side,) = calibrate.play(("short", 0))
    assert side.moments[0].evidence and side.moments[-1].evidence is None
    assert side.moments[-1].score <= side.score
