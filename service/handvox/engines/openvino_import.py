"""Import OpenVINO from here alone."""

import sys

# Importing OpenVINO reports to an analytics service and writes an id into the home folder, unless this import fails.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402
import openvino.opset13  # noqa: E402

__all__ = ["openvino"]
