"""The Puzzles screen: today's, the player's own costly moves, and the ladder."""

from game.puzzles import catalogue
from game.ui.core.actions import do, go
from game.ui.core.app import Screen, Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Node, h
from game.ui.core.names import day_in_words, dotted
from game.ui.core.routes import ToPuzzle
from game.ui.core.widgets import button, page, section
from game.ui.puzzles import intents, wording
from game.ui.puzzles.attempt import progress_in
from game.ui.review.own_moves import own_moves
from game.ui.sharing import sending

_DAY = 24 * 60 * 60


class Puzzles(Screen):
    def draw(self, ui: Ui) -> Node:
        return page(ui, ui.t("Puzzles"), _daily(ui), own_moves(ui), _ladder(ui), cls="puzzles")


def _daily(ui: Ui) -> Node:
    t, host = ui.t, ui.app.host
    today, *earlier = dict.fromkeys(host.day(host.now() - back * _DAY) for back in range(catalogue.RUNGS + 1))
    progress, play = progress_in(ui.app, today), go(ToPuzzle(today))
    solved = f"{t('Solved!')} {wording.result(t, progress)}" if progress.solved else ""
    head = h(
        "div.share-today",
        h("p.share-leaf", int(today[-2:]), aria_hidden=True),
        h("div", h("h2", t("Daily puzzle")), h("p", day_in_words(ui, today), h("br"), solved)),
    )
    return h(
        "section.card",
        head,
        h("div.actions.share-even", _share(ui, today), button(t("Start afresh"), play))
        if progress.solved
        else button(t("Play today’s puzzle"), play, "play", "primary"),
        h("h3", t("Earlier days")),
        h("ul.rungs", [_rung(ui, day, int(day[-2:]), day_in_words(ui, day)) for day in reversed(earlier)]),
    )


def _share(ui: Ui, name: str) -> Node:
    return button(ui.t("Share the result"), do(sending.share, wording.to_share(ui, name)), "share", "primary")


def _ladder(ui: Ui) -> Node:
    t, names, following = ui.t, catalogue.rungs(), intents.next_rung(ui.app)
    solved = sum(progress_in(ui.app, name).solved for name in names)
    count = t("{n} of {total} solved", n=solved, total=len(names))
    groups = (
        h(
            "div.puzzle-group",
            h("h3", t(title)),
            h("p.tip", t(text)),
            h(
                "ul.rungs",
                [_rung(ui, n, int(n), wording.title(t, n)) for n in names if catalogue.group_of(n) == group],
            ),
        )
        for group, (title, text) in enumerate(wording.tips())
    )
    return section(
        t("Learn the tips, step by step"),
        h("p.puzzle-count", h("progress", value=solved, max=len(names), aria_hidden=True), count),
        button(t("Next: puzzle {n}", n=following), go(ToPuzzle(following)), "play") if following else None,
        groups,
    )


def _rung(ui: Ui, name: str, number: int, title: str) -> Node:
    t, progress = ui.t, progress_in(ui.app, name)
    label = dotted(title, t("Solved!"), wording.result(t, progress)) if progress.solved else title
    face = number, icon("check") if progress.solved else None
    more = {"aria_label": label, "title": label, "cls": "solved" * progress.solved}
    return h("li", h("button.button", face, on=go(ToPuzzle(name)), type="button", **more))
