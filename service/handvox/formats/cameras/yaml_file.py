"""YAML as ROS, OpenCV and people write it. Every scalar stays text, and no tag is acted on."""

import re
from typing import Any

import yaml

from handvox.errors import InputError
from handvox.limits import check_camera_shape

OPENCV_HEADER = re.compile(r"\A\s*%YAML.*")  # "%YAML:1.0" is not YAML
TIGHT_KEY = re.compile(r"^( *+[\w.]++):(?=\S)", re.MULTILINE)  # nor is "rows:3", which OpenCV reads


def parse(text: str) -> Any:
    """An echoed topic gives a list of its messages."""
    text = TIGHT_KEY.sub(r"\1: ", OPENCV_HEADER.sub("", text).replace("\t", "  "))
    try:
        _check_shape(text)
        documents = [document for document in yaml.load_all(text, yaml.CBaseLoader) if document]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        raise InputError(f"camera: this file is not valid YAML{where}. Mend it, or save it again.") from None
    return documents[0] if len(documents) == 1 else documents


def _check_shape(text: str) -> None:
    """Before loading, which recurses in C."""
    nesting = 0
    for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
        nesting += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        check_camera_shape(nesting, count)
