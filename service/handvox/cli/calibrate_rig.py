"""Find where a rig's cameras stand, from a recording of a hand that moves among them."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from handvox.cli import flags
from handvox.cli.console import progress_bar, say
from handvox.files import refuse_to_overwrite, write_whole
from handvox.options import Options

MOST_INSTANTS = 100  # taken evenly from the recording


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="RECORDING", help="a folder with one folder for each camera, or a ROS bag")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the rig to write, as JSON")
    flags.add_recording(parser)
    flags.add_pipeline(parser, remote=True)
    flags.add_options(parser)


def run(arguments: Namespace) -> None:
    options = Options.parse(flags.options_of(arguments))
    recording = flags.recording_of(arguments, arguments.source, options)
    refuse_to_overwrite(arguments.output, [*recording.files, *flags.side_files(arguments)])
    frames = progress_bar(recording.sample(MOST_INSTANTS), unit="instant")
    given = options.given()
    rig = flags.service_of(arguments).calibrate_rig(frames, given.pop("camera", None), **given)
    write_whole(arguments.output, rig.to_json())
    for hint in rig.hints:
        say(hint)
    for name, errors in rig.errors.items():
        print(
            f"{name}: ± {errors['position_mm']:.1f} mm, ± {errors['rotation_deg']:.2f}°; its joints lie "
            f"{errors['joints_mm']:.1f} mm from the rig's, over {errors['instants']:.0f} instants"
        )
