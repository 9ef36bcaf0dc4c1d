"""What the parts of one run share. Each thing is made when a part first asks for it."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache, cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from handvox.bench import frames
from handvox.bench.frames import Clip
from handvox.bench.server import Server
from handvox.client import Client
from handvox.pipeline import Pipeline

CLIPS = 4
LOOPS = 5  # of a clip in a long take, which then lasts 7.5 s
CLIP_WIDTHS = (320, frames.WIDTH, 1280)


class Setup:
    """`flags` are those that make a server or a command like the `pipeline`. All that it starts ends with `stack`."""

    def __init__(
        self, pipeline: Pipeline, flags: Sequence[str], seed: int, count: int, seconds: float, stack: ExitStack
    ) -> None:
        self.pipeline = pipeline
        self.flags = flags
        self.seed = seed
        self.seconds = seconds
        self.stills = cache(partial(frames.stills, seed, count))  # by their number of hands
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        self._stack = stack
        pipeline.warm_up()

    @cached_property
    def clips(self) -> list[Clip]:
        return frames.takes(self.seed, CLIPS)

    @cached_property
    def clip(self) -> Clip:
        """The one in whose frames a hand is found most often, so that every format has something to write."""
        return max(self.clips, key=self._frames_with_a_hand)

    @cached_property
    def sized_clips(self) -> list[Clip]:
        return [self.clip.at_width(width) for width in CLIP_WIDTHS]

    @property
    def lengths(self) -> dict[str, int]:
        """How often a short and a long take play a clip."""
        return {f"{loops * len(self.clip.depths)} frames": loops for loops in (1, LOOPS)}

    @cached_property
    def server(self) -> Server:
        return Server([*self.flags, f"--live={self.clip.save(self.folder / 'live')}"], self._stack)

    @cached_property
    def services(self) -> dict[str, Pipeline | Client]:
        return {"library": self.pipeline, "gRPC": self.server.client()}

    def _frames_with_a_hand(self, clip: Clip) -> int:
        return sum(bool(result.hands) for result in self.pipeline.track(clip.depths, clip.camera, outputs="joints"))
