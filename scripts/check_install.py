"""Install as a user would, from a git URL by way of a wheel, into a clean venv. Then serve from it, read-only."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from local_server import START_S, free_port, serving

ROOT = Path(__file__).parents[1]
SOURCES = ("pyproject.toml", "README.md", "LICENSE", "NOTICE", ".gitignore", "service", "model_repository")
# Root writes to a read-only folder unless it gives up the right to.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def install(top: Path) -> Path:
    """From the files as they are now, committed or not."""
    (repository := top / "repository").mkdir()
    for path in (ROOT / name for name in SOURCES):
        (shutil.copytree if path.is_dir() else shutil.copy)(path, repository / path.name)
    git = ("git", "-C", repository, "-c", "user.name=check", "-c", "user.email=", "-c", "commit.gpgsign=false")
    for words in (("init", "-q"), ("add", "."), ("commit", "-qm", "Check")):
        run(*git, *words)
    run(sys.executable, "-m", "venv", venv := top / "venv")
    run(venv / "bin/pip", "wheel", "-q", "--no-deps", "-w", top, f"git+{repository.as_uri()}")
    run(venv / "bin/pip", "install", "-q", "--no-compile", "-c", ROOT / "constraints.txt", *top.glob("*.whl"))
    shutil.rmtree(repository)
    run("chmod", "-R", "a-w", venv)
    return venv


def serve(venv: Path, home: Path) -> None:
    port = free_port()
    command = [*UNPRIVILEGED, venv / "bin/handvox", "serve", f"--port={port}", "--grpc-port=0", "--log-level=warning"]
    http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=START_S, trust_env=False)

    def ready() -> bool:
        with suppress(httpx.TransportError):
            return http.get("/readyz").is_success
        return False

    with http, serving(command, home, {"HOME": str(home), "PATH": os.defpath}, ready):
        for page in ("/", "/viewer/vendor/three.js", "/docs"):
            http.get(page).raise_for_status()
        files = {"depth": http.get("/sample/frame.png").content, "camera": http.get("/sample/camera.json").content}
        assert len(http.post("/v1/hands", files=files).raise_for_status().json()["hands"]) == 1


def main() -> None:
    with TemporaryDirectory() as name:
        (home := Path(name) / "home").mkdir()
        venv = install(Path(name))
        serve(venv, home)
        (package,) = venv.glob("lib/*/site-packages/handvox")
        assert (package / "py.typed").exists() and not list(package.rglob("__pycache__"))
    print("The wheel installs, and finds the sample's hand from a read-only folder.")


if __name__ == "__main__":
    main()
