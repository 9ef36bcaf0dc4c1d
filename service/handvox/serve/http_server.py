"""Uvicorn, under the server's own signals and with a cap on stalled connections."""

import asyncio
import math
import socket
import ssl
from contextlib import AbstractContextManager, nullcontext

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from handvox.errors import SetupError
from handvox.serve.settings import Settings


class _Connection(H11Protocol):
    """Uvicorn's own timer starts only after a reply, and any byte stops it. This one also ends a connection that never
    finishes its headers, keeps sending a refused body, or leaves its reply unread."""

    _stall: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._arm()

    def on_response_complete(self) -> None:
        self._stall.cancel()
        self._arm()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stall.cancel()
        super().connection_lost(exc)

    def _arm(self) -> None:
        self._stall = self.loop.call_later(self.timeout_keep_alive, self._expire)

    def _expire(self) -> None:
        if self.cycle is None or self.cycle.response_complete or self.flow.write_paused:
            self.transport.abort()
        else:
            self._arm()


class HttpServer(uvicorn.Server):
    """Binds its port at once, so that a mistake in the settings shows before anything is served."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        config = uvicorn.Config(
            app,
            http=_Connection,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=math.ceil(settings.idle_timeout),
            timeout_graceful_shutdown=math.ceil(settings.shutdown_timeout),
            ssl_certfile=settings.tls_cert,
            ssl_keyfile=settings.tls_key,
        )
        try:
            config.load()
        except (ssl.SSLError, OSError) as error:
            raise SetupError(f"--tls-cert, --tls-key: {error}. Give a PEM certificate and its key.") from None
        super().__init__(config)
        family = socket.AF_INET6 if ":" in settings.address else socket.AF_INET
        try:
            self.socket = socket.create_server(
                (settings.address, settings.port), family=family, dualstack_ipv6=settings.address == "::"
            )
        except OSError as error:
            raise SetupError(f"--port: {error.strerror}. Choose another port or host.") from None
        # Accepted sockets inherit this. Without it, a reply's body waits for the caller to acknowledge its headers.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()
