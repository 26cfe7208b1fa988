"""The warnings about saves, and the backup screen."""

from tests.campaigns import after, fresh, key_of, stocked
from tests.tour.stop import Stop

TO_BACKUP = ["home.settings", "home.backup"]


def spoilt():
    """A game that is cut short and a campaign from a later version, each with its good copy."""
    game, campaign = after(12), fresh("Grandmother’s valley by the lake")
    items = stocked(game, campaign)[0].items
    items[key_of(game)] = items[key_of(game)][:40]
    items[key_of(campaign)] = items[key_of(campaign)].replace('"version":1', '"version":99')
    return items


def damaged_game():
    game = after(12)
    storage, library = stocked(game)
    library.set_current(game.id)
    return storage.items | {key_of(game): "{"}


SCREENS = {
    "damaged-game": lambda: Stop(damaged_game()),
    "backup": lambda: Stop(stocked(fresh())[0].items, "", [*TO_BACKUP, "backup.copy", "backup.paste"]),
    "backup-problems": lambda: Stop(spoilt(), "", TO_BACKUP),
    "question": lambda: Stop(spoilt(), "", [*TO_BACKUP, "saves.discard"]),
}
