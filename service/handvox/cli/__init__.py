"""The command line. Each command is a module with `add_arguments` and `run`, which import what is heavy only to run."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from handvox import __version__
from handvox.errors import HandVoxError

COMMANDS = ("serve", "estimate", "track", "calibrate", "train", "evaluate", "learn-shape")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="handvox", description="The hands in a depth frame: joints and a mesh.")
    parser.add_argument("--version", action="version", version=f"handvox {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"handvox.cli.{name.replace('-', '_')}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__, allow_abbrev=False)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    try:
        return arguments.run(arguments) or 0
    except (HandVoxError, OSError) as error:
        print(f"handvox: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
