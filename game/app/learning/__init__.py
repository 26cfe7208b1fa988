"""The tutorial, the rulebook, and pieces that explain themselves."""
