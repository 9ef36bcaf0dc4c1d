"""The manual's commands and snippets, run in a folder that holds the files that they name."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from handvox import cli
from handvox.pipeline import SAMPLE

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
QUICK = ("estimate", "track", "calibrate")  # the other commands take minutes, and have tests of their own
NEED_OTHER_PROGRAMS = ("docker", "ros2", "pip", "python3", "source", "export")
NEED_A_CAMERA = ("rs.", "CvBridge", "pyk4a", "kinect.", "freenect")


def blocks(language):
    found = [(p, b) for p in PAGES for b in re.findall(rf"^```{language}\n(.*?)^```", p.read_text(), re.M | re.S)]
    return pytest.mark.parametrize("block", [pytest.param(block, id=page.stem) for page, block in found])


@pytest.fixture
def local(server, pipeline, depth, tmp_path, monkeypatch):
    """Gives a function that points a text at the test's server."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("handvox.cli.flags.pipeline_of", lambda _: pipeline)
    for folder in ("recording", "frames", "nyu"):
        shutil.copytree(SAMPLE.parent, folder)
    for name in ("frame.png", "depth.png", "1.png", "2.png"):
        shutil.copy(SAMPLE, name)
    for name in ("service", "examples"):
        Path(name).symlink_to(ROOT / name)
    shutil.copy(SAMPLE.with_name("camera.json"), "camera.json")
    Path("camera_info.yaml").write_text(
        "camera_matrix: {rows: 3, cols: 3, data: [600, 0, 319.5, 0, 600, 239.5, 0, 0, 1]}"
    )
    Path("shot_Depth_metadata.csv").write_text(
        "Resolution x,640\nResolution y,480\nFx,600\nFy,600\nPPx,319.5\nPPy,239.5"
    )
    depth.tofile("shot_Depth.raw")
    return lambda text: text.replace("http://127.0.0.1:8000", server.url).replace("127.0.0.1:50051", server.address)


@blocks("sh")
def test_commands_run(block, local, tool):
    for line in re.sub(r"\\\n|(?<=\|)\n", " ", local(block)).splitlines():
        program, *words = shlex.split(line.removesuffix("&"), comments=True)
        if program == "handvox":
            assert cli.main(words) == 0 if words[0] in QUICK else cli.parse(words).run
        elif program == "make":
            subprocess.run(["make", "--dry-run", *words], cwd=ROOT, check=True, capture_output=True)
        elif program == "python":
            assert (ROOT / words[0]).exists()
        elif program not in NEED_OTHER_PROGRAMS:
            folders = f"{Path(tool('grpcurl')).parent}:" * ("grpcurl" in line) + os.environ["PATH"]
            subprocess.run(re.sub("^curl", "curl --fail", line), shell=True, check=True, env={"PATH": folders})


@blocks("python")
def test_snippets_run(block, local, pipeline, depth, camera):
    code = compile(local(block), "the manual", "exec")
    if not any(sdk in block for sdk in NEED_A_CAMERA):
        names = {"pipeline": pipeline, "depth": depth, "camera": camera, "timestamp_us": 0, "Path": Path}
        hand = pipeline.estimate(depth, camera).hands[0]
        exec(code, names | {"frames": [depth] * 2, "live_frames": [depth] * 2, "hand": hand})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
