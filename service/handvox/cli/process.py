"""Settings of the whole process, which a command makes before it loads any library. A library must leave them alone."""

import atexit
import ctypes
import gc
import os
import platform

# The others train, time the library as its users have it, or set up a server's process themselves.
FRAME_COMMANDS = ("estimate", "track", "report", "calibrate", "calibrate-rig")
YOUNG_OBJECTS = 100_000  # between collections. At Python's 2,000, they take a tenth of the time to load the libraries
M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4  # of glibc's mallopt


def tune_process(words: list[str]) -> None:
    """`words` are the command line's."""
    if words and words[0] in FRAME_COMMANDS:
        atexit.register(gc.freeze)  # or Python would end by collecting all that the libraries have loaded, for 0.2 s
        gc.set_threshold(YOUNG_OBJECTS)
        # A frame's matrices are small. OpenBLAS's threads would spin beside those that read and track frames.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    elif words[:1] == ["train"] and platform.libc_ver()[0] == "glibc":
        # It would hand each large tensor back to the system, and faulting that in again takes a quarter of a 3D step.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_MMAP_MAX, 0)
        mallopt(M_TRIM_THRESHOLD, -1)
