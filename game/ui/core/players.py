"""The fields for the names of those who share a map."""

from game.text.names import MAX_NAME, MAX_PLAYERS, clean_name
from game.ui.core.actions import do, send
from game.ui.core.app import App, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.widgets import actions, button, field, icon_button, section


class Players:
    def __init__(self, names: tuple[str, ...], most: int = MAX_PLAYERS) -> None:
        self.typed, self.most = list(names[:most]) or [""], most
        #: Whether the last field has just been added, and is to take the focus.
        self.added = False
        #: For each, whether they would play at this device if others were far away.
        self.near = [False] * len(self.typed)

    def keep_company(self, wanted: bool) -> None:
        """One player gets a field for a second, which goes again if it was left empty."""
        if wanted and len(self.typed) == 1:
            self.typed, self.near = [*self.typed, ""], [False, False]
        elif not wanted and self.typed[1:] == [""]:
            del self.typed[1], self.near[1]

    def names(self) -> tuple[str, ...]:
        """One player needs no name. Among several, whoever has none goes by their number."""
        names = tuple(map(clean_name, self.typed))
        return () if names == ("",) else tuple(name or f"#{n}" for n, name in enumerate(names, 1))


def type_name(_: App, players: Players, index: int, name: str) -> None:
    players.typed[index] = name


def add_player(_: App, players: Players) -> None:
    if len(players.typed) < players.most:
        players.typed.append("")
        players.near.append(False)
        players.added = True


def remove_player(_: App, players: Players, index: int) -> None:
    if len(players.typed) > 1:
        del players.typed[index], players.near[index]
        players.added = False


def player_fields(ui: Ui, players: Players, tip: str = "", more: Child = None) -> Node:
    t, count = ui.t, len(players.typed)
    rows = (
        h(
            "div.row",
            field(
                t("Player {n}", n=n + 1),
                f"player-{n}",
                name,
                on=send(type_name, players, n),
                maxlength=MAX_NAME,
                dir="auto",
                data_enter="focus" if players.added and n == count - 1 else None,
            ),
            icon_button(t("Remove player {n}", n=n + 1), do(remove_player, players, n), "close", "quiet")
            if count > 1
            else None,
            key=f"player {n}",
        )
        for n, name in enumerate(players.typed)
    )
    add = button(t("Add a player"), do(add_player, players), "plus", off=count == players.most)
    return section(
        t("Players"),
        h(
            "p.tip",
            tip
            or t(
                "Up to {n} take turns on this device and share one score. Playing alone needs no name.",
                n=players.most,
            ),
        ),
        h("div.card", rows),
        actions(add),
        more,
    )
