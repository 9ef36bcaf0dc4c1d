"""Find the hands in depth files."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from handvox.cli import flags
from handvox.errors import InputError
from handvox.exports import EXPORTS, export
from handvox.files import write_whole
from handvox.formats import read_depth
from handvox.options import Options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, help=f"by its suffix: {', '.join(EXPORTS)}; else JSON is printed")
    flags.add_pipeline(parser)
    flags.add_options(parser)


def run(arguments: Namespace) -> int:
    options, output = Options.parse(flags.options_of(arguments)), arguments.output
    kind = output.suffix[1:].lower() if output else "json"
    if kind not in EXPORTS:
        raise InputError(f"output: {output.name} must end in one of {', '.join(EXPORTS)}.")
    if kind != "json" and len(arguments.files) > 1:
        raise InputError(f"output: a {kind} file holds one frame. Give one depth file.")
    if output and output.exists() and any(path.exists() and output.samefile(path) for path in arguments.files):
        raise InputError(f"output: {output} is one of the inputs. Choose another name.")

    pipeline, failed, parts = flags.pipeline_of(arguments), False, []
    for path in arguments.files:
        try:
            depth = read_depth(path)
            content = export(kind, pipeline.run(depth, options), depth, options) + b"\n" * (kind == "json")
        except (InputError, OSError) as error:
            print(f"handvox: {path}: {error}", file=sys.stderr)
            failed = True
            continue
        if output:
            parts.append(content)
        else:
            sys.stdout.buffer.write(content)
    if parts:
        write_whole(output, b"".join(parts))
    return int(failed)
