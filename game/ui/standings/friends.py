"""The list of friends, and renaming, merging and removing one."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from game.formats.friends import Note, Sender, by_game, by_name, signature
from game.formats.record import Record
from game.storage.friends import MAX_GAMES, Friends
from game.text import Message, message
from game.text.names import MAX_NAME, clean_name
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.names import names
from game.ui.core.question import Question
from game.ui.core.widgets import button, choice, field, page, section, sheet

#: A list grows by this many friends at a time.
_AT_ONCE = 30


class Friend(NamedTuple):
    name: str
    #: The keys of the senders who go by that name, each with the name in its links.
    senders: Mapping[str, str]
    games: int = 1
    removed: bool = False


class FriendList(Screen):
    def __init__(self) -> None:
        self.shown = _AT_ONCE

    def draw(self, ui: Ui) -> Node:
        t, everyone = ui.t, friends_of(ui.app.saves.friends)
        here = [friend for friend in everyone if not friend.removed]
        gone = [friend for friend in everyone if friend.removed]
        buttons = [
            choice(names([friend.name]), _count(ui, friend), do(_edit, friend), "edit")
            for friend in here[: self.shown]
        ]
        about = t("Friends go by the names in their links. A game without one can be named from its row.")
        limit = t("Up to {most} friends’ games are kept. Then the oldest deals give way.", most=MAX_GAMES)
        removed = h("ul.standings-rows", [_removed(ui, friend) for friend in gone[: self.shown]])
        return page(
            ui,
            t("Friends"),
            h("section.card", h("p.tip", about), h("div.choices.standings-name", buttons)),
            section(t("Removed"), removed) if gone else None,
            button(t("Show more"), do(_show_more, self)) if max(len(here), len(gone)) > self.shown else None,
            h("p.share-note", limit),
        )


class FriendSheet(Screen):
    """For a friend, or for whoever played one game."""

    def __init__(self, friend: Friend, others: list[str], title: Message) -> None:
        self.friend, self.others, self.title = friend, others, title

    def draw(self, ui: Ui) -> Node:
        t, friend = ui.t, self.friend
        name = field(t("Name"), "name", friend.name, maxlength=MAX_NAME, dir="auto", required=True)
        same = [button(names([other]), do(_rename, self, other)) for other in self.others[:_AT_ONCE]]
        aliases = [
            button(t("Go back to {name}", name=names([signed])), do(_separate, self, key), "undo")
            for key, signed in friend.senders.items()
            if signed and by_name(signed) != by_name(friend.name)
        ]
        return sheet(
            ui,
            t(self.title),
            h("form", h("div.row", name, button(t("Rename"), None, "", "primary")), on=send(_submit, self)),
            section(t("The same person as"), h("div.actions", same)) if same else None,
            h("div.actions", aliases[:_AT_ONCE], button(t("Remove"), do(_remove, self), "trash", "danger")),
            cls="standings-name",
        )


def friends_of(store: Friends) -> list[Friend]:
    """By name. Games without one are nobody's, and are listed only once they are removed."""
    book = store.book
    noted = {key for key in book.notes if key.startswith("game:")}
    # Most games need no more than counting, since their names alone tell the sender.
    counts = Counter(
        (id if noted and by_game(id) in noted else "", players)
        for deal in store.deals()
        for id, players, _ in deal.games
    )
    groups: dict[tuple[str, bool], list[tuple[Sender, str, int]]] = {}
    for (id, players), games in counts.items():
        if (sender := book.sender(id, players)).name or sender.removed:
            groups.setdefault((sender.friend, sender.removed), []).append((sender, signature(players), games))
    return [
        Friend(
            group[0][0].name, {s.key: signed for s, signed, _ in group}, sum(n for *_, n in group), removed
        )
        for (_, removed), group in sorted(groups.items())
    ]


def ask_who(app: App, game: Record) -> None:
    """One game can be given to another friend, as when two sign with one name."""
    sender, key = app.saves.friends.sender(game), by_game(game.id)
    signed = signature(game.players) if sender.key == key else ""
    _open(app, Friend(sender.name, {key: signed}), message("Who played this?"))


def _edit(app: App, friend: Friend) -> None:
    _open(app, friend, message("Rename, merge or remove"))


def _open(app: App, friend: Friend, title: Message) -> None:
    known = (other.name for other in friends_of(app.saves.friends) if not other.removed)
    app.show(FriendSheet(friend, [name for name in known if by_name(name) != by_name(friend.name)], title))


def _count(ui: Ui, friend: Friend) -> str:
    return ui.t.plural("{n} game", "{n} games", n=friend.games)


def _removed(ui: Ui, friend: Friend) -> Node:
    t = ui.t
    return h(
        "li.actions",
        h("p.words", h("strong", names([friend.name]) or t("No name")), " ", h("small", _count(ui, friend))),
        button(t("Bring back"), do(_bring_back, friend), "undo"),
        button(t("Delete for good"), do(_ask_to_delete, friend), kind="danger"),
    )


def _show_more(_: App, screen: FriendList) -> None:
    screen.shown += _AT_ONCE


def _submit(app: App, screen: FriendSheet, form: dict[str, str]) -> None:
    typed = form["name"]
    if name := typed if typed == screen.friend.name else clean_name(typed):
        _rename(app, screen, name)


def _rename(app: App, screen: FriendSheet, name: str) -> None:
    """To give a friend the name of another is to merge the two."""
    app.close(screen)
    merging = by_name(name) in map(by_name, screen.others)
    news = message("Merged with {name}.", name=names([name])) if merging else message("Renamed.")
    _change(app, _keys(app, screen.friend), lambda note: note._replace(name=name), news)


def _separate(app: App, screen: FriendSheet, key: str) -> None:
    app.close(screen)
    _change(app, [key], lambda note: note._replace(name=""), message("Renamed."))


def _remove(app: App, screen: FriendSheet) -> None:
    app.close(screen)
    news, name = message("Removed from the standings."), screen.friend.name
    _change(app, screen.friend.senders, lambda note: note._replace(name=name, removed=True), news)


def _bring_back(app: App, friend: Friend) -> None:
    _change(app, friend.senders, lambda note: note._replace(removed=False), message("Back in the standings."))


def _ask_to_delete(app: App, friend: Friend) -> None:
    warning = message("These games will be deleted. Only their links can bring them back.")
    delete = message("Delete for good")
    app.show(Question(delete, warning, delete, do(_delete, friend)))


def _delete(app: App, friend: Friend) -> None:
    store = app.saves.friends
    latest = max([app.host.now(), *(deal.time for deal in store.deals())])
    notes = {key: store.book.notes.get(key, Note()) for key in friend.senders}
    app.toast = None
    _write(app, {key: note._replace(removed=False, deleted=latest) for key, note in notes.items()})


def _keys(app: App, friend: Friend) -> list[str]:
    """With the name that a friend has been given here, should a later link be signed with it."""
    key, notes = by_name(friend.name), app.saves.friends.book.notes
    renamed = key not in notes and any(sender.startswith("name:") for sender in friend.senders)
    return [*friend.senders, *[key] * renamed]


def _change(app: App, keys: Iterable[str], change: Callable[[Note], Note], news: Message) -> None:
    before = {key: app.saves.friends.book.notes.get(key, Note()) for key in keys}
    _write(app, {key: change(note) for key, note in before.items()})
    app.note(news, (message("Undo"), do(_undo, before)))


def _undo(app: App, notes: Mapping[str, Note]) -> None:
    app.toast = None
    _write(app, notes)


def _write(app: App, notes: Mapping[str, Note]) -> None:
    app.saves.friends.note(notes, app.host.now())
