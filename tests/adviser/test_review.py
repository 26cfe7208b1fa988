import random

import pytest

from game.adviser import review
from game.adviser.search import answer, best_move
from game.engine.moves import Move
from tests.reviews import careless


def reviewed(record):
    return list(review.verdicts(record.positions()[0], record.moves))


@pytest.mark.parametrize(
    "game",
    [
        ("short",),
        ("classic", "cards", ("warehouse", "red-hearts", "hill")),
        ("duel", "picks", ("points-of-interest",)),
    ],
)
def test_each_move_has_a_legal_best_one_and_a_loss_only_if_they_differ(game):
    record = careless(*game)
    verdicts, positions = reviewed(record), record.positions()
    assert [verdict.move for verdict in verdicts] == list(record.moves)
    for verdict, position in zip(verdicts, positions, strict=False):
        assert position.why_not(verdict.best) is None
        assert verdict.loss >= 0
        assert (verdict.best == verdict.move) == (verdict.loss == 0)
        assert verdict.side == (position.mover if record.is_match else 0)
    assert review.lost(verdicts) == pytest.approx(sum(verdict.loss for verdict in verdicts))
    assert [v.expected for v in verdicts if v.side == 0][-1] == record.score
    assert [v.loss for v in review.costliest(verdicts)] == sorted(
        (v.loss for v in verdicts if v.loss >= 1), reverse=True
    )[:5]


def test_the_loss_of_the_last_move_is_the_difference_in_the_final_score():
    differences = set()
    for seed in ("a", "b", "c"):
        record = careless("classic", seed) if seed == "a" else careless("short", seed)
        last = record.positions()[-2]
        ends = {move: last.play(move) for move in last.placements()}
        if not all(end.finished for end in ends.values()):
            continue
        most = max(end.score() for end in ends.values())
        for score, move in {end.score(): move for move, end in ends.items()}.items():
            verdict = answer(review.judge(last, move, 0))
            assert (verdict.loss, verdict.expected) == (most - score, score)
            assert verdict.exact or not verdict.loss
            differences.add(most - score)
    assert len(differences) > 1


def test_the_order_of_the_piles_changes_no_verdict():
    record, chance = careless("classic"), random.Random(1)
    for number in range(0, len(record.moves), 9):
        game, move = record.positions()[number], record.moves[number]
        other = game._replace(
            landscape=tuple(chance.sample(game.landscape, len(game.landscape))),
            tasks=tuple(chance.sample(game.tasks, len(game.tasks))),
            markers={type: tuple(reversed(values)) for type, values in game.markers.items()},
        )
        one, two = (answer(review.judge(position, move, number)) for position in (game, other))
        assert one._replace(game=None) == two._replace(game=None)


def test_following_the_hint_costs_nothing():
    positions = careless("classic").positions()
    for game in positions[5:-1:8] + positions[-4:-1]:
        assert answer(review.judge(game, best_move(game), 0)).loss == 0


def test_cancelling_a_task_that_could_be_completed_costs_at_least_a_part_of_it():
    found = 0
    for game in careless("classic").positions()[:40]:
        fates = {task.fate: (move, task) for move, tasks in game.trials() for task in tasks}
        if {"completed", "closed-short"} <= fates.keys():
            verdict = answer(review.judge(game, Move(*fates["closed-short"][0]), 0))
            assert verdict.loss >= 2
            found += 1
    assert found


def test_a_first_game_starts_with_the_expectation_of_a_good_one():
    game = careless("classic").positions()[0]
    assert 135 < answer(review.judge(game, Move((0, 0)), 0)).expected < 165
