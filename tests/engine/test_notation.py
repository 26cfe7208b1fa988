import pytest

from game.engine.moves import SWAP, Move
from game.engine.tiles import NotationError, Tile


@pytest.mark.parametrize(
    ("text", "tile"),
    [
        ("FGVTSC", Tile("FGVTSC")),
        ("TGGTGG flags=G special=grain-tunnel", Tile("TGGTGG", flags="G", special="grain-tunnel")),
        ("TFGTMM task=F flags=FG sheep=2 crossings=1", Tile("TFGTMM", "F", "FG", 2, 1)),
    ],
)
def test_a_tile_is_read_and_written_alike(text, tile):
    assert (Tile.parse(text), str(tile)) == (tile, text)


@pytest.mark.parametrize("text", ["", "FFFFF", "FFFFFFF", "FFFFFX", "ffffff", "task=F"])
def test_a_tile_starts_with_six_terrain_letters(text):
    with pytest.raises(NotationError, match="six of the letters"):
        Tile.parse(text)


@pytest.mark.parametrize(
    "words",
    ["task", "task=", "task=G", "task=M", "task=FF", "flags=M", "flags=V", "sheep=-1", "sheep=²", "cows=2"],
)
def test_a_tile_with_a_wrong_word_is_refused(words):
    with pytest.raises(NotationError):
        Tile.parse(f"FFFMMM {words}")


def test_a_word_may_stand_only_once():
    with pytest.raises(NotationError, match="twice"):
        Tile.parse("FFFMMM sheep=1 sheep=2")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("1,-2,5", Move((1, -2), 5)),
        ("0,0,0+heart", Move((0, 0), 0, "heart")),
        ("-30,4,1+gold", Move((-30, 4), 1, "gold")),
        ("swap", SWAP),
    ],
)
def test_a_move_is_read_and_written_alike(text, move):
    assert (Move.parse(text), str(move)) == (move, text)


@pytest.mark.parametrize(
    "text", ["", "0,0", "0,0,6", "0,0,-1", "0,0,0,0", "0.5,0,0", "٣,0,0", "0,0,0+heart+gold", "swap+heart"]
)
def test_a_malformed_move_is_refused(text):
    with pytest.raises(NotationError):
        Move.parse(text)
