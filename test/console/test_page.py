"""The page, in headless Chromium."""

import json
import re
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from console.client import chromium, drag, expect, opened, served, top_of
from corpora import write_corpora

from blockworld_nlu import load_world
from blockworld_nlu.console.address import TOKEN_VARIABLE
from blockworld_nlu.console.corpus import CorpusSandbox
from blockworld_nlu.training.corpora.catalogue import read_corpus

LEFT_OF_SHELL = [0.55, 0.005, 0.025]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, console):
    with opened(browser, console.url) as page:
        expect(page, "[data-block]").to_have_count(4)
        yield page


def run(page, command):
    page.fill("#command", command)
    page.press("#command", "Enter")
    expect(page, "#history li:first-child .said").to_have_text(command)


def test_typing_shows_the_move_and_enter_makes_it(page, console):
    page.keyboard.type("put BMW lfet of Shell")
    expect(page, "#reading").to_have_text("put BMW1 lfet of Shell2")
    expect(page, "#message").to_have_text("Put BMW 1 space left of Shell.")
    expect(page, "#respellings").to_have_text("lfet → left")
    expect(page, "#confidence").to_have_text(re.compile(r"\d\d% sure"))
    expect(page, "#plan .badge").to_have_count(2)
    expect(page, "#plan .arrow").to_have_count(1)
    expect(page, "#heat ellipse").not_to_have_count(0)
    ghost = page.evaluate("document.querySelector('.ghost .top').getBoundingClientRect().toJSON()")
    assert console.block("b1")["position"] != LEFT_OF_SHELL

    page.keyboard.press("Enter")
    expect(page, "#history .verdict").to_have_text("✓ Done")
    assert console.block("b1")["position"] == LEFT_OF_SHELL
    x, y, _ = top_of(page, "b1")
    assert ghost["left"] < x < ghost["right"] and ghost["top"] < y < ghost["bottom"]
    assert x < top_of(page, "b2")[0]
    page.keyboard.press("ArrowUp")
    expect(page, "#command").to_have_value("put BMW lfet of Shell")


def test_confirm_undo_and_stop(page, console):
    expect(page, "#confirm").to_be_disabled()
    run(page, "put the red block on BMW")
    expect(page, "#plan .ghost").to_have_count(2)
    page.click("#confirm")
    expect(page, "#history .verdict").to_have_text(["✓ Done", "✕ Refused"])
    assert console.block("b3")["position"] == [0.4, 0.1, 0.075]
    page.click("#undo")
    expect(page, "#history li").to_have_count(3)
    assert console.block("b3")["position"] == [0.7, -0.2, 0.025]
    run(page, "put the red block on Shell")
    expect(page, "#confirm").to_be_enabled()
    page.click("#stop")
    expect(page, "#confirm").to_be_disabled()


def test_editing_saving_and_opening(page, world_path, tmp_path):
    drag(page, "b1", to="b2")
    expect(page, "#selected option:checked").to_have_text("BMW (level 2)")
    page.click("#add")
    expect(page, "#name").to_be_focused()
    for text in ("Crate", "green"):
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    expect(page, "[data-block=b5] text").to_have_text(["Crate", "green"])
    page.click("#save")
    expect(page, "#notice").to_contain_text("Saved")
    saved = load_world(world_path)
    assert saved.find("b1").position == (0.55, -0.05, 0.075)
    assert (saved.find("b5").name, saved.find("b5").color) == ("Crate", "green")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.path().read_bytes() == world_path.read_bytes()

    (other := tmp_path / "other.yaml").write_text(
        world_path.read_text().replace("BMW", "Zürich"), "utf-8"
    )
    page.set_input_files("#chosen-file", other)
    expect(page, "[data-block=b1] text").to_have_text("Zürich")
    expect(page, "#save").to_be_disabled()


def test_teaching_by_mouse_moves_nothing(page, console, examples):
    page.fill("#command", "dock BMW at Shell")
    expect(page, "#reading").to_contain_text("dock BMW")
    page.click("#teach")
    expect(page, "#lesson-save").to_be_disabled()
    expect(page, "#lesson").to_be_visible()
    drag(page, "b1", to="b2", right=-1)
    expect(page, "#lesson-moves").to_have_text("Put BMW 1 space left of Shell.")
    page.click("#lesson-save")
    expect(page, "#notice").to_contain_text(f"example 1 in {examples}")
    line = json.loads(examples.read_text())
    assert line["command"] == "dock BMW at Shell"
    assert line["moves"] == [{"block": "b1", "position": LEFT_OF_SHELL, "yaw": 0}]
    assert not console.board()["file"]["edited"]
    expect(page, "#command").to_have_value("")


def test_teaching_from_the_history_by_keyboard(page, examples):
    run(page, "put BMW on Shell")
    page.press("#history button", "Enter")
    expect(page, "#table").to_be_focused()
    for key in ["Space", *["ArrowUp"] * 5, *["ArrowRight"] * 3, "[", "]", "Enter"]:
        page.keyboard.press(key)
    page.locator("#lesson-save:enabled").press("Enter")
    expect(page, "#lesson").to_be_hidden()
    line = json.loads(examples.read_text())
    assert line["world"]["blocks"][0]["position"] == [0.4, 0.1, 0.025]
    assert line["moves"][0]["position"] == LEFT_OF_SHELL


def test_a_finger_drags_on_a_tablet(browser, console):
    tablet = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
    with opened(browser, console.url, **tablet) as page:
        touch = page.context.new_cdp_session(page)
        start, end = (dict(zip("xy", top_of(page, b), strict=False)) for b in ("b1", "b2"))
        for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        expect(page, "#selected option:checked").to_have_text("BMW (level 2)")
        for control in ("#stop", "#command", "#add"):
            expect(page, control).to_be_in_viewport(ratio=1)
            assert page.locator(control).bounding_box()["height"] >= 44


def test_names_and_commands_stay_text(page, console):
    markup = "<img src=x onerror=alert(1)>"
    console.ask("change", id="b1", changes={"name": markup, "color": "url(x)"})
    run(page, f"🧱 put {markup} on Shell")
    expect(page, "[data-block=b1] title").to_have_text(markup)
    expect(page, "#reading mark:last-of-type").to_have_text("Shell")
    expect(page, "main img, main image, [fill*=url]").to_have_count(0)


def test_a_page_of_another_origin_cannot_drive_or_frame_it(browser, console, tmp_path):
    attempts = """async (origin) => {
      const body = JSON.stringify({command: "put BMW on Shell"});
      const send = (options) =>
        fetch(`${origin}/api/command`, {method: "POST", body, ...options}).catch(() => {});
      await send({mode: "no-cors"});
      await send({headers: {"Content-Type": "application/json"}});
      const frame = Object.assign(document.createElement("iframe"), {src: origin});
      await new Promise((loaded) => { frame.onload = loaded; document.body.append(frame); });
      const socket = new WebSocket(`${origin.replace("http", "ws")}/api/board`);
      return new Promise((done) => { socket.onopen = socket.onerror = (e) => done(e.type); });
    }"""
    site = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    )
    Thread(target=site.serve_forever, args=[0.02], daemon=True).start()
    with site, opened(browser, f"http://127.0.0.1:{site.server_port}/") as page:
        outcome = page.evaluate(attempts, console.origin)
        site.shutdown()
        assert outcome == "error" and page.frames[1].locator("#command").count() == 0
    assert console.board()["history"] == []


def test_the_token_leaves_the_address_bar(browser, sandbox, examples, monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, "a-long-enough-token")
    with served(sandbox, examples) as console, opened(browser, console.origin) as page:
        expect(page, "#trouble").to_contain_text("token")
        page.goto(console.url)
        expect(page, "[data-block]").to_have_count(4)
        page.reload()
        run(page, "put BMW on Shell")
        assert console.token not in page.url


def test_browsing_a_corpus(browser, interpreter, tmp_path, examples):
    corpus = read_corpus(write_corpora(tmp_path / "data"), "labelled", "dev")[:4]
    corpus[2] = replace(corpus[2], command="put BMW north of Coca Cola")
    cell = CorpusSandbox(interpreter, corpus, "labelled, dev")
    with served(cell, examples) as console, opened(browser, console.url) as page:
        expect(page, "#plan .caption").to_contain_text(["true", "predicted"])
        page.click("#next")
        expect(page, "#command").to_have_value(corpus[1].command)
        page.select_option("#order", "worst")
        expect(page, "#score").to_contain_text("No. 3: ✕ wrong block")
