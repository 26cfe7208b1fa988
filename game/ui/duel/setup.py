"""A new Duel: against whom, and with or without Points of Interest. It opens as the last one was."""

from game.editions.edition import Edition
from game.formats.record import FAIR, LEVELS, Record, Seat
from game.text import message
from game.text.names import MAX_NAME, clean_name
from game.text.terms import SIDE_NAMES
from game.ui.core.actions import send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import LEVEL_NAMES
from game.ui.core.routes import ToSetup
from game.ui.core.sides import emblem
from game.ui.core.widgets import checkbox, field, options
from game.ui.play import moves
from game.ui.play.setup import seed_fits, setup_sheet
from game.ui.sharing import fair_play

_OPPONENTS = {"bot": message("Computer"), "here": message("Someone here"), "link": message("By link")}
_TIPS = {
    "beginner": message("Gentle enough for a child."),
    "casual": message("A fair match for most players."),
    "adviser": message("The strongest: it plays as the hints do."),
    "here": message("You share this screen, and take turns to lead a round (house rule)."),
    "link": message(
        "You each play on your own device, and send a link after your moves. The other’s move stays "
        "hidden until you have made yours, which then stands."
    ),
}


class NewDuel(Screen):
    def __init__(self, app: App, edition: Edition, deal: ToSetup) -> None:
        self.edition, self.seed, self.unlocks = edition, deal.seed, set(deal.unlocks)
        self.opponent, self.level, self.names = "bot", LEVELS[0], [app.saves.settings.name, ""]
        earlier = (game for game in app.saves.games() if game.edition.id == edition.id and game.played_here)
        if last := next(earlier, None):
            own = last.own_side or 0
            self.opponent, level = last.seat_of(1 - own)
            self.level, self.names = level or self.level, [last.players[own], last.players[1 - own]]
            self.unlocks = self.unlocks if deal.seed else set(last.unlocks)

    def draw(self, ui: Ui) -> Node:
        t = ui.t
        opponents = {kind: t(name) for kind, name in _OPPONENTS.items()}
        who = (
            options(t("Opponent"), "opponent", opponents, self.opponent, send(choose_opponent, self)),
            self._levels(ui) if self.opponent == "bot" else self._names(ui),
            [
                checkbox(t(module.name), id in self.unlocks, send(include, self, id), t(module.rule))
                for id, module in self.edition.unlocks.items()
            ],
            fair_play.switch(ui),
        )
        return setup_sheet(ui, self.edition, send(start, self), who, None, self.seed)

    def _levels(self, ui: Ui) -> Child:
        names = {level: ui.t(LEVEL_NAMES[level]) for level in LEVELS}
        return options(ui.t("Level"), "level", names, self.level, send(choose_level, self)), h(
            "p.tip", ui.t(_TIPS[self.level])
        )

    def _names(self, ui: Ui) -> Child:
        labels = (
            SIDE_NAMES if self.opponent == "here" else (message("Your name"), message("Your friend’s name"))
        )
        fields = (
            field(
                (emblem(side), " ", ui.t(label)),
                f"side-{side}",
                name,
                on=send(type_name, self, side),
                maxlength=MAX_NAME,
                dir="auto",
            )
            for side, (label, name) in enumerate(zip(labels, self.names, strict=True))
        )
        return h("div.card", h("p.tip", ui.t(_TIPS[self.opponent])), h("div.duel-names", fields))


def choose_opponent(_: App, setup: NewDuel, kind: str) -> None:
    setup.opponent = kind


def choose_level(_: App, setup: NewDuel, level: str) -> None:
    setup.level = level


def type_name(_: App, setup: NewDuel, side: int, name: str) -> None:
    setup.names[side] = name


def include(_: App, setup: NewDuel, id: str, wanted: bool) -> None:
    setup.unlocks = setup.unlocks | {id} if wanted else setup.unlocks - {id}


def start(app: App, setup: NewDuel, form: dict[str, str]) -> None:
    if not seed_fits(app, seed := form["seed"].strip()):
        return
    record = fair_play.as_chosen(app, moves.dealt(app, seed or None, setup.unlocks, setup.edition))
    if setup.opponent == "bot":
        app.begin(record._replace(seats=(Seat(), Seat("bot", setup.level))))
    else:
        seats = (Seat(), Seat("link")) if setup.opponent == "link" else ()
        app.begin(record._replace(players=tuple(map(clean_name, setup.names)), seats=seats))


def rematch(app: App, last: Record) -> None:
    """On a fresh deal. Whoever asks for it plays red, and so has a move to send."""
    order = slice(None, None, -1 if last.own_side else 1)
    record = moves.dealt(app, None, last.unlocks, last.edition)
    record = record._replace(players=last.players[order], seats=last.seats[order])
    app.begin(record._replace(remarks=last.remarks & {FAIR}))
