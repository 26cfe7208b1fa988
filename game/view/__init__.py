"""Pure functions from the state of the app to HTML and SVG."""
