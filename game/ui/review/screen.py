"""The review of a finished game, which fills while the moves are being judged."""

from typing import TYPE_CHECKING

from game.adviser import review as judging
from game.engine.moves import Move
from game.formats.record import Record
from game.text import message
from game.ui.coach import reviews, verdicts
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.icons import icon
from game.ui.core.markup import Action, Child, Node, h
from game.ui.core.names import side_label
from game.ui.core.widgets import actions, button, icon_button, options, page
from game.ui.play.mode import go_back
from game.ui.review import close_up, exercise, own_moves
from game.ui.review.graph import graph
from game.ui.review.leftovers import leftovers
from game.ui.sharing import replay

if TYPE_CHECKING:
    from game.adviser.review import Verdict

_STAR = "★"


class ReviewPage(Screen):
    keeps_awake = True

    def __init__(self, record: Record) -> None:
        self.record, self.review = record, reviews.review_of(record)
        self.side = record.own_side or 0
        #: The move that was last left for, which has the focus on the way back.
        self.visited: int | None = None
        self._close_ups: dict[tuple[int, Move], close_up.CloseUp] = {}

    def draw(self, ui: Ui) -> Node:
        t, review = ui.t, self.review
        costliest, finest = review.costliest(self.side), review.finest(self.side)
        marked = [(verdict, _STAR) for verdict in finest]
        marked += ((verdict, str(rank)) for rank, verdict in enumerate(costliest, 1))
        score = (self.record.score, self.record.blue_score)[self.side] or 0
        curve = graph(t, review.of_side(self.side), len(self.record.moves), score, marked, self._showing)
        cards = {verdict.number: self._card(ui, verdict, sign) for verdict, sign in marked}
        return page(
            ui,
            t("Review"),
            self._sides(ui),
            h(
                "section.card.review-summary",
                h("h2", t.plural("{n} point", "{n} points", n=score)),
                self._progress(ui),
                h("h3", t("The final score to expect, move by move")),
                curve,
                h(
                    "p.tip",
                    t("The line assumes good play from there on, and also moves with the luck of the draw."),
                    " ",
                    t("A move is judged only by what could be known, so bad luck never counts against it."),
                ),
            ),
            _list(t("Worth another look"), [cards[verdict.number] for verdict in costliest]),
            _list(t("The best moves"), [cards[verdict.number] for verdict in finest]),
            leftovers(t, review.ends[self.side]) if review.done else None,
            actions(button(t("Watch the replay"), do(_show, self, 0), "play")),
            cls="wide review",
        )

    def _showing(self, number: int) -> Action:
        return do(_show, self, number)

    def _sides(self, ui: Ui) -> Node | None:
        labels = {str(side): side_label(ui.t, self.record, side) for side in range(self.record.edition.sides)}
        return (
            options(ui.t("Map"), "side", labels, str(self.side), send(_choose, self))
            if labels.get("1")
            else None
        )

    def _progress(self, ui: Ui) -> Node:
        t, review = ui.t, self.review
        if review.done:
            lost = judging.lost(review.of_side(self.side))
            return h("p.review-sum", t(verdicts.within_reach(lost)), data_testid="review-sum")
        label = t("The adviser is going through the moves…")
        return h("p.review-sum", label, h("progress", value=review.percent, max=100, aria_label=label))

    def _card(self, ui: Ui, verdict: "Verdict", sign: str) -> Node:
        t, number, about = ui.t, verdict.number, f"review-{verdict.number}"
        again = button(
            t("Try again"), do(_try_again, self, number), "undo", "primary", aria_describedby=about
        )
        shape = icon_button if verdict.loss else button
        watch = shape(t("On the map"), self._showing(number), "map", aria_describedby=about)
        title = h("strong", t("Move {n}", n=number + 1)), " ", h("span", t(verdicts.headline(verdict)))
        return h(
            "li.card.review-move",
            h(
                "h3",
                h("b.sign", sign, aria_hidden=True),
                h("span", title),
                id=about,
                tabindex=-1,
                data_focus=number == self.visited,
            ),
            h(
                "div.review-pair",
                self._figure(ui, verdict, verdict.move, t("As played")),
                self._figure(ui, verdict, verdict.best, t("Better")) if verdict.loss else None,
            ),
            h("p", verdicts.explanation(t, verdict, self.review.reasons[number])),
            actions(watch, again if verdict.loss else None),
            key=number,
            cls="" if verdict.loss else "fine",
        )

    def _figure(self, ui: Ui, verdict: "Verdict", move: Move, caption: str) -> Node:
        words = verdicts.move_in_words(ui.t, verdict.game, move)
        face: Child
        if move.places:
            if (key := (verdict.number, move)) not in self._close_ups:
                self._close_ups[key] = close_up.CloseUp(verdict.game, move, ghost=move != verdict.move)
            # Until the end, a move may yet give way to a costlier one.
            face = self._close_ups[key].draw(ui, wanted=self.review.done), h("span.unseen", words)
        else:
            face = h("span.share-map.share-blank", icon("star" if move.pick else "warehouse"), words)
        return h("figure", h("figcaption", caption), face)


def _list(title: str, cards: list[Node]) -> Node | None:
    return h("section.review-moves", h("h2", title), h("ol", cards)) if cards else None


def open_review(app: App, record: Record) -> None:
    """`record` must be finished and legal. A replay gives way to its review."""
    if isinstance(app.table, replay.Replay):
        go_back(app, app.table)
    shown = app.screens[-1] if app.screens else None
    if not (isinstance(shown, ReviewPage) and shown.review is reviews.review_of(record)):
        app.show(shown := ReviewPage(record))
    if not shown.review.done:
        app.news.append(message("The adviser is going through the moves…"))
    reviews.begin(app, record, do(_conclude, shown))


def _conclude(app: App, shown: ReviewPage) -> None:
    own_moves.keep(app, shown.record, shown.review.verdicts)
    if app.screens[-1:] == (shown,):
        app.news.append(verdicts.within_reach(judging.lost(shown.review.of_side(shown.side))))


def _choose(_: App, shown: ReviewPage, side: str) -> None:
    shown.side = int(side)


def _show(app: App, shown: ReviewPage, number: int) -> None:
    shown.visited = number
    replay.watch(app, shown.record, step=number + 1)


def _try_again(app: App, shown: ReviewPage, number: int) -> None:
    shown.visited = number
    exercise.begin(app, shown.record, number)
