"""The base of every error that is the GM's to read rather than a fault of the program."""


class UserError(Exception):
    """Its message names the cause in plain words, and nothing has changed."""
