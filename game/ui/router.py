"""Which feature answers for each place, and for each mode of play. None is loaded before it is needed."""

from typing import assert_never

from game.editions.registry import named
from game.formats.record import Record
from game.ui.backup import screen as backup
from game.ui.building import starting
from game.ui.campaign import mode as campaign_mode
from game.ui.campaign import roster, sheet
from game.ui.coach import unseen
from game.ui.core.app import App
from game.ui.core.routes import (
    Place,
    Route,
    ToBuilding,
    ToCampaign,
    ToChapter,
    ToChat,
    ToLandscape,
    ToPad,
    ToPuzzle,
    ToReview,
    ToSetup,
    ToStandings,
)
from game.ui.duel import computer, scores
from game.ui.duel import setup as duel
from game.ui.home import about, home, menu, settings
from game.ui.learning import rulebook, tutorial
from game.ui.pad import screen as pad
from game.ui.play import key_help, map_options, placements, setup, standing
from game.ui.play.mode import Mode
from game.ui.puzzles import shelf
from game.ui.puzzles import table as puzzle
from game.ui.records import screen as records
from game.ui.review import screen as review
from game.ui.sharing import challenge_mode, daily, modes, my_games, paste, seating, share, turns_mode
from game.ui.standings import chats, deal, overview


def follow(app: App, place: Place) -> None:
    match place:
        case Route.HOME:
            app.show(home.Home())
        case Route.MENU:
            app.show(menu.Menu())
        case Route.SETTINGS:
            app.show(settings.SettingsSheet())
        case Route.ABOUT:
            app.show(about.About())
        case Route.BACKUP:
            app.show(backup.Backup())
        case Route.FREE_PLAY:
            app.show(setup.FreePlay(app))
        case Route.CAMPAIGNS:
            roster.open_campaigns(app)
        case Route.DAILY:
            app.show(daily.Daily())
        case Route.PUZZLES:
            app.show(shelf.Puzzles())
        case ToPuzzle(name, moves):
            puzzle.open_puzzle(app, name, moves)
        case Route.MY_GAMES:
            app.show(my_games.MyGames(app))
        case Route.RECORDS:
            records.open_records(app)
        case Route.OPEN_LINK:
            app.show(paste.Paste())
        case Route.FRIENDS:
            app.show(overview.Overview())
        case ToStandings():
            deal.open_standings(app, place.setup)
        case ToChat(text):
            chats.take_in(app, text)
        case Route.TUTORIAL:
            tutorial.start_tutorial(app)
        case Route.RULES:
            app.show(rulebook.Contents())
        case Route.SHARE:
            share.share_table(app)
        case Route.SEATS:
            seating.change_seats(app)
        case Route.STANDING:
            app.show(scores.Standings() if app.table and app.table.record.is_match else standing.Standing())
        case Route.PLACEMENTS:
            app.show(placements.Placements())
        case Route.UNSEEN:
            app.show(unseen.UnseenTiles())
        case Route.KEYS:
            app.show(key_help.KeyHelp())
        case Route.MAP_AIDS:
            app.show(map_options.MapOptions())
        case Route.COMPUTER:
            computer.attend(app)
        case ToSetup(id):
            edition = named(id)
            app.show(duel.NewDuel(app, edition, place) if edition.sides > 1 else setup.FreePlay(app, edition))
        case Route.BUILD:
            starting.offer(app)
        case ToBuilding(side):
            starting.from_table(app, side)
        case ToLandscape(id):
            starting.resume(app, id)
        case ToReview(record):
            review.open_review(app, record)
        case ToChapter(id):
            rulebook.open_chapter(app, id)
        case ToCampaign(id):
            sheet.open_campaign(app, id)
        case ToPad(campaign, entry):
            pad.open_pad(app, campaign, entry)
        case _:
            assert_never(place)


def mode_of(record: Record) -> Mode:
    if record.by_turns:
        return turns_mode.TurnsMode()
    match record.mode:
        case "free":
            return modes.FreeMode()
        case "practice":
            return modes.PracticeMode()
        case "daily":
            return modes.DailyMode()
        case "challenge":
            return challenge_mode.ChallengeMode()
        case "campaign":
            return campaign_mode.CampaignMode()
