from game.app import play
from game.app.app import App


def open_link(app: App, text: str) -> None:
    play.new_game(app, text.removeprefix("#seed="))
