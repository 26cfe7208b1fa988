"""The ways from the home screen and the menu into each part of the game, which is loaded on the way in."""

from game.app.app import App


def campaigns(app: App) -> None:
    from game.app.campaigns import open_campaigns

    open_campaigns(app)


def campaign(app: App, id: str) -> None:
    from game.app.campaigns import open_campaign

    open_campaign(app, id)


def free_play(app: App) -> None:
    from game.app.setup import Setup

    app.show(Setup(app))


def score_pad(app: App) -> None:
    from game.app.pad.score_pad import open_pad

    open_pad(app)


def tutorial(app: App) -> None:
    from game.app.learning.tutorial import start_tutorial

    start_tutorial(app)


def rules(app: App) -> None:
    from game.app.learning.rulebook import open_rulebook

    open_rulebook(app)
