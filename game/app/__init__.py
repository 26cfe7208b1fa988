"""What the player is doing. Intents change an `App`; the view draws it; the browser is passed in as a `Host`."""
