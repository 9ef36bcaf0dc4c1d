"""Follow the hands through recordings, folders of frames, or a live camera."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from handvox.cli import flags
from handvox.cli.console import StopRequest, progress_bar, say, standard_output
from handvox.errors import InputError
from handvox.exports.batch import Batch, Outcome
from handvox.exports.saving import format_of, options_for, save_take
from handvox.exports.series import SERIES
from handvox.exports.take import Take
from handvox.files import refuse_to_overwrite
from handvox.options import Options
from handvox.recordings.sources import LIVE_PREFIX

SERVER_JOBS = 4


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="+", metavar="RECORDING", help=flags.RECORDING_HELP)
    add(
        "-o",
        "--output",
        help=f"a file that ends in {', '.join(SERIES)}, or a folder for a file each; else JSON Lines are printed",
    )
    add("--format", choices=list(SERIES), help="of the files in that folder (default: jsonl)")
    add("--jobs", type=int, metavar="N", help=f"recordings at a time (default: {SERVER_JOBS} with --server, else 1)")
    flags.add_recording(parser)
    flags.add_pipeline(parser, remote=True)
    flags.add_options(parser)


def run(arguments: Namespace) -> int:
    options = Options.parse(flags.options_of(arguments))
    if flags.names_a_folder(arguments, SERIES):
        return _track_many(arguments, options)
    if len(arguments.sources) > 1:
        raise InputError("output: several recordings need a folder for their files. Give one, as in -o hands/.")
    return _track_one(arguments, options)


def _track_one(arguments: Namespace, options: Options) -> int:
    output = Path(arguments.output) if arguments.output else None
    kind = format_of(output) if output else arguments.format or "jsonl"
    options = options_for(kind, options)
    recording = flags.recording_of(arguments, arguments.sources[0], options)
    if output:
        refuse_to_overwrite(output, [*recording.files, *flags.side_files(arguments)])
    service = flags.service_of(arguments)
    with (
        StopRequest() as stop,
        standard_output() as printed,
        progress_bar(total=recording.frame_count) as progress,
    ):
        take = Take(service, recording, options, say, stop, progress.update)
        if output:
            save_take(take, output)
        else:
            for piece in SERIES[kind](take, take.context()):
                printed.write(piece)
                printed.flush()
    if take.interruption:
        raise take.interruption
    return stop.exit_status if take.is_partial else int(bool(take.failures))


def _track_many(arguments: Namespace, options: Options) -> int:
    if any(source.startswith(LIVE_PREFIX) for source in arguments.sources):
        raise InputError("output: a live camera needs a file, as in -o take.csv.")
    usual_jobs = SERVER_JOBS if arguments.server else 1
    if (jobs := usual_jobs if arguments.jobs is None else arguments.jobs) < 1:
        raise InputError("jobs: give 1 or more.")
    kind = arguments.format or "jsonl"
    options = options_for(kind, options)
    settings = {name: getattr(arguments, name) for name in (*flags.RECORDING, *flags.PIPELINE)}
    service = flags.service_of(arguments)
    with StopRequest() as stop, progress_bar() as progress:

        def open_take(source: Path, say_of_source: Callable[[str], None]) -> Take:
            recording = flags.recording_of(arguments, source, options)
            return Take(service, recording, options, say_of_source, stop, progress.update)

        batch = Batch(open_take, settings | flags.options_of(arguments), flags.side_files(arguments), say, stop)
        outcomes = batch.run(list(map(Path, arguments.sources)), Path(arguments.output), kind, jobs)
    say(f"{arguments.output}: {', '.join(f'{outcomes[one]} {one.value}' for one in Outcome if outcomes[one])}.")
    return stop.exit_status or int(not outcomes.keys() <= {Outcome.DONE, Outcome.DONE_BEFORE})
