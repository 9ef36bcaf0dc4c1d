"""Settings of the whole process, which a command makes before it loads any library. A library must leave them alone."""

import atexit
import gc
import os

# The others train, time the library as its users have it, or set up a server's process themselves.
FRAME_COMMANDS = ("estimate", "track", "report", "calibrate", "calibrate-rig")
YOUNG_OBJECTS = 100_000  # between collections. At Python's 2,000, they take a tenth of the time to load the libraries


def tune_process(words: list[str]) -> None:
    """`words` are the command line's."""
    if words and words[0] in FRAME_COMMANDS:
        atexit.register(gc.freeze)  # or Python would end by collecting all that the libraries have loaded, for 0.2 s
        gc.set_threshold(YOUNG_OBJECTS)
        # A frame's matrices are small. OpenBLAS's threads would spin beside those that read and track frames.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
