"""Whose game it is and how it went, in words."""

from collections.abc import Iterable

from game.editions.edition import Edition
from game.editions.registry import DEFAULT
from game.formats.daily import is_short
from game.formats.record import FAIR, LATE, WATCHED, Record
from game.storage.day_results import is_practice
from game.text import Message, Text, message, plural
from game.text.terms import SIDE_NAMES
from game.ui.core.app import Ui

_MODES = {
    "free": message("Free play"),
    "campaign": message("Campaign"),
    "daily": message("Daily deal"),
    "challenge": message("Challenge"),
    "practice": message("Practice"),
}
_REMARKS = {
    FAIR: message("Fair play"),
    WATCHED: message("Saw another game first"),
    LATE: message("Played late"),
}
LEVEL_NAMES = {"beginner": message("Beginner"), "casual": message("Casual"), "adviser": message("Adviser")}


def who(t: Text, record: Record, nameless: Message) -> str:
    """The players' names. `nameless` stands in for none."""
    return names(record.players) or t(nameless)


def names(typed: Iterable[str]) -> str:
    """Each is isolated, so that none turns its sentence around."""
    return ", ".join(f"\u2068{name}\u2069" for name in typed if name)


def side_name(t: Text, record: Record, side: int) -> str:
    """Whoever has given no name goes by their colour."""
    if record.seat_of(side).kind == "bot":
        return t("Computer")
    return names(record.players[side : side + 1]) or t(SIDE_NAMES[side])


def side_label(t: Text, record: Record, side: int) -> str:
    """For a heading, where no sentence has to agree with it."""
    if level := record.seat_of(side).level:
        return t("Computer ({level})", level=LEVEL_NAMES[level])
    return t("You") if side == record.own_side and not record.players[side] else side_name(t, record, side)


def players_of(t: Text, record: Record) -> str:
    if record.is_match:
        return t("{red} against {blue}", red=side_label(t, record, 0), blue=side_label(t, record, 1))
    return names(record.players)


def winner(t: Text, record: Record) -> str:
    """Of a finished match."""
    red, blue = record.score or 0, record.blue_score or 0
    if red == blue:
        return t("It is a tie!")
    side = int(blue > red)
    if record.seat_of(side).kind == "bot":
        return t("The computer wins.")
    return t("You win!") if side == record.own_side else t("{name} wins!", name=side_name(t, record, side))


def result_in_words(t: Text, record: Record) -> str:
    """Of a finished game."""
    score = record.score or 0
    if record.is_match:
        return dotted(f"{score} : {record.blue_score}", winner(t, record))
    return dotted(t.plural("{n} point", "{n} points", n=score), title_of(t, record.edition, score))


def occasion(ui: Ui, record: Record) -> str:
    """The game's campaign, its date or its kind."""
    if campaign := ui.app.saves.campaign(record.campaign):
        return names([campaign.name])
    if record.mode == "daily" and record.day:
        return daily_name(ui, record)
    mode = "practice" if is_practice(record) else record.mode
    if record.edition.id == DEFAULT.id:
        return ui.t(_MODES[mode])
    return dotted(ui.t(record.edition.name), "" if mode == "free" else ui.t(_MODES[mode]))


def daily_name(ui: Ui, record: Record) -> str:
    """Of a game that has a date."""
    name = message("Short daily deal, {day}") if is_short(record.setup) else message("Daily deal, {day}")
    return ui.t(name, day=day_in_words(ui, record.day))


def dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def title_of(t: Text, edition: Edition, score: int) -> str:
    return t(edition.rank(score).name)


def help_counts(t: Text, record: Record) -> tuple[str, str]:
    return t.plural("{n} undo", "{n} undos", n=record.undos), t.plural(
        "{n} hint", "{n} hints", n=record.hints
    )


def help_taken(t: Text, record: Record) -> str:
    """With the result's remarks. Fair play has no help to count."""
    return dotted(*(() if FAIR in record.remarks else help_counts(t, record)), *remarks_on(t, record))


def remarks_on(t: Text, record: Record) -> list[str]:
    return [t(words) for remark, words in _REMARKS.items() if remark in record.remarks]


def day_in_words(ui: Ui, day: str) -> str:
    return ui.app.host.date_in_words(day, ui.t.language)


def verdict(t: Text, mine: int, theirs: int) -> str:
    if mine == theirs:
        return t("It is a tie!")
    return t(
        plural("You win by {n} point!", "You win by {n} points!")
        if mine > theirs
        else plural("You are {n} point short.", "You are {n} points short."),
        n=abs(mine - theirs),
    )
