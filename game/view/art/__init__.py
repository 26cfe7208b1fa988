"""All pictures, as pure functions from tiles and a palette to SVG markup.

Colours are attributes and nothing has an id, so any fragment can stand alone, in a page or in a file.
"""
