"""Copying a campaign from the printed sheet. Nothing is stored until the copy is complete."""

import re

from game.app.app import App, Screen
from game.app.campaigns.roster import Details, begin
from game.app.message import message
from game.campaign.campaign import Campaign
from game.campaign.paper import MAX_CIRCLES, MAX_SCORE, achievable, from_paper
from game.content import track


class Paper(Screen):
    def __init__(self, blank: Campaign) -> None:
        super().__init__("campaign_paper")
        self.blank = blank
        self.crossed: tuple[str, ...] = ()
        self.ticked: set[str] = set()

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards that may be ticked. A tick on any other is left over from circles since taken back."""
        return achievable(self.crossed, self.ticked)


def copy_sheet(app: App, details: Details, name: str) -> None:
    app.show(Paper(Campaign.new(details.id, name, details.players.names(), app.host.now())))


def go_to(app: App, paper: Paper, place: str) -> None:
    cross(app, paper, track.route(paper.crossed, place))


def cross(app: App, paper: Paper, circles: tuple[str, ...]) -> None:
    _mark(app, paper, tuple(dict.fromkeys(paper.crossed + circles)))
    app.sound("cross")


def take_back(app: App, paper: Paper, circle: str) -> None:
    _mark(app, paper, track.connected([other for other in paper.crossed if other != circle]))
    app.sound("undo")


def tick(_: App, paper: Paper, card: str, earned: bool) -> None:
    paper.ticked = paper.ticked | {card} if earned else paper.ticked - {card}


def finish(app: App, paper: Paper, form: dict[str, str]) -> None:
    scores, circles = re.findall(r"[^\s,;]+", form["scores"]), form["circles"].strip() or "0"
    if wrong := [score for score in scores if not _is_number(score, MAX_SCORE)]:
        app.alert = message("campaign.not-a-score", text=wrong[0][:20], most=MAX_SCORE)
    elif not _is_number(circles, MAX_CIRCLES):
        app.alert = message("campaign.not-circles", most=MAX_CIRCLES)
    else:
        earned = paper.ticked.intersection(paper.cards)
        begin(app, from_paper(paper.blank, paper.crossed, earned, list(map(int, scores)), int(circles)))


def _mark(app: App, paper: Paper, crossed: tuple[str, ...]) -> None:
    paper.crossed = crossed
    app.news.append(message("campaign.crossed", n=len(crossed), total=len(track.CIRCLES)))


def _is_number(text: str, most: int) -> bool:
    return text.isdecimal() and len(text) < 10 and int(text) <= most
