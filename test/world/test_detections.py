from worlds import block, world_of

from blockworld_nlu.world.detections import Detection, Sightings

TABLE = world_of(block("3", 0, 0, name="BMW", color="red"))


def seen(label, x, level=0, track=""):
    return Detection(label, (x, 0.0, 0.025 + 0.05 * level), 0.0, track)


def places(world):
    return {block.id: block.position[0] for block in world.blocks}


def test_a_class_takes_its_names_from_the_world_file_or_is_one():
    world = Sightings(TABLE, 0.3).update([seen("3", 0.3), seen("Shell", 0.5), seen("", 0.7)], 0)
    assert [(b.name, b.color) for b in world.blocks] == [("BMW", "red"), ("Shell", ""), ("", "")]


def test_twins_keep_their_ids_in_any_order():
    sightings = Sightings(TABLE, 0.3)
    first, second = places(sightings.update([seen("3", 0.3), seen("3", 0.6)], 0))
    world = sightings.update([seen("3", 0.9), seen("3", 0.3)], 0.1)
    assert places(world) == {first: 0.3, second: 0.9}


def test_the_detectors_own_tracks_prevail():
    sightings = Sightings(TABLE, 0.3)
    a, b = places(sightings.update([seen("3", 0.3, track="a"), seen("3", 0.6, track="b")], 0))
    world = sightings.update([seen("3", 0.3, track="b"), seen("3", 0.6, track="a")], 0.1)
    assert places(world) == {a: 0.6, b: 0.3}


def test_a_block_keeps_its_id_while_it_is_not_recognised():
    sightings = Sightings(TABLE, 0.3)
    worlds = [sightings.update([seen(label, 0.3)], n) for n, label in enumerate(["3", "", "3"])]
    assert places(worlds[0]) == places(worlds[1]) == places(worlds[2])


def test_a_block_is_kept_through_a_flicker_and_under_another_but_no_longer():
    sightings = Sightings(TABLE, 0.3)
    sightings.update([seen("A", 0.3), seen("B", 0.5), seen("C", 0.7)], 0)

    def names(detections, seconds):
        return sorted(block.name for block in sightings.update(detections, seconds).blocks)

    assert names([seen("A", 0.3)], 0.2) == ["A", "B", "C"]
    assert names([seen("A", 0.5, 1)], 60) == ["A", "B"]
    assert names([seen("A", 0.5)], 60.1) == ["A"]
