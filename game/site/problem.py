"""The one error that building and serving raise."""


class SiteError(Exception):
    """Something that the person at the terminal can put right. The message says how."""
