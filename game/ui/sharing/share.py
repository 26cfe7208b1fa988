"""The share sheet: this game as a link, its deal as a link, and its landscape as a picture."""

from collections.abc import Callable

from game.formats.daily import is_short
from game.formats.link import daily_link, deal_link, game_link
from game.formats.record import Record, Seat
from game.storage.day_results import date_of, is_practice
from game.text import message
from game.ui.core.actions import do, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Child, Node, h
from game.ui.core.names import names
from game.ui.core.pictures import thumbnail
from game.ui.core.widgets import actions, button, checkbox, field, icon_button, sheet
from game.ui.sharing import keepsake, qr_code, sending, signature
from game.ui.sharing.switching import shown_seed

#: The heading of a link and the line under it, by what the link is for.
_PURPOSES = {
    "turn": (
        message("Take turns by link"),
        message("The link opens this game as it stands. Your friend plays on, and sends a link back."),
    ),
    "challenge": (
        message("Challenge a friend"),
        message("They get your tiles and your score to beat. Your map stays hidden until they have played."),
    ),
    "reply": (
        message("Send your reply"),
        message("The link shows both games side by side to whoever challenged you."),
    ),
    "match": (
        message("This Duel"),
        message("The link opens both maps as they stand, to look at or to play on."),
    ),
    "round": (
        message("Send your move"),
        message("Your friend plays the other side, and sees your move only after making their own."),
    ),
    "turns": (
        message("Send your move"),
        message("The link opens your game as it stands, for everyone who plays in it."),
    ),
    "deal": (message("Only the deal"), message("The same tiles in the same order, without your moves.")),
}
#: The label of its field and of its two buttons, by what it holds.
_CONTROLS = {
    "game": (message("Link to this game"), message("Copy the game"), message("Send the game")),
    "deal": (message("Link to the deal"), message("Copy the deal"), message("Send the deal")),
}


class Sharing(Screen):
    """The share sheet, and who its link says has played."""

    of_table = True

    def __init__(self, record: Record) -> None:

        self.record = record
        #: Whether the game's names go along. Unasked, only those do that were typed for it here.
        self.named = (
            record.is_match
            or record.by_turns
            or (record.mode in ("free", "campaign") and not (record.received and record.score is not None))
        )

    @property
    def sends_players(self) -> bool:
        return self.named and bool(self.record.players)

    def draw(self, ui: Ui) -> Node:
        t = ui.t
        record = outgoing(ui.app, self)
        kind = "turn" if record.score is None else "reply" if record.rival else "challenge"
        if record.is_match:
            kind = "round" if Seat("link") in record.seats and record.score is None else "match"
        kind = "turns" if self.record.by_turns else kind
        deal = (
            daily_link(record.day, is_short(record.setup))
            if record.day
            else deal_link(record.seed, record.unlocks, record.edition)
        )
        seed = (
            None if record.day else h("p.tip.share-seed", t("Seed: “{seed}”.", seed=shown_seed(record.seed)))
        )
        practice = (
            h("p.tip", t("The link says that this game was practice.")) if record.mode == "practice" else None
        )
        more = [
            None if record.setup.piles else _link(ui, "deal", deal, "deal", seed),
            _pictures(ui, self.record) if record.moves else None,
        ]
        return sheet(
            ui,
            t("Share"),
            _link(ui, kind, game_link(record), "game", (practice, _sender(ui, self))),
            None
            if sending.is_hosted(ui.app.host)
            else h(
                "p.callout.share-reach",
                t(
                    "This copy of the game is not on the web. Your friend needs a hosted copy, or can paste "
                    "the link into “Open a link” on their home screen."
                ),
            ),
            # A finished landscape is wanted more than its deal.
            more if record.score is None else reversed(more),
        )


def _sender(ui: Ui, sharing: Sharing) -> Child:
    """Every name that the link will carry is in view before it is sent."""
    t, record = ui.t, sharing.record
    players = checkbox(
        t("Put the names in the link"), sharing.named, send(send_players, sharing), names(record.players)
    )
    may_sign = record.score is not None and not (sharing.sends_players or record.is_match)
    return players if any(record.players) else None, signature.name_field(ui) if may_sign else None


def _link(ui: Ui, kind: str, fragment: str, holds: str, about: Child) -> Node:
    t, url = ui.t, sending.url_of(ui.app.host, fragment)
    title, detail, label, copy, offer = map(t, (*_PURPOSES[kind], *_CONTROLS[holds]))
    return h(
        "section.card.share-part",
        h("h2", title),
        h("p.tip", detail),
        about,
        h(
            "div.row",
            field(label, holds, url, readonly=True, data_testid=f"{holds}-link"),
            icon_button(copy, do(sending.share, url, False), "copy"),
            None
            if url == fragment
            else icon_button(t("QR code"), do(qr_code.show, url), "qr", aria_description=label),
        ),
        button(offer, do(sending.share, url), "share", "primary" * (holds == "game")),
    )


def _pictures(ui: Ui, record: Record) -> Node:
    t = ui.t
    saving = actions(
        button(t("Save as PNG"), do(_save, ui, record, sending.save_png), "picture"),
        button(t("Save as SVG"), do(_save, ui, record, sending.save_svg), "download"),
    )
    return h(
        "section.card.share-part",
        h("h2", t("Keep the landscape")),
        h("div.share-keep", thumbnail(ui, record), saving),
    )


def _save(app: App, ui: Ui, record: Record, save: Callable[[App, Record, str], None]) -> None:
    """The picture is large, so it is made only when it is asked for."""
    save(app, record, keepsake.postcard_of(ui, record))


def share_table(app: App) -> None:
    if app.table:
        open_sheet(app, app.table.record)


def open_sheet(app: App, record: Record) -> None:
    app.show(Sharing(record))


def send_players(_: App, sheet: Sharing, named: bool) -> None:
    sheet.named = named


def outgoing(app: App, sheet: Sharing) -> Record:
    """The game as its link tells it: under the chosen names, and as practice if it does not count."""
    record = app.judged(sheet.record)
    if record.is_match and not sheet.named:
        record = record._replace(players=("",) * len(record.players))
    elif not sheet.sends_players:
        unnamed = record._replace(players=(), first=0, seats=())
        record = unnamed if record.score is None else signature.signed(app, record)
    if is_practice(record) and record.score is not None:
        record = record._replace(mode="practice", day=date_of(record))
    return record
