"""What an import says: why a file is refused, and what becomes of each kind of entry."""

from game.text import message, plural

REFUSALS = {
    "empty": message("The file or text is empty. Nothing was changed."),
    "too-large": message("This is too large to be an export of this game. Nothing was changed."),
    "too-deep": message("This is nested too deeply to be an export of this game. Nothing was changed."),
    "long-number": message(
        "This holds a number that is too long for an export of this game. Nothing was changed."
    ),
    "cut": message("The end is cut off. Copy or download the whole export again. Nothing was changed."),
    "not-text": message(
        "This is not a text file. Choose the .json file that Export made. Nothing was changed."
    ),
    "not-json": message(
        "This is not an export of this game, or it has been altered: it is not valid JSON. Nothing was "
        "changed."
    ),
    "not-ours": message("This is some other file, not an export of this game. Nothing was changed."),
    "newer": message(
        "This export comes from a newer version. Update the game, then import it. Nothing was changed."
    ),
    "damaged": message("This export is damaged. Nothing was changed."),
    "several": message(
        "This text holds more than one export. Paste only the one that you want. Nothing was changed."
    ),
    "headless": message(
        "The beginning is cut off. Copy or download the whole export again. Nothing was changed."
    ),
}
#: By the kind and the action of an item of the plan.
LINES = {
    ("game", "add"): plural("{n} game will be added.", "{n} games will be added."),
    ("game", "update"): plural(
        "{n} game will be brought up to date.", "{n} games will be brought up to date."
    ),
    ("game", "repair"): plural(
        "{n} game cannot be read here, and will be restored from the file. The unreadable text is kept.",
        "{n} games cannot be read here, and will be restored from the file. The unreadable text is kept.",
    ),
    ("game", "same"): plural("{n} game is here already.", "{n} games are here already."),
    ("game", "behind"): plural(
        "{n} game is more recent here, and stays as it is.",
        "{n} games are more recent here, and stay as they are.",
    ),
    ("game", "damaged"): plural(
        "{n} game in the file is damaged or has been altered, and will be left out.",
        "{n} games in the file are damaged or have been altered, and will be left out.",
    ),
    ("game", "newer"): plural(
        "{n} game comes from a newer version, and will be left out.",
        "{n} games come from a newer version, and will be left out.",
    ),
    ("campaign", "add"): plural("{n} campaign will be added.", "{n} campaigns will be added."),
    ("campaign", "update"): plural(
        "{n} campaign will be brought up to date.", "{n} campaigns will be brought up to date."
    ),
    ("campaign", "repair"): plural(
        "{n} campaign cannot be read here, and will be restored from the file. The unreadable text is kept.",
        "{n} campaigns cannot be read here, and will be restored from the file. The unreadable text is kept.",
    ),
    ("campaign", "revive"): plural(
        "{n} campaign was deleted here, and will be brought back.",
        "{n} campaigns were deleted here, and will be brought back.",
    ),
    ("campaign", "same"): plural("{n} campaign is here already.", "{n} campaigns are here already."),
    ("campaign", "behind"): plural(
        "{n} campaign is more recent here, and stays as it is.",
        "{n} campaigns are more recent here, and stay as they are.",
    ),
    ("campaign", "damaged"): plural(
        "{n} campaign in the file is damaged or has been altered, and will be left out.",
        "{n} campaigns in the file are damaged or have been altered, and will be left out.",
    ),
    ("campaign", "newer"): plural(
        "{n} campaign comes from a newer version, and will be left out.",
        "{n} campaigns come from a newer version, and will be left out.",
    ),
    ("result", "add"): plural("{n} kept result will be added.", "{n} kept results will be added."),
    ("result", "update"): plural(
        "{n} kept result will be brought up to date.", "{n} kept results will be brought up to date."
    ),
    ("result", "repair"): plural(
        "{n} kept result cannot be read here, and will be restored from the file.",
        "{n} kept results cannot be read here, and will be restored from the file.",
    ),
    ("result", "same"): plural("{n} kept result is here already.", "{n} kept results are here already."),
    ("result", "behind"): plural(
        "{n} kept result is more recent here, and stays as it is.",
        "{n} kept results are more recent here, and stay as they are.",
    ),
    ("result", "damaged"): plural(
        "{n} kept result in the file is damaged or has been altered, and will be left out.",
        "{n} kept results in the file are damaged or have been altered, and will be left out.",
    ),
    ("result", "newer"): plural(
        "{n} kept result comes from a newer version, and will be left out.",
        "{n} kept results come from a newer version, and will be left out.",
    ),
    ("landscape", "add"): plural("{n} landscape will be added.", "{n} landscapes will be added."),
    ("landscape", "update"): plural(
        "{n} landscape will be brought up to date.", "{n} landscapes will be brought up to date."
    ),
    ("landscape", "repair"): plural(
        "{n} landscape cannot be read here, and will be restored from the file.",
        "{n} landscapes cannot be read here, and will be restored from the file.",
    ),
    ("landscape", "same"): plural("{n} landscape is here already.", "{n} landscapes are here already."),
    ("landscape", "behind"): plural(
        "{n} landscape is more recent here, and stays as it is.",
        "{n} landscapes are more recent here, and stay as they are.",
    ),
    ("landscape", "beside"): plural(
        "{n} landscape differs from the one here. Both versions will be kept.",
        "{n} landscapes differ from the ones here. Both versions will be kept.",
    ),
    ("landscape", "damaged"): plural(
        "{n} landscape in the file is damaged or has been altered, and will be left out.",
        "{n} landscapes in the file are damaged or have been altered, and will be left out.",
    ),
    ("landscape", "newer"): plural(
        "{n} landscape comes from a newer version, and will be left out.",
        "{n} landscapes come from a newer version, and will be left out.",
    ),
    ("standings", "add"): plural("{n} friend’s game will be added.", "{n} friends’ games will be added."),
    ("standings", "same"): plural(
        "{n} friend’s game is here already.", "{n} friends’ games are here already."
    ),
    ("friends", "update"): message("The file’s changes to your friends will be merged with yours."),
    **{
        (kind, "damaged"): message("Some of the standings in the file are damaged, and will be left out.")
        for kind in ("standings", "friends")
    },
    **{
        (kind, "newer"): message("Some of the standings come from a newer version, and will be left out.")
        for kind in ("standings", "friends")
    },
    ("puzzles", "update"): message("The file’s progress in the puzzles will be added to yours."),
    ("settings", "add"): message("Settings that you have not chosen here will be taken from the file."),
    ("settings", "same"): message("Your settings stay as they are."),
    ("settings", "damaged"): message("The settings in the file are damaged, and will be left out."),
    ("settings", "newer"): message(
        "The settings in the file come from a newer version, and will be left out."
    ),
    ("raw", "damaged"): plural(
        "{n} entry was unreadable or set aside when the file was made. It stays in the file only.",
        "{n} entries were unreadable or set aside when the file was made. They stay in the file only.",
    ),
    ("game", "beside"): plural(
        "{n} game differs from the one here. Both versions will be kept.",
        "{n} games differ from the ones here. Both versions will be kept.",
    ),
    ("game", "choose"): plural(
        "{n} more game has changed on both sides. Neither version will be lost.",
        "{n} more games have changed on both sides. No version will be lost.",
    ),
    ("campaign", "choose"): plural(
        "{n} more campaign has changed on both sides. No progress will be lost.",
        "{n} more campaigns have changed on both sides. No progress will be lost.",
    ),
    ("campaign", "binned"): plural(
        "{n} campaign was in the bin there, and will go into the bin here.",
        "{n} campaigns were in the bin there, and will go into the bin here.",
    ),
    ("campaign", "stays-binned"): plural(
        "{n} campaign is in the bin here, and stays there.",
        "{n} campaigns are in the bin here, and stay there.",
    ),
    ("raw", "missing"): plural(
        "{n} entry has dropped out of this export. Copy or download all of it again.",
        "{n} entries have dropped out of this export. Copy or download all of it again.",
    ),
}
#: By the kind of the item, and the choice.
OUTCOMES = {
    ("game", "ours"): message("The file’s is set aside under Saves and backup. You can bring it back."),
    ("game", "theirs"): message("The one here is set aside under Saves and backup. You can bring it back."),
    ("game", "both"): message("You will find both under My games."),
    ("campaign", "ours"): message("The file’s goes into the bin as “{name}”. You can bring it back."),
    ("campaign", "theirs"): message("The one here goes into the bin as “{name}”. You can bring it back."),
    ("campaign", "both"): message("The one here becomes a campaign of its own, “{name}”."),
}
