from game.art.palette import CONTRAST, LIGHT
from game.art.seasons import palette_of
from game.ui.core.app import Ui
from tests.player import Player


def test_a_season_is_kept_and_has_its_dusk_but_gives_way_to_high_contrast():
    player = Player()
    assert Ui.of(player.app).palette is LIGHT
    player.press("Settings")
    player.fill("Winter", "winter")
    assert Ui.of(player.reloaded().app).palette is palette_of("winter", False)
    player.fill("Dusk", "dark")
    assert Ui.of(player.app).palette is palette_of("winter", True)
    player.fill("High contrast", True)
    assert Ui.of(player.app).palette is CONTRAST
