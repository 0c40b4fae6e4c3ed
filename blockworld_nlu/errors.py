"""Errors whose text is written for the user, and is shown without a traceback."""


class BlockworldError(Exception):
    """Bad input of any kind."""


class WorldError(BlockworldError):
    """A world that cannot be read, or makes no sense."""


class ModelError(BlockworldError):
    """A model that is missing or damaged, or a device that cannot run it."""


class ArmError(BlockworldError):
    """An arm file or a URDF that cannot be read, or does not fit the other."""


class DataError(BlockworldError):
    """A corpus or a training checkpoint that is missing or damaged."""
