"""Parts that the screens for links, challenges, daily deals and par have in common."""
