from companion.errors import Explained


class AudioError(Explained):
    """A file, device, recogniser or voice that cannot be used. The message is for the player."""


class DamagedModel(AudioError):
    """The files of a recogniser's model or a voice."""
