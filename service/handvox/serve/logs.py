"""One JSON object a line on standard error. Nothing of a frame, or of the hands in it, is ever logged."""

import json
import logging
from datetime import UTC, datetime
from typing import Any

_logger = logging.getLogger("handvox")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": time, "level": record.levelname.lower(), "event": record.getMessage()}
        trace = {"traceback": self.formatException(record.exc_info)} if record.exc_info else {}
        return json.dumps(line | getattr(record, "fields", {}) | trace)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    # Other libraries stay at warnings: their debug lines can quote a request's body.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    _logger.setLevel(level.upper())


def log(event: str, level: int = logging.INFO, error: BaseException | None = None, **fields: Any) -> None:
    _logger.log(level, event, exc_info=error, extra={"fields": fields})
