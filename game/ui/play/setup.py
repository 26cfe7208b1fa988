"""A new game of free play: who plays, on which deal, and with which pieces."""

from collections.abc import Iterable

from game.editions.edition import Box, Edition
from game.editions.registry import DEFAULT, EDITIONS, name_of, named
from game.editions.setup import Setup
from game.formats.record import MAX_SEED
from game.storage.bests import best
from game.text import message
from game.ui.core.actions import do, go, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Action, Child, Node, h
from game.ui.core.players import Players, player_fields
from game.ui.core.routes import ToChapter, ToSetup
from game.ui.core.widgets import actions, button, checkbox, field, icon_button, options, section, sheet
from game.ui.play import moves
from game.ui.play.far_away import FarAway, far_fields


class FreePlay(Screen):
    def __init__(self, app: App, edition: Edition = DEFAULT) -> None:
        self.players = Players(app.saves.settings.players, edition.most_players)
        self.far = FarAway(self.players)
        self.edition = edition
        self.unlocks: set[str] = set()
        #: Whether the player has chosen to see what is in the boxes.
        self.spoiled = False

    @property
    def pieces(self) -> Setup:
        return Setup(self.edition, "", frozenset(self.unlocks))

    def draw(self, ui: Ui) -> Node:
        t, edition = ui.t, self.edition
        boxes = _unlocks(ui, self) if self.spoiled else _warning(ui, self)
        score = best(ui.app.saves, edition)
        tip = t("Player 1 is you, and begins. You all share one score.") if self.far.wanted else ""
        return setup_sheet(
            ui,
            edition,
            send(start, self),
            (
                None if score is None else h("p.tip", t("Your personal best: {score}", score=score)),
                player_fields(ui, self.players, tip, far_fields(ui, self.far, self.pieces)),
            ),
            section(t("Pieces from the boxes"), boxes) if edition.boxes else None,
        )


def setup_sheet(ui: Ui, edition: Edition, on: Action, who: Child, pieces: Child, seed: str = "") -> Node:
    """What the setup of every edition has. The form sends `on` its seed."""
    t, table = ui.t, ui.app.table
    games = {id: t(named(id).name) for id in EDITIONS}
    rules = icon_button(t("Rules"), go(ToChapter(edition.id)), "book", caption=t("Rules"))
    form = h(
        "form",
        options(t("Game"), "edition", games, edition.id, send(choose_edition)),
        h("div.row.about", h("p.tip", t(edition.about)), rules) if edition.about else None,
        h("div.flow", who),
        h(
            "div",
            field(t("Seed (optional)"), "seed", seed, autocapitalize="none", dir="auto"),
            h("small", t("The same words always give the same deal.")),
        ),
        pieces,
        h("p.tip", t("Your game in progress stays under My games."))
        if table and table.saved and not table.finished and table.record.moves
        else None,
        h("div.actions.pinned", button(t("Start the game"), None, "play", "primary")),
        on=on,
    )
    return sheet(ui, t("Free play") if edition is DEFAULT else t(edition.name), form)


def choose_edition(app: App, id: str) -> None:
    app.close()
    app.go(ToSetup(id))


def seed_fits(app: App, seed: str) -> bool:
    if len(seed) > MAX_SEED:
        app.alert = message("A seed can have at most {n} characters.", n=MAX_SEED)
    return len(seed) <= MAX_SEED


def spoil(_: App, setup: FreePlay) -> None:
    setup.spoiled = True


def include(_: App, setup: FreePlay, ids: Iterable[str], wanted: bool) -> None:
    setup.unlocks = setup.unlocks.union(ids) if wanted else setup.unlocks.difference(ids)


def start(app: App, setup: FreePlay, form: dict[str, str]) -> None:
    if not seed_fits(app, seed := form["seed"].strip()):
        return
    if seats := setup.far.seats():
        # Those far away do not become the usual players, in whose names other games begin.
        record = moves.dealt(app, seed or None, setup.unlocks, setup.edition)
        app.begin(
            record._replace(players=setup.players.names(), seats=seats, stint=setup.far.stint(setup.pieces))
        )
    else:
        app.saves.change_settings(players=setup.players.names())
        moves.new_game(app, seed or None, setup.unlocks, setup.edition)


def _warning(ui: Ui, setup: FreePlay) -> Child:
    return h("p.tip", ui.t("Spoiler: this shows what is in all five campaign boxes.")), actions(
        button(ui.t("Show them anyway"), do(spoil, setup), "eye")
    )


def _unlocks(ui: Ui, setup: FreePlay) -> Child:
    t = ui.t
    edition = setup.edition
    groups = {t(box.name): (box.id, *edition.cards_in(box.number)) for box in edition.boxes.values()}
    groups[t("From the campaign sheet")] = tuple(edition.track.hearts.values())

    def label(id: str) -> str:
        return t("Its tiles") if isinstance(edition.things[id], Box) else t(name_of(id))

    # The first row holds one button before and after the warning, so focus stays on it.
    every = button(t("Everything"), do(include, setup, tuple(edition.unlocks), True))
    return (
        None,
        actions(every, button(t("Nothing"), do(include, setup, tuple(edition.unlocks), False))),
        [
            h(
                "fieldset.unlocks",
                h("legend", title),
                [
                    checkbox(label(id), id in setup.unlocks, send(include, setup, (id,)))
                    for id in ids
                    if any(edition.things[id].pieces)
                ],
            )
            for title, ids in groups.items()
        ],
    )
