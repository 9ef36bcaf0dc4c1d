"""The command line. Each command is a module with `add_arguments` and `run`, which import what is heavy only to run."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from handvox import __version__
from handvox.cli.process import tune_process
from handvox.errors import HandVoxError

# These lead the help, and any other command follows.
LEADING_COMMANDS = ("serve", "estimate", "track", "report", "calibrate", "calibrate-rig", "train", "evaluate")
FIRST_STEP = "To try it, run `handvox serve` and open http://127.0.0.1:8000."


def command_modules() -> dict[str, ModuleType]:
    present = [module.name.replace("_", "-") for module in iter_modules(__path__)]
    names = dict.fromkeys(name for name in (*LEADING_COMMANDS, *present) if name in present)
    modules = {name: import_module(f"{__name__}.{name.replace('-', '_')}") for name in names}
    return {name: module for name, module in modules.items() if hasattr(module, "add_arguments")}


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    from handvox.cli.flags import with_values_attached  # it loads NumPy, which must follow `tune_process`

    words = with_values_attached(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="handvox", description="The hands in a depth frame: joints and a mesh.", epilog=FIRST_STEP
    )
    parser.add_argument("--version", action="version", version=f"handvox {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module in command_modules().items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__, allow_abbrev=False)
        if name in words[:1]:  # some commands load a library to describe their flags
            module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser.parse_args(words)


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # the process is ours
        tune_process(sys.argv[1:])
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
