"""The campaign sheet: the next step, the map, the boxes and cards, and the games so far."""

from game.campaign.campaign import Campaign
from game.campaign.paper import begun_on_paper
from game.ui.backup.offer import backup_offer
from game.ui.campaign import details
from game.ui.campaign.absence import way_back, why_absent
from game.ui.campaign.boxes import Shown, shown
from game.ui.campaign.history import PastGames, high_scores, list_more, past_games, score_curve
from game.ui.campaign.paper import reopen_copy
from game.ui.campaign.shelf import shelf
from game.ui.campaign.step import next_step
from game.ui.campaign.stored import stored
from game.ui.campaign.track_map import Marks, track_map
from game.ui.campaign.turns import go_to, take_back
from game.ui.cards.card_view import card_list, card_view
from game.ui.core.actions import do, go
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.routes import Route, ToPad
from game.ui.core.widgets import actions, button, icon_button, name, page, section


class Sheet(Screen):
    def __init__(self, id: str) -> None:
        self.id = self.bookmark = id
        self.past = PastGames(id, self)

    def draw(self, ui: Ui) -> Node:
        t, campaign = ui.t, ui.app.saves.campaign(self.id)
        every = icon_button(t("All campaigns"), go(Route.CAMPAIGNS), "list", "quiet")
        if campaign is None or campaign.deleted:
            back = way_back(ui, self.id)
            gone = h("div.card", h("p", why_absent(ui, self.id)), actions(back) if back else None)
            return page(ui, t("Campaign"), gone, tools=every)
        seen, step = shown(campaign), next_step(ui, campaign)
        waiting = [
            card_view(ui, campaign.edition.cards[id], earned=False, small=True)
            for id in seen.cards
            if id not in campaign.unlocks
        ]
        collection = h(
            "div.campaign-rest",
            section(t("Boxes and their cards"), shelf(ui, campaign, seen)),
            section(t("Cards to earn"), card_list(waiting)) if waiting else None,
            score_curve(ui, campaign),
            h("div.campaign-results", high_scores(ui, campaign), past_games(ui, self.past, campaign))
            if campaign.entries
            else None,
            _printed_box(ui, campaign),
        )
        # A correction is begun far down the sheet, so a step that it changes is scrolled to.
        heading = h("h2", step.heading, key=f"{campaign.step} {campaign.given}", data_enter="show")
        body = h(
            "div.campaign",
            h("section.card.campaign-step", heading, step.body),
            h("div.campaign-bar", step.bar),
            backup_offer(ui) if campaign.step == "play" else None,
            h("div.campaign-spread", track_map(ui, campaign.edition, _marks(campaign, seen)), collection),
        )
        edit = icon_button(t("Name and players"), do(details.edit, campaign.id), "edit", "quiet")
        return page(ui, name(campaign.name), body, cls="wide campaign-page", tools=(edit, every))


def open_campaign(app: App, id: str) -> None:
    stored(app, id)
    app.saves.change_settings(campaign=id)
    app.keep_only(lambda screen: screen.hub)
    app.show(sheet := Sheet(id))
    list_more(app, sheet.past)


def _marks(campaign: Campaign, seen: Shown) -> Marks:
    marks = Marks(campaign.crossed, campaign.draft, (*seen.cards, *(f"box-{n}" for n in seen.boxes)))
    if campaign.step != "cross":
        return marks
    return marks._replace(
        go_to=lambda place: do(go_to, campaign.id, place),
        take_back=lambda circle: do(take_back, campaign.id, circle),
        more=campaign.left > 0,
    )


def _printed_box(ui: Ui, campaign: Campaign) -> Child:
    t, id = ui.t, campaign.id
    last = campaign.entries[-1] if campaign.entries else None
    copied = begun_on_paper(campaign)
    return section(
        t("With the printed game"),
        h(
            "p.tip",
            (
                t("Cross your circles before you enter the next game.")
                if campaign.circles
                else t("A game on your own table counts for this campaign too.")
            ),
        ),
        actions(
            button(t("Enter a score"), go(ToPad(id)), "pad", off=campaign.circles > 0),
            button(t("Correct the last score"), go(ToPad(id, last.id)), "edit")
            if last and last.source == "pad"
            else None,
            button(
                (t("Correct the copied sheet") if copied else t("Already begun on paper?")),
                do(reopen_copy, id),
                "map",
            )
            if copied or not last
            else None,
        ),
    )
