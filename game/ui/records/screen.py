"""One page of records for each kind of game. It reads only what is kept with the games, and replays none."""

from collections import Counter, defaultdict

from game.editions.registry import DEFAULT
from game.formats.record import Record
from game.storage.bests import kind_of, own_games
from game.storage.facts import best_feats, own_score, tasks_completed
from game.text.terms import TYPE_NAMES
from game.ui.core.actions import do, go, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.chart import MOST_POINTS, Series, over_time
from game.ui.core.icons import icon, terrain_badge
from game.ui.core.markup import Child, Node, h
from game.ui.core.portraits import portrait, title_art
from game.ui.core.routes import Route
from game.ui.core.widgets import actions, button, checkbox, figures, options, page, section
from game.ui.play.personal_best import FEAT_NAMES
from game.ui.records.filling_in import JOB, filling_in, lacks_facts
from game.ui.sharing import my_games, par
from game.ui.sharing.sifting import kind_name

#: One press works out par for at most this many games. The adviser takes seconds for each.
PAR_AT_ONCE = 5
_PAR_JOB = "par for the records"


class Records(Screen):
    def __init__(self) -> None:
        #: The kind of game in view. If empty, that of the latest game.
        self.kind = ""
        #: Whether the charts show only the latest games, each as a point of its own.
        self.recent = False

    def draw(self, ui: Ui) -> Node:
        t, every = ui.t, own_games(ui.app.saves)
        if not every:
            return page(ui, t("Records"), _invitation(ui))
        kinds = defaultdict(list)
        for game in every:
            kinds[kind_of(game)].append(game)
        keys = {kind: f"{kind[0]} {kind[1]:d}" for kind in sorted(kinds)}
        kind = next((kind for kind, key in keys.items() if key == self.kind), kind_of(every[-1]))
        games, labels = kinds[kind], {key: t(kind_name(kind)) for kind, key in keys.items()}
        scores = list(map(own_score, games))
        return page(
            ui,
            t("Records"),
            options(t("Kind of game"), "kind", labels, keys[kind], send(choose_kind, self)),
            h(
                "div.records-cards",
                _scores(ui, self, games, scores),
                None if games[0].is_match else _against_par(ui, self, games),
                _tasks(ui, games),
                _feats(ui, games, scores),
            ),
            None if games[0].is_match else _titles(ui, games[0], scores),
            cls="wide records share-list",
        )


def open_records(app: App) -> None:
    app.show(screen := Records())
    app.jobs[JOB] = filling_in(app, lambda: screen in app.screens)


def choose_kind(_: App, screen: Records, kind: str) -> None:
    screen.kind = kind


def choose_recent(_: App, screen: Records, recent: bool) -> None:
    screen.recent = recent


def work_out_par(app: App, ids: list[str]) -> None:
    app.jobs.setdefault(_PAR_JOB, par.working_out(app, ids))


def _invitation(ui: Ui) -> Node:
    t = ui.t
    return h(
        "section.card.records-invitation",
        h("div", [portrait(title_art(DEFAULT, rank.points)) for rank in DEFAULT.ranks[::6][:4]]),
        h("h2", t("Your records begin with your first game")),
        h("p", t("Finish a game, and its score, its tasks and its title will stand here.")),
        actions(
            button(t("Daily deal"), go(Route.DAILY), "calendar", "primary"),
            button(t("Free play"), go(Route.FREE_PLAY), "tile"),
        ),
    )


def _chart(ui: Ui, screen: Records, series: Series, games: list[Record]) -> Node:
    start = max(0, len(games) - MOST_POINTS) if screen.recent else 0
    shown = series._replace(values=series.values[start:])
    return over_time(ui.t, shown, lambda index: ui.date(games[start + index].time))


def _scores(ui: Ui, screen: Records, games: list[Record], scores: list[int]) -> Node:
    t, series = ui.t, Series(ui.t("Scores over time"), scores)
    average = round(sum(scores) / len(scores))
    return section(
        series.heading,
        figures({t("Games"): len(scores), t("Best"): max(scores), t("Average"): average}),
        _chart(ui, screen, series, games)
        if games[1:]
        else h("p.callout", t("That is the score to beat. With your next game, a curve begins here.")),
        checkbox(t("Only the latest games"), screen.recent, send(choose_recent, screen))
        if len(games) > MOST_POINTS
        else None,
    )


def _against_par(ui: Ui, screen: Records, games: list[Record]) -> Node:
    t, known = ui.t, [game for game in games if game.par is not None]
    series = Series(t("Gap to par"), [(game.score or 0) - (game.par or 0) for game in known], signed=True)
    waiting = [game.id for game in reversed(games) if game.par is None and game.moves][:PAR_AT_ONCE]
    busy = _PAR_JOB in ui.app.jobs
    label = t("The adviser is playing…") if busy else t("Work out par for the latest games")
    return section(
        series.heading,
        h("p.tip", t("Par is what the adviser scores with the same tiles. Above zero, you have beaten it.")),
        _chart(ui, screen, series, known) if known else None,
        button(label, do(work_out_par, waiting), "hint", off=busy) if waiting else None,
    )


def _tasks(ui: Ui, games: list[Record]) -> Node:
    t = ui.t
    rows = (
        h(
            "li",
            terrain_badge(kind),
            h("span", t(TYPE_NAMES[kind]), " ", h("small", t("{done} of {all}", done=done, all=placed))),
            h("b", t("{percent}%", percent=round(100 * done / placed))),
            h(
                "svg",
                h("rect.all", width="100%", height="100%", rx=4),
                h("rect", width=f"{100 * done / placed:.1f}%", height="100%", rx=4),
                aria_hidden=True,
            ),
            cls=f"of-{kind}",
        )
        for kind, (done, placed) in tasks_completed(games).items()
    )
    left = sum(map(lacks_facts, games))
    uncounted = t.plural("{n} game is not counted here yet.", "{n} games are not counted here yet.", n=left)
    return section(t("Tasks completed"), h("ul.records-tasks", rows), h("p.tip", uncounted) if left else None)


def _feats(ui: Ui, games: list[Record], scores: list[int]) -> Node:
    """Each leads to its game, unless that has been deleted."""
    t, top = ui.t, max(scores)
    bests = {t("Highest score"): (top, games[scores.index(top)])}
    bests |= {t(FEAT_NAMES[id]): best for id, best in best_feats(games).items()}

    def row(name: str, points: int, game: Record) -> Node:
        face: Child = h("span.words", h("strong", name), h("small", ui.date(game.time))), h("b", points)
        opens = do(my_games.open_game, game.id)
        return h(
            "li",
            h("button", face, icon("forward"), on=opens, type="button") if game.moves else h("div", face),
        )

    return section(
        t("Personal bests"), h("ul.records-bests", [row(name, *best) for name, best in bests.items()])
    )


def _titles(ui: Ui, sample: Record, scores: list[int]) -> Node:
    """The highest first."""
    t, edition = ui.t, sample.edition
    earned: Counter[int] = Counter()
    for score, times in Counter(scores).items():
        earned[edition.rank(score).points] += times
    titles = (
        h(
            "li",
            portrait(title_art(edition, points)),
            h("strong", t(edition.rank(points).name)),
            h("small", t.plural("{n} game", "{n} games", n=earned[points])),
        )
        for points in sorted(earned, reverse=True)
    )
    above = edition.next_rank(max(scores))
    return section(
        t("Titles collected: {n} of {all}", n=len(earned), all=len(edition.ranks)),
        above and h("p.tip", t("Next: {title}, from {score} points.", title=above.name, score=above.points)),
        h("ul.records-titles", titles),
    )
