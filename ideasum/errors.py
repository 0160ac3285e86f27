"""The errors that a user can act on. Each message names the cause and the remedy."""


class IdeasumError(Exception):
    """Base of every error whose message is fit to show as it is."""


class InputError(IdeasumError):
    """A file, option or request cannot be used."""


class ModelError(IdeasumError):
    """A model is missing and could not be fetched."""


class SetupError(IdeasumError):
    """A setting, token, database or cluster is missing or does not work."""
