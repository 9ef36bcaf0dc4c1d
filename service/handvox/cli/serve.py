"""Serve REST and gRPC."""

import os
from argparse import ArgumentParser, Namespace
from typing import Any

from handvox.options import switch
from handvox.serve.settings import KEY_VARIABLE, SETTINGS, Settings, flag


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = (
        "Every flag is also a variable: --grpc-port is HANDVOX_GRPC_PORT. "
        f"With {KEY_VARIABLE} set, callers must send it as a bearer token."
    )
    for name, setting in SETTINGS.items():
        default = f" (default: {setting.default})" if setting.default else ""
        bare: dict[str, Any] = {"action": "store_const", "const": "true"} if setting.metadata["parse"] is switch else {}
        parser.add_argument(flag(name), help=setting.metadata["meaning"] + default, **bare)


def run(arguments: Namespace) -> None:
    settings = Settings.read(vars(arguments), os.environ)

    from handvox.serve.server import serve

    serve(settings)
