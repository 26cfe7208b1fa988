"""What to call a save, so that a player knows which one is meant."""

from collections.abc import Mapping

from game.campaign.campaign import Campaign
from game.campaign.pad_result import PadResult
from game.formats.landscape import Landscape
from game.formats.record import Record
from game.ui.core.app import Ui
from game.ui.core.markup import Child
from game.ui.core.names import daily_name, result_in_words
from game.ui.core.widgets import name


def save_name(
    ui: Ui, save: Record | Campaign | PadResult | Landscape, campaigns: Mapping[str, str] | None = None
) -> Child:
    """`campaigns` has the names of campaigns that may not be stored yet."""
    if isinstance(save, PadResult):
        return ui.t("Kept result"), " · ", ui.date(save.time)
    if isinstance(save, Landscape):
        return ui.t("A landscape"), " · ", ui.t.plural("{n} tile", "{n} tiles", n=len(save.tiles))
    if isinstance(save, Campaign):
        return name(save.name), " · ", ui.t.plural("{n} result", "{n} results", n=len(save.entries))
    return game_title(ui, save, campaigns), " · ", standing(ui, save)


def game_title(ui: Ui, record: Record, campaigns: Mapping[str, str] | None = None) -> Child:
    stored = ui.app.saves.campaign(record.campaign)
    if title := (campaigns or {}).get(record.campaign) or (stored and stored.name):
        return name(title)
    return daily_name(ui, record) if record.day else name(record.seed)


def standing(ui: Ui, record: Record) -> str:
    if record.blue_score is not None:
        return result_in_words(ui.t, record)
    if record.is_match:
        return ui.t(record.edition.name)  # The number of its moves would tell of a hidden one.
    score = record.result if record.score is None else record.score
    return (
        ui.t.plural("{n} move", "{n} moves", n=len(record.moves))
        if score is None
        else ui.t.plural("{n} point", "{n} points", n=score)
    )
