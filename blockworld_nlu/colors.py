"""How blocks are painted. A colour is 0xRRGGBB."""

from blockworld_nlu.grounding.names import key_of
from blockworld_nlu.world.state import Block

RGB = {
    "red": 0xD62728,
    "green": 0x2CA02C,
    "blue": 0x1F5FD4,
    "yellow": 0xF2D630,
    "orange": 0xFF7F0E,
    "purple": 0x8040B0,
    "violet": 0x9467BD,
    "pink": 0xF7A1C4,
    "brown": 0x8C564B,
    "black": 0x181818,
    "white": 0xFFFFFF,
    "gray": 0x8C8C8C,
    "cyan": 0x17BECF,
    "magenta": 0xE020C0,
}
WOOD, TABLE = 0xC8A878, 0x505860


def rgb_of(block: Block) -> int:
    return RGB.get(key_of(block.color.lower().split()), WOOD)


def shares(rgb: int) -> list[float]:
    """Red, green and blue, each from 0 to 1."""
    return [byte / 255 for byte in rgb.to_bytes(3, "big")]
