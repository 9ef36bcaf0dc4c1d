"""One process that serves both ports, from start to SIGTERM."""

import asyncio
import gc
import signal
from typing import TYPE_CHECKING, cast

import cv2
from threadpoolctl import threadpool_limits

from handvox.pipeline import Pipeline
from handvox.serve.core import Core
from handvox.serve.grpc_server import GrpcServer
from handvox.serve.http_server import HttpServer
from handvox.serve.logs import log, start_logging
from handvox.serve.rest import create_app
from handvox.serve.settings import Settings

if TYPE_CHECKING:
    from handvox.engines.triton import TritonEngine


def serve(settings: Settings) -> None:
    start_logging(settings.log_level)
    chosen = {"networks", "device", "triton", "hand_model", "threads", "precision"}
    pipeline = Pipeline(**settings.model_dump(include=chosen))
    # The workers fill the cores, and a library's own threads would only contend with them.
    threadpool_limits(1, "blas")
    cv2.setNumThreads(1)
    if settings.triton:
        cast("TritonEngine", pipeline.engine).timeout_s = settings.triton_timeout
    asyncio.run(_serve(pipeline, settings))


async def _serve(pipeline: Pipeline, settings: Settings) -> None:
    core, loop = Core(pipeline, settings), asyncio.get_running_loop()

    def interrupt() -> None:
        core.readiness.stop()
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second Ctrl-C doesn't wait

    # Uvicorn sets handlers of its own, but the loop hears of each signal all the same, through its wakeup socket.
    loop.add_signal_handler(signal.SIGTERM, core.readiness.stop)
    loop.add_signal_handler(signal.SIGINT, interrupt)
    # A full collection would stall a frame to walk all that the libraries have loaded, as they do until then.
    core.readiness.warmed_up.add_done_callback(lambda _: gc.freeze())
    await serve_until_stopped(core)


async def serve_until_stopped(core: Core) -> None:
    settings = core.settings
    http, grpc = HttpServer(create_app(core), settings), GrpcServer(core)
    await grpc.start()
    serving = asyncio.create_task(http.serve())
    watching = asyncio.create_task(core.readiness.watch(grpc.announce))
    log(
        "listening",
        rest=f"{'https' if settings.tls_cert else 'http'}://{settings.endpoint(http.port)}",
        grpc=settings.endpoint(grpc.port),
        engine=core.pipeline.engine.name,
        device=core.pipeline.device,
    )
    ended, _ = await asyncio.wait((core.readiness.stopping, watching, serving), return_when=asyncio.FIRST_COMPLETED)

    watching.cancel()
    http.stop()
    await asyncio.gather(serving, grpc.stop())
    core.workers.close()
    for task in ended:
        task.result()
