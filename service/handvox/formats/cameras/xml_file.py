"""OpenCV's FileStorage XML."""

from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from handvox.errors import InputError
from handvox.limits import check_camera_shape


def parse(text: str) -> Any:
    check_camera_shape(0, text.count("<") + text.count("="))
    try:
        return _value(fromstring(text, forbid_dtd=True), 0)
    except ParseError as error:
        raise InputError(f"camera: this file is not valid XML ({error}). Mend it, or save it again.") from None


def _value(element: Element, nesting: int) -> Any:
    check_camera_shape(nesting, 0)
    if not len(element):
        return (element.text or "").strip().strip('"')
    if element[0].tag == "_":  # OpenCV's tag for the items of a list
        return [_value(child, nesting + 1) for child in element]
    return {child.tag: _value(child, nesting + 1) for child in element}
