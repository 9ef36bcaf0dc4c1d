"""Report each joint's range of motion in a recording."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from handvox.cli import flags
from handvox.cli.console import StopRequest, progress_bar, say
from handvox.errors import InputError
from handvox.files import refuse_to_overwrite, write_whole
from handvox.options import Options


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="RECORDING", help=flags.RECORDING_HELP)
    add(
        "-o",
        "--output",
        type=Path,
        action="append",
        required=True,
        help="a .html, .csv or .json file. Give it again for another format",
    )
    add("--compare", type=Path, metavar="EARLIER.json", help="an earlier report to set beside this one")
    add("--title", help="the report's heading (default: the recording's name)")
    flags.add_recording(parser)
    flags.add_pipeline(parser, remote=True)
    flags.add_options(parser)


def run(arguments: Namespace) -> int:
    from handvox.exports.report import FORMATS, TRACKING, read_report, render
    from handvox.exports.report.recording import ReportedTake

    kinds = {output: output.suffix[1:].lower() for output in arguments.output}
    earlier = read_report(arguments.compare) if arguments.compare else None
    options = Options.parse(flags.options_of(arguments) | TRACKING)
    recording = flags.recording_of(arguments, arguments.source, options)
    for output, kind in kinds.items():
        if kind not in FORMATS:
            raise InputError(f"output: {output.name} must end in one of {', '.join(FORMATS)}.")
        refuse_to_overwrite(
            output, [*recording.files, *flags.side_files(arguments), *filter(None, [arguments.compare])]
        )

    service = flags.service_of(arguments)
    with StopRequest() as stop, progress_bar(total=recording.frame_count) as progress:
        take = ReportedTake(service, recording, options, say, stop, progress.update)
        report = take.report(arguments.title or Path(arguments.source).resolve().name)
    # Part of a recording would understate every range. A live camera's frames can't be had again, so those are kept.
    if take.is_partial and not recording.is_live:
        say(f"{recording.name} is not finished, so no report was written.")
    elif report.hands:
        for output, kind in kinds.items():
            write_whole(output, render(report, kind, earlier))
    if take.interruption:
        raise take.interruption
    return stop.exit_status if take.is_partial else int(bool(take.failures) or not report.hands)
