"""The page at /, driven in headless Chromium."""

import io
import json
import subprocess

import cv2
import numpy as np
import pytest
import trimesh
from playwright.sync_api import expect, sync_playwright

from handvox.pipeline import SAMPLE

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
CAMERA = SAMPLE.with_name("camera.json")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser(tool):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=tool("chromium"), args=[*OFFLINE, "--enable-unsafe-swiftshader"]
        )


@pytest.fixture
def visit(browser):
    """Opens a server's page. Afterwards, it must have had no fault, and have asked no other host."""
    page, faults = browser.new_page(viewport={"width": 1280, "height": 800}), []
    page.set_default_timeout(120_000)
    page.on("pageerror", faults.append)
    page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
    page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
    yield lambda server: page.goto(server.url) and page
    page.close()
    assert not faults


def upload(page, label, name, content):
    page.get_by_label(label, exact=True).set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def skin(page):
    """Which pixels of the 3D view have the mesh's colour."""
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    png = page.screenshot(clip=page.locator("canvas").bounding_box())
    blue, _, red = cv2.split(cv2.imdecode(np.frombuffer(png, "u1"), cv2.IMREAD_COLOR)[60:-60].astype(int))
    return red > blue + 30


def test_it_opens_on_the_samples_hand_which_keys_turn_and_switches_hide(visit, server):
    page = visit(server)
    expect(page.get_by_role("status")).to_contain_text("Found a right hand")
    expect(page.locator("#angles tr")).to_have_count(6)
    expect(page.locator("#timings")).to_contain_text("register")
    page.wait_for_function("() => document.querySelector('#overlay').naturalWidth === 640")
    before = skin(page)
    assert before.sum() > 10_000

    for _ in range(4):
        page.locator("canvas").press("ArrowLeft")
    assert (skin(page) != before).sum() > 2000
    for layer in ("Mesh", "Skeleton"):
        page.get_by_label(layer, exact=True).press("Space")
    assert not skin(page).any()

    page.get_by_label("Registration").select_option("none")
    expect(page.locator("#timings")).not_to_contain_text("register")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_an_upload_needs_its_own_camera_and_then_downloads_and_runs_as_curl(visit, server, depth, tmp_path):
    page, name = visit(server), '<img src=x onerror=alert(1)> it\'s; "a", $HOME.png'
    expect(page.get_by_role("status")).to_contain_text("Found")
    upload(page, "Depth file", name, content := cv2.imencode(".png", depth[:, ::-1])[1].tobytes())
    expect(page.get_by_role("alert")).to_contain_text("fx, fy, cx, cy: missing")
    expect(page.get_by_role("button", name="GLB")).to_be_disabled()
    assert not skin(page).any()

    upload(page, "Camera file", "camera.json", CAMERA.read_bytes())
    expect(page.get_by_role("status")).to_contain_text("Found a left hand")
    expect(page.locator("#depth-name")).to_have_text(name)
    with page.expect_download() as download:
        page.get_by_role("button", name="GLB").click()
    assert trimesh.load_mesh(download.value.path(), "glb").is_watertight

    (tmp_path / name).write_bytes(content)
    (tmp_path / "camera.json").write_bytes(CAMERA.read_bytes())
    line = page.locator("#curl").text_content() + " --noproxy '*'"
    reply = subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, check=True).stdout
    assert json.loads(reply)["hands"][0]["side"] == "left"


def test_a_colour_picture_and_an_empty_frame_are_explained(visit, server, depth):
    page = visit(server)
    expect(page.get_by_role("status")).to_contain_text("Found")
    page.get_by_label("Preset").select_option("d435_aligned")
    upload(
        page, "Depth file", "a.png", cv2.imencode(".png", cv2.applyColorMap((depth // 8).astype("u1"), 2))[1].tobytes()
    )
    expect(page.get_by_role("alert")).to_contain_text("8-bit colour picture")
    upload(page, "Depth file", "b.png", cv2.imencode(".png", 0 * depth)[1].tobytes())
    expect(page.locator("#hints")).to_contain_text("no depth readings")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_it_asks_for_the_key_and_keeps_it_out_of_the_curl_line(visit, start):
    page = visit(start(api_key="sesame"))
    expect(page.get_by_role("alert")).to_contain_text("API key")
    page.get_by_label("API key").fill("sesame")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Found a right hand")
    assert "$HANDVOX_API_KEY" in (line := page.locator("#curl").text_content()) and "sesame" not in line


def test_numbers_for_one_camera_never_linger_under_another(visit, server):
    page = visit(server)
    expect(page.get_by_role("status")).to_contain_text("Found")
    for label, value in (("fx", "610"), ("Metres a unit", "0.0012")):
        page.get_by_label(label).fill(value)
        page.keyboard.press("Tab")
    upload(page, "Depth file", "mine.png", SAMPLE.read_bytes())
    expect(page.get_by_role("alert")).to_contain_text("fy, cx, cy: missing")

    np.save(matrix := io.BytesIO(), [[601.0, 0, 319.5], [0, 601, 239.5], [0, 0, 1]])
    page.evaluate(
        """(bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], "K.npy"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        list(matrix.getvalue()),
    )
    expect(page.locator("#used")).to_have_text("Read with fx 601, fy 601, cx 319.5, cy 239.5, depth_scale 0.001")
