"""One process that serves both ports, from start to SIGTERM."""

import asyncio
import signal

import cv2
from threadpoolctl import threadpool_limits

from handvox.pipeline import Pipeline
from handvox.serve.core import Core
from handvox.serve.http_server import HttpServer
from handvox.serve.logs import log, start_logging
from handvox.serve.rest import create_app
from handvox.serve.settings import Settings


def serve(settings: Settings) -> None:
    start_logging(settings.log_level)
    pipeline = Pipeline(settings.networks, settings.device, settings.triton)
    # The workers fill the cores, and a library's own threads would only contend with them.
    threadpool_limits(1, "blas")
    cv2.setNumThreads(1)
    if not settings.triton:
        import torch

        torch.set_num_threads(settings.threads)
    asyncio.run(_serve(pipeline, settings))


async def _serve(pipeline: Pipeline, settings: Settings) -> None:
    core = Core(pipeline, settings)
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, core.readiness.stop)
    await serve_until_stopped(core)


async def serve_until_stopped(core: Core) -> None:
    settings = core.settings
    http = HttpServer(create_app(core), settings)
    serving = asyncio.create_task(http.serve([http.socket]))

    async def announce(_: bool) -> None:
        pass

    watching = asyncio.create_task(core.readiness.watch(announce))
    url = f"{'https' if settings.tls_cert else 'http'}://{settings.endpoint(http.socket.getsockname()[1])}"
    log("listening", rest=url, engine=pipeline_engine(core), device=core.pipeline.device)
    done, _ = await asyncio.wait((core.readiness.stopping, watching, serving), return_when=asyncio.FIRST_COMPLETED)
    watching.cancel()
    http.should_exit = True
    await serving
    core.admission.close()
    for task in done:
        task.result()


def pipeline_engine(core: Core) -> str:
    return core.description["engine"]
