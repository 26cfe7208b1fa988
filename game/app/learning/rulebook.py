"""The rulebook: its contents, and one open chapter over them."""

from game.app.app import App, Screen


class OpenChapter(Screen):
    def __init__(self, id: str) -> None:
        super().__init__("chapter")
        self.id = id


def open_rulebook(app: App) -> None:
    app.show("rulebook")


def open_chapter(app: App, id: str) -> None:
    app.show(OpenChapter(id))


def unlocked(app: App) -> frozenset[str]:
    """What is no secret any more: the unlocks of every campaign, and of the game on the table."""
    in_play = app.table.record.unlocks if app.table else frozenset()
    return in_play.union(*(campaign.unlocks for campaign in app.library.campaigns()))
