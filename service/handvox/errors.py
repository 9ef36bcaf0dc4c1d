"""Every error that handvox raises on purpose. Each message names the field, the cause and the remedy."""


class HandVoxError(Exception):
    """The base of them all."""


class InputError(HandVoxError, ValueError):
    """The frame, the camera or an option can't be used."""


class TooLargeError(InputError):
    """The input is past a stated limit."""


class FormatError(InputError):
    """The file is not in a depth format."""


class SetupError(HandVoxError):
    """The networks, the device or a setting can't be used."""


class UnavailableError(HandVoxError):
    """The service is busy or its engine is down. The same call may work later."""
