"""What a long command shows, and how it is stopped."""

import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from typing import Any, BinaryIO

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
INSIST_AFTER_S = 3.0  # a signal that comes again sooner is an echo, or an impatient finger


def say(sentence: str) -> None:
    """On the standard error, above any progress bar."""
    _tqdm().write(f"handvox: {sentence}", file=sys.stderr)


def progress_bar(
    items: Iterable[Any] | None = None, unit: str = "frame", disable: bool | None = None, **settings: Any
) -> Any:
    """A tqdm bar. By default, only a terminal shows it."""
    return _tqdm()(items, unit=unit, disable=disable, **settings)


@cache
def _tqdm() -> Any:
    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # its own lock spans processes, and starts a second Python to clean up after it
    return tqdm


@contextmanager
def standard_output() -> Iterator[BinaryIO]:
    """For the results alone. OpenEXR prints its complaints, which would break the JSON lines."""
    results = sys.stdout.buffer
    with redirect_stdout(sys.stderr):
        yield results


class StopRequest(threading.Event):
    """As a context, it is set by Ctrl-C, SIGTERM or a closed terminal, so that work can end between two frames.

    Asking again, a few seconds later, interrupts whatever is running.
    """

    exit_status = 0

    def __enter__(self) -> "StopRequest":
        is_main = threading.current_thread() is threading.main_thread()
        heeded = [number for number in STOP_SIGNALS if is_main and signal.getsignal(number) != signal.SIG_IGN]
        self._handlers = {number: signal.signal(number, self._receive) for number in heeded}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def _receive(self, number: int, _: object) -> None:
        if not self.exit_status:
            self.exit_status = 128 + number
            self._asked_at = time.monotonic()
            self.set()
        elif time.monotonic() - self._asked_at > INSIST_AFTER_S:
            raise KeyboardInterrupt
