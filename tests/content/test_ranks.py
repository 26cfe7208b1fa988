import pytest

from game.content.ranks import RANKS, next_rank, rank_of


@pytest.mark.parametrize(
    ("score", "circles", "id"),
    [
        (0, 1, "vagabond"),
        (99, 1, "vagabond"),
        (100, 2, "newsboy"),
        (109, 2, "newsboy"),
        (110, 3, "fisherwoman"),
        (349, 14, "magnate"),
        (374, 15, "baroness"),
        (375, 15, "crown-prince"),
        (400, 15, "empress"),
        (9999, 15, "empress"),
    ],
)
def test_a_score_rounds_down_to_a_row(score, circles, id):
    assert rank_of(score)[1:] == (circles, id)


def test_from_110_to_350_every_20_points_cross_one_more_circle():
    assert [rank.points for rank in RANKS] == [0, *range(100, 351, 10), 375, 400]
    assert all(rank_of(score).circles == 3 + (score - 110) // 20 for score in range(110, 351))


def test_the_next_rank_is_the_row_above_until_there_is_none():
    assert [next_rank(score).id for score in (99, 100)] == ["newsboy", "fisherwoman"]
    assert next_rank(400) is None
