"""Taking in every game that a group chat links to, between frames, and saying what was found."""

from collections import Counter
from collections.abc import Iterator

from game.formats import chat
from game.formats.link import GameLink, LinkError, StandingsLink, read_link
from game.formats.record import Record
from game.formats.standings import deal_id, identity
from game.text import Message, message
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.widgets import button, sheet
from game.ui.sharing.friends_games import keep
from game.ui.standings.wording import deal_button

#: What can be found, in the order in which it is told.
_FINDINGS = {
    "new": message("New games: {n}"),
    "known": message("Here already: {n}"),
    "own": message("Your own: {n}"),
    "removed": message("From removed friends: {n}"),
    "crowded": message("Left out, since their deal is full: {n}"),
    "unfinished": message("Turns, to be opened one by one: {n}"),
    "damaged": message("Damaged or cut short: {n}"),
    "newer": message("From a newer version: {n}"),
    "other": message("Other kinds of link: {n}"),
    "beyond": message("Earlier links beyond the limit, not read: {n}"),
}
#: Games that are stored between two frames, and deals that the report leads to.
_AT_ONCE, _MOST_DEALS = 10, 7


class PasteChat(Screen):
    def draw(self, ui: Ui) -> Node:
        t = ui.t
        text = h("textarea", name="chat", rows=5, spellcheck="false", autocapitalize="off", data_focus=True)
        chooser = h("input", type="file", on=send(_from_file), data_testid="chat-file")
        form = h(
            "form",
            h("label.field", h("span", t("Paste the messages here")), text),
            h(
                "p.tip",
                t("The last {most} game links are read. Only the games are kept.", most=chat.MAX_LINKS),
            ),
            h(
                "div.actions",
                h("label.button.backup-file", icon("upload"), h("span", t("Choose a file")), chooser),
                button(t("Take in the games"), None, "plus", "primary"),
            ),
            on=send(_from_form),
        )
        return sheet(ui, t("Paste a chat"), form)


class Intake(Screen):
    """The work goes on if it is closed."""

    def __init__(self, links: int, *, too_long: bool) -> None:
        self.links, self.read, self.done = links, 0, False
        self.too_long = too_long
        self.found: Counter[str] = Counter()
        #: The ids of the deals that the chat has games of, the last mentioned first.
        self.deals: list[str] = []

    @property
    def findings(self) -> list[Message]:
        told = [line(n=self.found[what]) for what, line in _FINDINGS.items() if self.found[what]]
        too_long = message("The text is too long, so only its end was read.")
        return (told or [message("No link to a game was found.")]) + [too_long] * self.too_long

    def draw(self, ui: Ui) -> Node:
        t = ui.t
        if not self.done:
            progress = h("progress", value=self.read, max=self.links or 1, aria_label=t("Reading the links…"))
            return sheet(
                ui, t("What the chat held"), h("p", t("Reading the links…")), progress, cls="standings-intake"
            )
        deals = [deal_button(ui, ui.app.saves.friends.games(id)) for id in self.deals[:_MOST_DEALS]]
        return sheet(
            ui,
            t("What the chat held"),
            h("ul", [h("li", t(line)) for line in self.findings]),
            h("div.choices.standings-name", deals) if any(deals) else None,
            cls="standings-intake",
        )


def offer(app: App) -> None:
    app.show(PasteChat())


def take_in(app: App, text: str) -> None:
    links, others = chat.links_in(text)
    intake = Intake(len(links[-chat.MAX_LINKS :]), too_long=len(text) > chat.MAX_CHAT)
    intake.found.update(other=others, beyond=len(links[: -chat.MAX_LINKS]))
    app.keep_only(lambda screen: not isinstance(screen, PasteChat))
    app.show(intake)
    app.jobs[f"chat {id(intake)}"] = _reading(app, intake, links[-chat.MAX_LINKS :])


def _reading(app: App, intake: Intake, links: list[str]) -> Iterator[bool]:
    """A game counts once, however often it is quoted."""
    games: dict[object, Record] = {}
    for text in links:
        yield intake.read % _AT_ONCE == 0
        intake.read += 1
        for game in _games_in(text, intake.found):
            if not any(games.get(identity(game), game._replace(players=())).players):
                games[identity(game)] = game
    finished = [game for game in games.values() if _is_result(game)]
    intake.found.update(
        "other" if game.is_match else "unfinished" for game in games.values() if not _is_result(game)
    )
    for start in range(0, len(finished), _AT_ONCE):
        yield False
        for fate, count in keep(app, finished[start : start + _AT_ONCE]).items():
            intake.found[fate] += count
    intake.deals = list(dict.fromkeys(deal_id(game.setup) for game in reversed(finished)))
    intake.done = True
    if intake in app.screens:
        app.news += intake.findings
    else:
        app.note(intake.findings[0], (message("Show"), do(App.show, intake)))
    yield True


def _is_result(game: Record) -> bool:
    """The end of a game by turns is for those who have a seat in it."""
    return game.score is not None and not (game.is_match or game.by_turns)


def _games_in(text: str, found: Counter[str]) -> list[Record]:
    try:
        link = read_link(text)
    except LinkError as error:
        found["newer" if error.cause == "newer" else "damaged"] += 1
        return []
    if isinstance(link, GameLink):
        return [game for game in (link.record.rival, link.record) if game]
    return list(link.games) if isinstance(link, StandingsLink) else []


def _from_form(app: App, form: dict[str, str]) -> None:
    take_in(app, form["chat"])


def _from_file(app: App, data: bytes) -> None:
    take_in(app, chat.text_of(data))
