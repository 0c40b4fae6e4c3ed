"""The console attached to a real node and arm, each in a process of its own."""

import json
import re
import socket
from dataclasses import replace

import pytest
from console.client import Client, chromium, drag, expect, opened, top_of
from harness import BMW_END, BMW_START, COMMAND
from std_srvs.srv import Trigger

from blockworld_nlu import Move, load_world
from blockworld_nlu.paths import DEMO_WORLD
from blockworld_nlu.ros.console.watch import looks_alike


def start_console(cell, **parameters):
    process = cell.start("console_node", **{"port": 0, **parameters})
    return process, Client(cell.until(lambda: re.search(r"http://\S+", cell.log(process)))[0])


def attach(cell, console):
    """Until the console and the node hear each other, which discovery grants in its own time."""
    console.board(until=lambda board: board["scene"] and not board["trouble"])
    for action in ("preview", "command"):
        body = json.dumps({"command": "stop"})
        cell.until(lambda a=action, b=body: console.send("POST", f"/api/{a}", b)[0] == 200)
    while not console.board()["history"]:
        cell.ask("stop")


def ended(command):
    return lambda board: any(e["command"] == command and e["is_final"] for e in board["history"])


def test_only_trembling_goes_unshown():
    world = load_world(DEMO_WORLD)
    first, *rest = world.blocks
    x, y, z = first.position
    assert looks_alike(world, world.after(Move(first.id, (x + 1e-5, y, z), 1e-4)))
    for other in (
        world.after(Move(first.id, (x + 0.001, y, z), 0.0)),
        world.after(Move(first.id, first.position, 0.1)),
        replace(world, blocks=(replace(first, name="Audi"), *rest)),
        replace(world, blocks=tuple(rest)),
        replace(world, speaker_yaw=1.0),
    ):
        assert not looks_alike(world, other)


def test_it_uses_the_node_s_answers_and_hears_everyone(cell, interpreter):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        process, console = start_console(cell, port=busy.getsockname()[1])
        assert console.port != busy.getsockname()[1]
    assert "not running" in console.refusal("command", command=COMMAND)
    cell.start_both(mode="confirm")
    attach(cell, console)

    typed, world = "put BMW lfet of Shell", load_world(DEMO_WORLD)
    shown, plain = console.ask("preview", command=typed), interpreter.interpret(typed, world)
    assert (shown["status"], shown["reason"]) == ("unsure", "needs_confirmation")
    assert [shown["proposal"], shown["links"]] == [plain.to_dict()[k] for k in ("moves", "links")]
    assert shown["places"][0]["xy"] == pytest.approx(BMW_END[:2], abs=1e-4)
    assert shown["respellings"] == [
        {"text": "lfet", "span": [8, 12], "read_as": "left", "sure": True}
    ]
    assert not cell.interpret(typed).places

    cell.say(COMMAND)
    question = console.board(until=ended(COMMAND))["question"]
    assert cell.position("b1") == BMW_START
    console.ask("command", command="yes", question=question)
    assert cell.outcome("yes").state == "succeeded" and cell.position("b1") == BMW_END
    moved = {"id": "b1", "name": "BMW", "position": pytest.approx(BMW_END, abs=1e-6)}
    console.board(until=lambda board: board["scene"] and moved in board["scene"]["world"]["blocks"])

    cell.call(Trigger, "inhibit")
    assert console.ask("preview", command=COMMAND)["reason"] == "inhibited"
    assert console.send("POST", "/api/change", "{}")[0] == 404

    def listeners():
        return {
            one.node_name
            for one in cell.node.get_subscriptions_info_by_topic(f"{cell.namespace}/world_state")
        }

    # With no page open, it does not even listen to the camera.
    cell.until(lambda: "blockworld_console" not in listeners())
    assert "blockworld_nlu" in listeners() and cell.interrupt(process) == 0


def test_the_page_follows_the_arm_stops_it_and_teaches(cell, tmp_path):
    with chromium() as browser:
        _, console = start_console(cell, examples_file=tmp_path / "taught.jsonl")
        # So slow that the move is still under way, however busy the machine is.
        cell.start_both(move_duration=50)
        attach(cell, console)
        with opened(browser, console.url) as page:
            start = top_of(page, "b1")
            expect(page, "#add").to_be_hidden()
            page.fill("#command", COMMAND)
            expect(page, "#verdict").to_have_text("↵ Ready to run")
            page.press("#command", "Enter")
            expect(page, "#verdict").to_contain_text("Moving")
            expect(page, "#plan .ghost").to_have_count(1)
            page.keyboard.press("Escape")
            assert cell.outcome(COMMAND).state == "canceled"
            expect(page, "#history li:nth-child(2) .verdict").to_have_text("■ Stopped")

            page.click("#history button")
            expect(page, "#lesson").to_be_visible()
            assert top_of(page, "b1") == pytest.approx(start, abs=2)
            drag(page, "b1", to="b2")
            page.click("#lesson-save")
            expect(page, "#notice").to_contain_text("Saved example 1")
            line = json.loads((tmp_path / "taught.jsonl").read_text())
            assert line["moves"][0]["position"] == [0.55, -0.05, 0.075]
            assert cell.position("b1")[2] < 0.07
