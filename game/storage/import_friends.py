"""What an import does to friends and their games. It only ever merges, so it never asks."""

from game.formats.friends import Book
from game.formats.standings import Games, deal_id, identity
from game.storage.friends import Friends, surviving
from game.storage.import_plan import Item, Plan


def plan_friends(plan: Plan, here: Friends, books: list[Book], deals: list[Games]) -> None:
    book = here.book
    for theirs in books:
        book = book.merged(theirs)
    if book != here.book:
        plan.book = book
        plan.items.append(Item("friends", "update"))
    for games in deals:
        id = deal_id(games[0].setup)
        ours = surviving(book, here.games(id))
        known = {identity(game): game.players for game in ours}
        merged = surviving(book, (*ours, *games))
        new = {identity(game) for game in merged if known.get(identity(game)) != game.players}
        plan.items += (
            Item("standings", "add" if identity(game) in new else "same") for game in surviving(book, games)
        )
        if new:
            plan.standings[id] = (*plan.standings.get(id, ()), *games)
