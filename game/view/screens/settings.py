"""All settings, in one place. Each takes effect at once."""

from game.app.actions import do, send
from game.app.app import App, Screen
from game.text import LANGUAGES
from game.view.markup import Node, h
from game.view.ui import Ui
from game.view.widgets import checkbox, choice, options, sheet


def change(app: App, name: str, value: object) -> None:
    app.library.change_settings(**{name: value})


def _change_motion(app: App, reduced: bool) -> None:
    change(app, "motion", "reduced" if reduced else "auto")


def draw(ui: Ui, _: Screen) -> Node:
    t, settings, wants = ui.t, ui.app.library.settings, ui.app.host.wants
    themes = {theme: t(f"home.{theme}") for theme in ("auto", "light", "dark")}
    by_device = t("home.by-device")
    return sheet(
        ui,
        t("home.settings"),
        options(
            t("home.language"),
            "language",
            {"": t("home.auto"), **LANGUAGES},
            settings.language,
            send(change, "language"),
        ),
        options(t("home.theme"), "theme", themes, settings.theme, send(change, "theme")),
        h(
            "div",
            checkbox(t("home.sound"), settings.sound, send(change, "sound")),
            checkbox(t("home.odds"), settings.odds, send(change, "odds"), t("home.odds-detail")),
            checkbox(
                t("home.contrast"), settings.contrast, send(change, "contrast"), by_device * wants("contrast")
            ),
            checkbox(
                t("home.stillness"),
                settings.motion == "reduced",
                send(_change_motion),
                by_device * wants("stillness"),
            ),
        ),
        h(
            "div.choices",
            choice(t("home.backup"), None, do(App.show, "backup"), "download"),
            choice(t("home.about"), None, do(App.show, "about"), "info"),
        ),
    )
