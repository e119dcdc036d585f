"""Failures that are explained to the player, rather than shown as a traceback."""


class Explained(Exception):
    """A failure whose message is written for the player, and is all that they need to see."""


class AudioError(Explained):
    """A sound file, device, recogniser or voice that cannot be used."""


class DamagedModel(AudioError):
    """A recogniser's model or a voice whose files cannot be read."""
