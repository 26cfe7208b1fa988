"""What each mode of play adds to the table. Each module is a `game.view.table.table.Companion`."""
