"""A file's bytes, within a limit."""

from os import PathLike
from pathlib import Path

from handvox.errors import TooLargeError

Source = str | PathLike[str] | bytes


def content_of(source: Source, field: str, limit: int) -> bytes:
    if not isinstance(source, bytes):
        with Path(source).open("rb") as file:
            source = file.read(limit + 1)
    if len(source) > limit:
        raise TooLargeError(f"{field}: this file is over the limit of {limit >> 20} MiB. Give a smaller one.")
    return source
