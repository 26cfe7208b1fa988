"""The players that the command line can run: the three levels, and two baselines to measure them against."""

from collections.abc import Callable, Generator, Sequence
from functools import partial

from game.adviser.levels import PLAYERS, Player, turn_of
from game.adviser.search import answer
from game.engine.chance import Chance, normal_seed
from game.engine.game import Deal, Game, Pick
from game.engine.markers import Fate, Progress
from game.engine.match import Match
from game.engine.moves import Move, picking


def random(game: Game, chance: Chance) -> Move:
    """Any legal placement."""
    return chance.choice(game.placements())


def greedy(game: Game, chance: Chance) -> Move:
    """The placement that scores most at once or, among equals, brings the tasks closest to their markers."""
    return max(chance.shuffled(game.trials()), key=lambda trial: greed(game, *trial))[0]


def greed(game: Game, move: Move, tasks: Sequence[Progress]) -> tuple[int, int]:
    growth = sum(task.size - task.before for task in tasks if task.fate is Fate.WAITING)
    return game.play(move).score(), growth


def _baseline(
    place: Callable[[Game, Chance], Move], side: Game, offers: tuple[Pick, ...], chance: Chance
) -> Generator[None, None, tuple[Move, ...]]:
    """It makes any pick."""
    yield
    return (place(side, chance) if side.hand else picking(chance.choice(offers).id),)


BOTS: dict[str, Player] = {
    **PLAYERS,
    "greedy": partial(_baseline, greedy),
    "random": partial(_baseline, random),
}


def play_game(bot: Player, deal: Deal, seed: str) -> tuple[Game, tuple[Move, ...]]:
    """The end of a bot's game, and its moves. The seed is for the bot's own dice."""
    game, moves, chance = Game.start(deal), [], Chance("bot", normal_seed(seed))
    while not game.finished:
        for move in answer(bot(game, (), chance)):
            moves.append(move)
            game = game.play(move)
    return game, tuple(moves)


def play_match(bots: Sequence[Player], deal: Deal, seed: str) -> tuple[Match, tuple[Move, ...]]:
    """The same for red's bot and blue's, with the moves in the default order of play."""
    match, moves = Match.start(deal), []
    chances = [Chance(name, normal_seed(seed)) for name in ("bot", "rival")]
    plans: list[list[Move]] = [[], []]
    while not match.finished:
        index = match.mover
        if not plans[index]:
            plans[index] += answer(
                turn_of(bots[index], match.sides[index], match.offers(index), chances[index])
            )
        moves.append(plans[index].pop(0))
        match = match.play(moves[-1])
    return match, tuple(moves)
