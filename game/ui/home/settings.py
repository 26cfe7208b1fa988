"""All settings, in one place. Each takes effect at once."""

from game.text import LANGUAGES
from game.ui.core.actions import go, send
from game.ui.core.app import App, Screen, Ui
from game.ui.core.markup import Node, h
from game.ui.core.routes import Route
from game.ui.core.widgets import checkbox, choice, options, sheet


def _set_language(app: App, language: str) -> None:
    app.saves.change_settings(language=language)


def _set_theme(app: App, theme: str) -> None:
    app.saves.change_settings(theme=theme)


def _set_season(app: App, season: str) -> None:
    app.saves.change_settings(season=season)


def set_sound(app: App, on: bool) -> None:
    app.saves.change_settings(sound=on)


def _set_ambience(app: App, on: bool) -> None:
    app.saves.change_settings(ambience=on)


def _set_odds(app: App, on: bool) -> None:
    app.saves.change_settings(odds=on)


def _set_contrast(app: App, on: bool) -> None:
    app.saves.change_settings(contrast=on)


def _set_motion(app: App, reduced: bool) -> None:
    app.saves.change_settings(motion="reduced" if reduced else "auto")


class SettingsSheet(Screen):
    def draw(self, ui: Ui) -> Node:
        t, settings, wants = ui.t, ui.app.saves.settings, ui.app.host.wants
        themes = {"auto": t("Automatic"), "light": t("Day"), "dark": t("Dusk")}
        seasons = {"spring": t("Spring"), "summer": t("Summer"), "autumn": t("Autumn"), "winter": t("Winter")}
        by_device = t("Your device asks for this.")
        return sheet(
            ui,
            t("Settings"),
            options(
                t("Language"),
                "language",
                {"": t("Automatic"), **LANGUAGES},
                settings.language,
                send(_set_language),
            ),
            options(t("Theme"), "theme", themes, settings.theme, send(_set_theme)),
            options(t("Season"), "season", seasons, settings.season, send(_set_season)),
            h(
                "div",
                checkbox(t("Sound"), settings.sound, send(set_sound)),
                checkbox(
                    t("Sounds of the landscape"),
                    settings.ambience,
                    send(_set_ambience),
                    t("Soft wind, water, birds and bells that follow your map.")
                    if settings.sound
                    else t("Silent while the sound is off."),
                ),
                checkbox(
                    t("Show the odds"),
                    settings.odds,
                    send(_set_odds),
                    t("Counts the unseen tiles that could help each task, and warns of hopeless ones."),
                ),
                checkbox(
                    t("High contrast"), settings.contrast, send(_set_contrast), by_device * wants("contrast")
                ),
                checkbox(
                    t("Reduce motion"),
                    settings.motion == "reduced",
                    send(_set_motion),
                    by_device * wants("stillness"),
                ),
            ),
            h(
                "div.choices",
                choice(t("Saves and backup"), None, go(Route.BACKUP), "download"),
                choice(t("About"), None, go(Route.ABOUT), "info"),
            ),
        )
