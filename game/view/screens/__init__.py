"""One module for each screen, with a function `draw(ui, screen)`. Each is loaded when it is first shown."""
