"""The viewer: static files, which need no key."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from handvox.pipeline import SAMPLE

VIEWER = Path(__file__).with_name("viewer")
OWN_FILES_ONLY = {"content-security-policy": "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'"}


def add_viewer(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say text/plain, which browsers won't run
    app.mount("/viewer", StaticFiles(directory=VIEWER))
    app.mount("/sample", StaticFiles(directory=SAMPLE.parent))

    @app.get("/", include_in_schema=False)
    async def viewer() -> FileResponse:
        return FileResponse(VIEWER / "index.html", headers=OWN_FILES_ONLY)
