"""Measure one person's hand from several frames of it, or from a folder or a recording."""

from argparse import ArgumentParser, Namespace
from itertools import chain
from pathlib import Path

from handvox.cli import flags
from handvox.cli.console import progress_bar, say
from handvox.files import refuse_to_overwrite, write_whole
from handvox.limits import MAX_CALIBRATION_FRAMES
from handvox.options import Options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", metavar="FILE", help=f"a depth file, or {flags.RECORDING_HELP}")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the calibration to write, as JSON")
    flags.add_recording(parser)
    flags.add_pipeline(parser, remote=True)
    flags.add_options(parser)


def run(arguments: Namespace) -> None:
    options = Options.parse(flags.options_of(arguments))
    recordings = [flags.recording_of(arguments, source, options) for source in arguments.sources]
    inputs = [path for recording in recordings for path in recording.files]
    refuse_to_overwrite(arguments.output, [*inputs, *flags.side_files(arguments)])
    recordings = recordings[:: -(-len(recordings) // MAX_CALIBRATION_FRAMES)]
    frames = chain.from_iterable(one.sample(MAX_CALIBRATION_FRAMES // len(recordings)) for one in recordings)
    calibration = flags.service_of(arguments).calibrate(progress_bar(frames), **options.given())
    write_whole(arguments.output, calibration.to_json())
    for hint in calibration.hints:
        say(hint)
    print(f"{calibration.side} hand")
    for name, metres in calibration.measurements.items():
        print(f"{name:16}{1000 * metres:6.1f} ± {1000 * calibration.errors[name]:.1f} mm")
