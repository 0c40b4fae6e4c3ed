"""Small worlds for the tests."""

from blockworld_nlu import Block, Table, World

SIZE, STEP, Z = 0.05, 0.055, 0.025
TABLE = Table((0.0, 1.0), (-0.5, 0.5))
PLACES = [(0.31, 0.22), (0.52, -0.04), (0.74, 0.13), (0.23, -0.27), (0.81, -0.33)]


def world_of(*blocks, **settings):
    return World(SIZE, TABLE, blocks, **{"gap": STEP - SIZE, **settings})


def block(name, /, x, y, level=0, **fields):
    """Its id is its name."""
    return Block(name, (x, y, Z + level * SIZE), **{"name": name, **fields})


def named(*names, **settings):
    """Blocks at PLACES, in order."""
    return world_of(*(block(n, *p) for n, p in zip(names, PLACES, strict=False)), **settings)


def beside(index, left=0.0, away=0.0):
    """So many steps from PLACES[index], on the table."""
    x, y = PLACES[index]
    return (x + away * STEP, y + left * STEP, Z)
