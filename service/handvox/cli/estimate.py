"""Find the hands in depth files, or in each frame of folders and recordings by itself."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from handvox.cli import flags
from handvox.cli.console import progress_bar, say, standard_output
from handvox.errors import InputError
from handvox.exports import EXPORTS, export
from handvox.exports.batch import output_names
from handvox.exports.hints import NewHints
from handvox.files import InputFiles, draft_for, write_whole
from handvox.frame import Frame
from handvox.options import Options
from handvox.recordings import Recording
from handvox.recordings.depth_file import DepthFile


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="+", type=Path, metavar="FILE", help="a depth file, a folder of them, or a recording")
    add(
        "-o",
        "--output",
        help=f"a file that ends in {', '.join(EXPORTS)}, or a folder for a file a frame; else JSON is printed",
    )
    add("--format", choices=list(EXPORTS), help="of the files in that folder (default: json)")
    flags.add_recording(parser)
    flags.add_pipeline(parser, remote=True)
    flags.add_options(parser)


def run(arguments: Namespace) -> int:
    options = Options.parse(flags.options_of(arguments))
    output = Path(arguments.output) if arguments.output else None
    is_folder = flags.names_a_folder(arguments, EXPORTS)
    kind = output.suffix[1:].lower() if output and not is_folder else arguments.format or "json"
    if kind not in EXPORTS:
        raise InputError(f"output: {arguments.output} must end in one of {', '.join(EXPORTS)}, or in / for a folder.")

    job = _Job(arguments, options, kind)
    if kind != "json" and not is_folder and job.has_several_frames:
        raise InputError(f"output: a {kind} file holds one frame. Give a folder, as in -o hands/ --format {kind}.")
    with standard_output() as printed:
        if output and is_folder:
            job.write_each(output)
        elif output:
            job.write_all(output)
        else:
            for content in job.contents():
                printed.write(content.data)
                printed.flush()
    return int(job.has_failed)


@dataclass(frozen=True)
class _Content:
    data: bytes
    stem: str  # for a file of its own


class _Job:
    """It goes on past a source or a frame that can't be used, and says why."""

    def __init__(self, arguments: Namespace, options: Options, kind: str) -> None:
        self._arguments = arguments
        self._options = options
        self._kind = kind
        self.has_failed = False
        self._recordings: list[Recording] = []
        for source in arguments.sources:
            try:
                self._recordings.append(flags.recording_of(arguments, source, options))
            except (InputError, OSError) as error:
                self._fail(source, error)
        self.has_several_frames = len(arguments.sources) > 1 or any(one.frame_count != 1 for one in self._recordings)
        files = [path for recording in self._recordings for path in recording.files]
        self._inputs = InputFiles([*files, *flags.side_files(arguments)])

    def write_all(self, output: Path) -> None:
        self._inputs.refuse_to_overwrite(output)
        with draft_for(output) as draft:
            with draft.open("wb") as file:
                file.writelines(content.data for content in self.contents())
            if draft.stat().st_size:
                draft.replace(output)

    def write_each(self, folder: Path) -> None:
        names = output_names([Path(one.name) for one in self._recordings]) if self._recordings else []
        for content in self.contents(names):
            path = folder / f"{content.stem}.{self._kind}"
            self._inputs.refuse_to_overwrite(path)
            write_whole(path, content.data)

    def contents(self, names: list[str] | None = None) -> Iterator[_Content]:
        """`names` are those of the sources, where each frame gets a file."""
        service = flags.service_of(self._arguments)
        hints = NewHints()
        counts = [recording.frame_count for recording in self._recordings]
        total = sum(filter(None, counts)) if all(counts) else None
        quiet = None if self._arguments.output else True
        for place, stem, frame in progress_bar(self._frames(names), total=total, disable=quiet, delay=1):
            try:
                result = service.estimate(frame, **self._options.given())
                data = export(self._kind, result, frame.depth, self._options) + b"\n" * (self._kind == "json")
            except InputError as error:
                self._fail(place, error)
                continue
            is_printed = self._kind == "json" and not self._arguments.output
            for hint in hints.among([] if is_printed else result.hints):
                say(f"{place}: {hint}")
            if self._kind == "json" and self.has_several_frames:  # a bad frame has no line, so position can't tell
                data = b'{"file":%s,%s' % (json.dumps(place).encode(), data[1:])
            yield _Content(data, stem)

    def _frames(self, names: list[str] | None) -> Iterator[tuple[str, str, Frame]]:
        """Each with its place for the user, and the stem of its own file."""
        for number, recording in enumerate(self._recordings):
            source = Path(recording.name)
            own_name = names[number] if names else ""
            stems: set[str] = set()
            try:
                for index, frame in enumerate(recording):
                    if isinstance(recording, DepthFile):
                        yield recording.name, own_name, frame
                        continue
                    if frame.name == recording.frame_name(index):
                        place, stem = f"{source}:{index}", f"{index:06d}"
                    else:
                        place, stem = str(source / str(frame.name)), Path(str(frame.name)).stem
                    stem += f"_{index}" * (stem in stems)
                    stems.add(stem)
                    yield place, f"{own_name}/{stem}" if len(self._arguments.sources) > 1 else stem, frame
            except InputError as error:
                self._fail(source, error)

    def _fail(self, place: object, error: Exception) -> None:
        say(f"{place}: {error}")
        self.has_failed = True
