"""Whether a frame is what the caller said it is, and what to tell them where it is not."""

from handvox.pipeline.diagnosis.clock import StreamClock
from handvox.pipeline.diagnosis.frame import NO_HAND, Diagnosis, Inquiry, diagnose
from handvox.pipeline.diagnosis.misfit import SeenHand
from handvox.pipeline.diagnosis.settings import frame_hints
from handvox.pipeline.diagnosis.stream import StreamDiagnosis

__all__ = ["NO_HAND", "Diagnosis", "Inquiry", "SeenHand", "StreamClock", "StreamDiagnosis", "diagnose", "frame_hints"]
