"""Against NVIDIA's real server."""

import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import psutil
import pytest
from tritonclient.grpc import InferenceServerClient

import handvox
from handvox.cli import main
from handvox.engines.triton import TritonEngine

ROOT = Path(__file__).parents[2]
SAME_MESH_M = 0.0002
pytestmark = pytest.mark.skipif(
    not (ROOT / ".venv-triton/installed").exists(),
    reason="Triton is not installed: `make test` does that on Linux, given a Python 3.11 or 3.12 with libpython",
)
# A stand-in for a network. It starts once the file `go` lies in its folder, and then fails at whatever that names.
FAULTY_MODEL = """
import pathlib, time

class TritonPythonModel:
    def initialize(self, arguments):
        go = pathlib.Path(arguments["model_repository"], "go")
        while not (go.exists() and go.read_text()):
            time.sleep(0.02)
        if go.read_text() == "loading":
            raise RuntimeError("an operator is unknown")

    def execute(self, requests):
        raise RuntimeError("out of memory" + ", and more" * 2000)
"""


class Triton:
    def __init__(self, port, log, until):
        self.address, self._port, self._log, self._until, self.process = f"127.0.0.1:{port}", port, log, until, None

    def start(self, *arguments):
        if self.process and self.process.poll() is None:
            return
        with self._log.open("wb") as log:
            command = [ROOT / "scripts/triton_server/run", str(self._port), *arguments]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
        self._until(lambda: "Started GRPC" in self._log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, self._log.read_text()

    def kill(self):
        if process := self.process:
            self.process = None
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            for region in Path("/dev/shm").glob(f"handvox_triton_{process.pid}_*"):
                region.unlink()


@pytest.fixture(scope="module")
def _triton(free_ports, tmp_path_factory, until):
    triton = Triton(free_ports(1)[0], tmp_path_factory.mktemp("triton") / "log", until)
    yield triton
    triton.kill()


@pytest.fixture
def triton(_triton):
    _triton.start()
    return _triton


def test_a_front_end_that_starts_first_waits_for_triton(_triton, launch, until):
    _triton.kill()
    server = launch(f"--triton={_triton.address}", "--device=cpu")
    until(lambda: "Triton" in server.http.get("/readyz").text)
    assert (server.http.get("/healthz").status_code, server.post().status_code) == (200, 503)
    _triton.start()
    until(server.ready)
    assert len(server.post().json()["hands"]) == 1
    assert not [part for part in psutil.Process(server.process.pid).memory_maps() if "libtorch" in part.path]


def test_two_front_ends_on_one_triton_give_the_librarys_mesh(triton, start, in_float32, depth, camera):
    servers = [start(handvox.Pipeline(device="cpu", triton=triton.address)) for _ in range(2)]
    asks = [lambda s=server: s.client.estimate(depth, camera).hands[0].mesh.vertices for server in servers]
    asks += [lambda s=server: s.post().json()["hands"][0]["mesh"]["vertices"] for server in servers]
    with ThreadPoolExecutor(8) as pool:
        meshes = np.array(list(pool.map(lambda ask: ask(), asks * 2)))
    assert (
        np.linalg.norm(meshes - in_float32.estimate(depth, camera).hands[0].mesh.vertices, axis=2).max() < SAME_MESH_M
    )
    assert servers[0].client.describe_model()["engine"] == "triton"


@pytest.mark.parametrize("options", [{"registration": "dispvox"}, {"fit": False}, {"outputs": "joints"}])
def test_every_network_gives_what_it_gives_embedded(triton, in_float32, depth, camera, options):
    remote = handvox.Pipeline(device="cpu", triton=triton.address)
    (got,), (expected,) = (service.estimate(depth, camera, **options).hands for service in (remote, in_float32))
    points = [hand.mesh.vertices if hand.mesh else hand.joints for hand in (got, expected)]
    assert np.linalg.norm(points[0] - points[1], axis=1).max() < SAME_MESH_M


def test_every_shipped_model_is_ready_with_dynamic_batching_and_warm_up(triton):
    names = [path.parent.name for path in ROOT.glob("model_repository/*/config.pbtxt")]
    with InferenceServerClient(triton.address) as client:
        configs = [client.get_model_config(name).config for name in names if client.is_model_ready(name)]
    assert len(configs) == len(names) >= 4
    assert all(config.HasField("dynamic_batching") and config.model_warmup for config in configs)


def test_requests_that_share_a_batch_each_get_their_own_answer(triton, in_float32, model):
    engine, random = TritonEngine(triton.address, "compact", model.topology_id), np.random.default_rng(0)
    frames = [random.uniform(0.3, 1, (1 + n % 2, 96, 128 if n < 12 else 96)).astype("f4") for n in range(16)]
    with ThreadPoolExecutor(16) as pool:
        for frame, outputs in zip(frames, pool.map(engine.run, ["locate"] * 16, frames), strict=True):
            np.testing.assert_allclose(outputs["heat"], in_float32.engine.run("locate", frame)["heat"], atol=1e-3)


def test_networks_that_are_missing_or_for_another_mesh_are_refused(triton, model):
    grid = np.zeros((1, 88, 88), "f4")
    with pytest.raises(handvox.SetupError, match="not other"):
        TritonEngine(triton.address, "compact", "other").run("mesh", grid)
    with pytest.raises(handvox.SetupError, match="no absent_mesh"):
        TritonEngine(triton.address, "absent", model.topology_id).run("mesh", grid)
    with pytest.raises(handvox.SetupError, match="HOST:PORT"):
        TritonEngine("http://127.0.0.1", "compact", model.topology_id)


def test_a_hanging_triton_gives_503_and_then_recovers(triton, start, until):
    remote = handvox.Pipeline(device="cpu", triton=triton.address)
    server = start(remote)
    remote.engine.timeout_s = 1
    triton.process.send_signal(signal.SIGSTOP)
    try:
        reply = server.post()
        assert (reply.status_code, reply.headers["retry-after"]) == (503, "1") and "no answer in 1 s" in reply.text
        assert not server.ready() and server.http.get("/healthz").status_code == 200
    finally:
        remote.engine.timeout_s = 30
        triton.process.send_signal(signal.SIGCONT)
    until(server.ready)
    assert server.post().status_code == 200


def test_a_stream_outlives_triton_being_killed(triton, start, depth, camera, until):
    server = start(handvox.Pipeline(device="cpu", triton=triton.address), idle_timeout=600)
    with server.client.tracker(camera) as tracker:
        # The hand vanishes for good and comes back, so that a stream which began afresh would number it differently.
        for frame, seconds in ((depth, 0), (0 * depth, 10), (depth, 20)):
            before = tracker.step(frame, seconds * 10**6)
        triton.kill()
        until(lambda: not server.ready())  # with no request to tell it
        assert server.post().status_code == 503
        with pytest.raises(handvox.UnavailableError, match="Triton"):
            tracker.step(depth, 20_030_000)
        triton.start()
        until(server.ready)
        assert tracker.step(depth, 20_060_000).hands[0].track_id == before.hands[0].track_id == 1


def test_a_front_end_exits_when_triton_lacks_its_networks(triton):
    flags = ["--port=0", "--grpc-port=0", "--device=cpu", f"--triton={triton.address}", "--networks=paper"]
    ended = subprocess.run(
        [Path(sys.executable).with_name("handvox"), "serve", *flags], capture_output=True, timeout=240
    )
    assert ended.returncode == 1 and b"handvox: networks: Triton has no paper_mesh" in ended.stderr


def test_a_model_that_is_loading_or_broken_is_not_called_untrained(_triton, tmp_path, model, until):
    (folder := tmp_path / "locate" / "1").mkdir(parents=True)
    (folder / "model.py").write_text(FAULTY_MODEL)
    config = (ROOT / "model_repository/locate/config.pbtxt").read_text().replace('"pytorch"', '"python"')
    (folder.parent / "config.pbtxt").write_text(re.sub(r"model_warmup \{.*?\n\}", "", config, flags=re.DOTALL))
    _triton.kill()
    _triton.start(tmp_path, "--model-control-mode=explicit")
    engine, go = TritonEngine(_triton.address, "compact", model.topology_id), folder.parent / "go"

    def raised(kind, words):
        with pytest.raises(kind, match=words) as caught:
            engine.run("locate", np.zeros((1, 96, 96), "f4"))
        return str(caught.value)

    with InferenceServerClient(_triton.address) as client, ThreadPoolExecutor(1) as pool, ExitStack() as stack:
        stack.callback(_triton.kill)
        raised(handvox.UnavailableError, "has not loaded locate yet")
        loading = pool.submit(client.load_model, "locate")
        until(lambda: client.get_model_repository_index().models[0].state == "LOADING")
        raised(handvox.UnavailableError, "has not loaded locate yet")
        go.write_text("loading")
        assert loading.exception()
        raised(handvox.SetupError, "failed to load it.*an operator is unknown")
        go.write_text("running")
        client.load_model("locate")
        assert len(raised(handvox.UnavailableError, "INTERNAL.*out of memory")) < 1000


def test_a_released_runs_repository_still_serves(_triton, shared, depth, camera):
    run = shared / "released/59dd2ae/run"
    _triton.kill()
    _triton.start(run / "model_repository")
    pipelines = handvox.Pipeline(device="cpu", triton=_triton.address), handvox.Pipeline(run, "cpu")
    remote, embedded = (pipeline.estimate(depth, camera).hands[0].mesh.vertices for pipeline in pipelines)
    _triton.kill()
    assert np.linalg.norm(remote - embedded, axis=1).max() < SAME_MESH_M


def test_the_papers_networks_serve_on_triton_as_they_do_embedded(_triton, tmp_path, depth, camera):
    assert main(["export", "paper", "--repository", str(tmp_path)]) == 0
    _triton.kill()
    _triton.start(tmp_path)
    remote = handvox.Pipeline("paper", "cpu", _triton.address)
    remote.engine.timeout_s = 120
    pipelines = remote, handvox.Pipeline("paper", "cpu", precision="float32")
    got, expected = (each.estimate(depth, camera, fit=False, registration="dispvox").hands[0] for each in pipelines)
    assert np.linalg.norm(got.mesh.vertices - expected.mesh.vertices, axis=1).max() < SAME_MESH_M
    _triton.kill()
