"""The table, its blocks, the planned moves and a simulated arm, for RViz."""

from collections.abc import Iterable, Sequence

from geometry_msgs.msg import Point, Pose, Quaternion, Vector3
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from blockworld_nlu.colors import RGB, TABLE, rgb_of, shares
from blockworld_nlu.ros.conversions import point_at, pose_at
from blockworld_nlu.simulation.shape import Shape
from blockworld_nlu.world.state import Area, Block, Move, Position, World

_KINDS = {"box": Marker.CUBE, "sphere": Marker.SPHERE, "cylinder": Marker.CYLINDER}
_PLAN = 0x30E080
_SHEET_IN_BLOCKS = 0.04


def draw(world: World, plan: Sequence[Move], frame_id: str) -> MarkerArray:
    """A whole picture, which replaces the one before."""
    size = world.block_size
    markers = [Marker(action=Marker.DELETEALL), _sheet("table", world, world.table, TABLE, -1)]
    markers += [_sheet("keep_out", world, area, RGB["red"], 1) for area in world.keep_out]
    for block in world.blocks:
        markers += _block(block, size)
    places = {block.id: block.position for block in world.blocks}
    for move in plan:
        ghost = _marker("plan", Marker.CUBE, move.position, (size,) * 3, _PLAN, move.yaw)
        ghost.color.a = 0.4
        arrow = _marker("plan", Marker.ARROW, (0, 0, 0), (size / 8, size / 3, size / 2), _PLAN)
        arrow.points = [point_at(places.get(move.block, move.position)), point_at(move.position)]
        places[move.block] = move.position
        markers += [ghost, arrow]
    return _picture(markers, frame_id)


def draw_shapes(shapes: Iterable[Shape], frame_id: str) -> MarkerArray:
    markers = [
        Marker(
            ns="arm",
            type=_KINDS[shape.kind],
            pose=Pose(
                position=Point(**_named("xyz", shape.position)),
                orientation=Quaternion(**_named("wxyz", shape.turn)),
            ),
            scale=Vector3(**_named("xyz", shape.extent)),
            color=ColorRGBA(**_named("rgba", shape.rgba)),
        )
        for shape in shapes
    ]
    return _picture(markers, frame_id)


def _named(letters: str, values: list[float]) -> dict[str, float]:
    return dict(zip(letters, values, strict=True))


def _picture(markers: list[Marker], frame_id: str) -> MarkerArray:
    for number, marker in enumerate(markers):
        # A zero stamp tells RViz to use the latest transform.
        marker.header, marker.id = Header(frame_id=frame_id), number
    return MarkerArray(markers=markers)


def _block(block: Block, size: float) -> list[Marker]:
    body = _marker("blocks", Marker.CUBE, block.position, (size,) * 3, rgb_of(block), block.yaw)
    if block.shape == "prism":
        base = [(-0.5, -0.5, -0.5), (0.5, -0.5, -0.5), (0.5, 0.5, -0.5), (-0.5, 0.5, -0.5)]
        body.type = Marker.TRIANGLE_LIST
        body.points = [point_at(p) for i in range(4) for p in (base[i - 1], base[i], (0, 0, 0.5))]
    x, y, z = block.position
    label = _marker(
        "labels", Marker.TEXT_VIEW_FACING, (x, y, z + 0.8 * size), (0, 0, size / 2.5), RGB["white"]
    )
    label.text = block.name or block.label
    return [body, label]


def _sheet(namespace: str, world: World, area: Area, rgb: int, side: int) -> Marker:
    """A thin slab just over (`side` 1) or under (-1) the table top."""
    thickness = _SHEET_IN_BLOCKS * world.block_size
    centre = (*area.centre, world.table.z + side * thickness / 2)
    extent = (area.x[1] - area.x[0], area.y[1] - area.y[0], thickness)
    return _marker(namespace, Marker.CUBE, centre, extent, rgb)


def _marker(
    namespace: str, kind: int, position: Position, scale: Position, rgb: int, yaw: float = 0.0
) -> Marker:
    red, green, blue = shares(rgb)
    x, y, z = map(float, scale)
    return Marker(
        ns=namespace,
        type=kind,
        pose=pose_at(position, yaw),
        scale=Vector3(x=x, y=y, z=z),
        color=ColorRGBA(r=red, g=green, b=blue, a=1.0),
    )
