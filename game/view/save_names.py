"""What to call a save, so that a player knows which one is meant."""

from game.campaign.campaign import Campaign
from game.formats.record import Record
from game.view.markup import Child
from game.view.ui import Ui
from game.view.widgets import name


def save_name(ui: Ui, save: Record | Campaign) -> Child:
    if isinstance(save, Campaign):
        return name(save.name), " · ", ui.t("backup.results", n=len(save.entries))
    if save.score is None:
        return name(save.seed), " · ", ui.t("backup.moves", n=len(save.moves))
    return name(save.seed), " · ", ui.t("backup.points", n=save.score)
