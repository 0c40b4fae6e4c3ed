"""Draw docs/demo.gif: commands read by the shipped model, and carried out in MuJoCo.

It needs Pillow, and OpenGL: without a screen, install OSMesa and set MUJOCO_GL=osmesa.
"""

from pathlib import Path

import mujoco
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from blockworld_nlu import Interpreter, World, load_world
from blockworld_nlu.arm.description import load_arm
from blockworld_nlu.arm.hardware import TICK
from blockworld_nlu.arm.model import ArmModel
from blockworld_nlu.paths import DEMO_ARM, DEMO_WORLD
from blockworld_nlu.simulation.rig import Rig

COMMANDS = (
    "put the red block on the blue one",
    "put BMW left of Shell",
    "put the block farthest from me on top of BMW",
)
_WIDTH, _HEIGHT, _TICKS_A_FRAME = 640, 560, 4
_PAPER, _INK = (246, 246, 242), (30, 34, 40)


class Camera:
    def __init__(self, rig: Rig) -> None:
        self._physics = rig.physics
        model = rig.physics.model
        model.vis.headlight.ambient[:] = 0.35
        model.vis.global_.fovy, model.vis.global_.offheight = 30, _HEIGHT
        self._renderer = mujoco.Renderer(model, _HEIGHT, _WIDTH)
        self._view = mujoco.MjvCamera()
        self._view.lookat[:] = 0.36, 0.0, 0.35
        self._view.distance, self._view.azimuth, self._view.elevation = 2.15, 60, -27

    def picture(self, caption: str) -> Image.Image:
        self._renderer.update_scene(self._physics.data, self._view)
        pixels = self._renderer.render()
        pixels[~pixels.any(axis=2)] = _PAPER
        picture = Image.fromarray(pixels)
        pen = ImageDraw.Draw(picture)
        self._label(pen, self._physics.world())
        pen.rectangle((0, 0, _WIDTH, 36), _INK)
        pen.text((12, 18), f"> {caption}", _PAPER, ImageFont.load_default(18), "lm")
        return picture

    def _label(self, pen: ImageDraw.ImageDraw, world: World) -> None:
        eyes = self._renderer.scene.camera
        eye, forward, up = (eyes[0].pos + eyes[1].pos) / 2, eyes[0].forward, eyes[0].up
        focus = _HEIGHT / 2 * eyes[0].frustum_near / eyes[0].frustum_top
        for block in world.blocks:
            ray = block.position - eye
            right, above = np.array([np.cross(forward, up), up]) @ ray * focus / (ray @ forward)
            place = _WIDTH / 2 + right, _HEIGHT / 2 - above
            font = ImageFont.load_default(12)
            pen.text(place, block.name, _PAPER, font, "mm", stroke_width=2, stroke_fill=_INK)


def main() -> None:
    rig = Rig(ArmModel(load_arm(DEMO_ARM)), load_world(DEMO_WORLD))
    interpreter, camera, frames = Interpreter(), Camera(rig), []
    for command in COMMANDS:
        answer = interpreter.interpret(command, rig.physics.world())
        if not answer.moves:
            raise SystemExit(f"{command!r}: {answer.message}")
        for move in answer.moves:
            for tick, _ in enumerate(rig.move(move)):
                if tick % _TICKS_A_FRAME == 0:
                    frames.append(camera.picture(command))
    palette = frames[0].quantize(128)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    path, milliseconds = Path(__file__).parents[1] / "docs/demo.gif", 1000 * TICK * _TICKS_A_FRAME
    first.save(path, save_all=True, append_images=rest, duration=milliseconds, loop=0)


if __name__ == "__main__":
    main()
