"""The command line. Each command is a module with `add_arguments` and `run`, which import what is heavy only to run."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from handvox import __version__
from handvox.errors import HandVoxError

COMMANDS = ("serve", "estimate", "track", "calibrate", "train", "evaluate", "learn-shape", "bench")
FIRST_STEP = "To try it, run `handvox serve` and open http://127.0.0.1:8000."


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="handvox", description="The hands in a depth frame: joints and a mesh.", epilog=FIRST_STEP
    )
    parser.add_argument("--version", action="version", version=f"handvox {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"handvox.cli.{name.replace('-', '_')}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__, allow_abbrev=False)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parse(argv)
    try:
        return arguments.run(arguments) or 0
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        sys.stdout = None
        return 141
    except (HandVoxError, OSError) as error:
        print(f"handvox: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
