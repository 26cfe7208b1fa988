"""What the player is doing. Intents change an `App`, and the view draws it. The browser is a `Host`."""
