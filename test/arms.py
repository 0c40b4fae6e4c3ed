"""The shipped arms, and small worlds on the demo's table."""

from dataclasses import replace

import yaml

from blockworld_nlu import Table, World
from blockworld_nlu.arm.description import load_arm
from blockworld_nlu.arm.model import ArmModel
from blockworld_nlu.paths import DEMO_ARM

FILES = {"suction": DEMO_ARM, "gripper": DEMO_ARM.with_name("gripper_arm.yaml")}


def arm_of(kind, **changes):
    return ArmModel(replace(load_arm(FILES[kind]), **changes))


def table_of(*blocks):
    return World(0.05, Table((0.2, 0.8), (-0.3, 0.3)), blocks, gap=0.005)


def arm_file(folder, kind="suction", /, tool=None, **changes):
    """A copy in `folder`, with changes."""
    content = yaml.safe_load(FILES[kind].read_text())
    content["urdf"] = str(FILES[kind].with_name(content["urdf"]))
    content["tool"].update(tool or {})
    path = folder / "arm.yaml"
    path.write_text(yaml.safe_dump({**content, **changes}))
    return path
