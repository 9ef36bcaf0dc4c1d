"""The method, from top to bottom: follow the known hands, find new ones, register their surfaces, and report.

A lone frame is a stream's first: it has no hands to follow.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from handvox.arrays import Array
from handvox.calibration import Calibration
from handvox.engines.contract import Engine
from handvox.hand.calibrated import personal_model
from handvox.hand.model import HandModel
from handvox.hand.priors import ShapePrior
from handvox.hand.vectors import transformed
from handvox.kernels.adjacency import Adjacency
from handvox.kernels.contact import untangled
from handvox.options import Options
from handvox.pipeline.belief import Belief, Believer
from handvox.pipeline.detection import Detection
from handvox.pipeline.diagnosis import SeenHand
from handvox.pipeline.instant import Instant
from handvox.pipeline.register import Surface, register
from handvox.pipeline.report import seen_hand
from handvox.pipeline.search import Search
from handvox.pipeline.selection import Found, Selection
from handvox.pipeline.state import HandState
from handvox.pipeline.stopwatch import Stopwatch
from handvox.pipeline.view import View
from handvox.skeleton import JOINTS
from handvox.transform import IDENTITY, RigidTransform

PLAIN_SEARCH = Options(outputs="joints", max_hands=1)


@dataclass(frozen=True)
class Estimator:
    engine: Engine
    model: HandModel
    adjacency: Adjacency  # on the device
    population: ShapePrior

    def personal(self, calibration: Calibration | None) -> "Estimator":
        """The same for one person's hand, whose shape is not free."""
        if calibration is None:
            return self
        return replace(self, model=personal_model(self.model, calibration), population=ShapePrior.population(0))

    def find(
        self,
        instant: Instant,
        options: Options,
        clock: Stopwatch,
        time_s: float = 0.0,
        followed: Sequence[HandState] = (),
        lost: Sequence[HandState] = (),
        cameras_due: Iterable[str] | None = None,
    ) -> Selection:
        """The hands of one instant.

        Each `followed` one is sought where it is expected. New ones, which may be `lost` ones again, are sought in the
        `cameras_due`, and in all cameras when there is no hand or one has just gone.
        """
        search = Search(self.engine, instant, options, clock)
        selection = Selection(search, self.believer(options), time_s)
        candidates = [replace(search.candidate(), past=past, expected=self.expected(past, time_s)) for past in followed]
        search.examine(candidates)
        gone = [candidate.past for candidate in candidates if not selection.continue_with(candidate) and candidate.past]
        everywhere = cameras_due is None or gone or not selection.hands
        unclaimed = [(past, self.expected(past, time_s)) for past in (*gone, *lost)]
        for camera in instant.views if everywhere else cameras_due or ():
            if selection.has_room:
                selection.search_in(camera, unclaimed)
        return selection

    def believer(self, options: Options) -> Believer:
        return Believer(self.model, self.population, with_cloud=options.fit)

    def expected(self, past: HandState, time_s: float) -> Array:
        return past.to_world.apply(self.model.points(past.expected_pose(time_s), JOINTS))

    def found_alone(self, instant: Instant, options: Options) -> list[Found]:
        return self.find(instant, options, Stopwatch()).wanted()

    def hands_in(self, view: View) -> list[SeenHand]:
        """The best hand of one view, if any, in its camera's frame."""
        found = self.found_alone(Instant.of_view(view, PLAIN_SEARCH), PLAIN_SEARCH)
        return [seen_hand(state, views.agreeing[0]) for (state, views), _ in found]

    def meshes(self, beliefs: Sequence[Belief], options: Options) -> list[Array] | list[None]:
        """Each hand's vertices in the world's frame, if the options ask for them."""
        if options.outputs == "joints" or not beliefs:
            return [None] * len(beliefs)
        seen = [self._surface(belief, options) for belief in beliefs if belief.views.agreeing]
        vertices = [surface.vertices for surface, _ in seen]
        if seen and options.registration != "none":
            vertices = register(self.engine, self.model.mesh, self.adjacency, [surface for surface, _ in seen], options)
        in_world = (
            transformed(np.asarray(local, float), to_world.rotation, to_world.translation)
            for (_, to_world), local in zip(seen, vertices, strict=True)
        )
        return [next(in_world) if views.agreeing else self._unseen_mesh(state) for state, views in beliefs]

    def _unseen_mesh(self, state: HandState) -> Array:
        mesh = self.model.mesh
        return state.to_world.apply(untangled(self.model.posed(state.pose)[1], mesh.faces, mesh.adjacency))

    def _surface(self, belief: Belief, options: Options) -> tuple[Surface, RigidTransform]:
        """The fitted model's, or else the network's own. With it, the way from its frame to the world's."""
        state, detections = belief.state, belief.views.agreeing

        def to_world(detection: Detection) -> RigidTransform:
            offset = state.to_world.turn(state.offsets.get(detection.camera, np.zeros(3)))
            return RigidTransform(detection.to_world.rotation, detection.to_world.translation - offset)

        first = to_world(detections[0])
        if options.fit:
            to_first = first.inverse() @ state.to_world
            vertices = transformed(self.model.posed(state.pose)[1], to_first.rotation, to_first.translation)
        else:
            vertices = detections[0].grid.to_local(detections[0].outputs["surface"])
        placements = [IDENTITY, *(to_world(each).inverse() @ first for each in detections[1:])]
        return Surface(vertices, detections, placements), first
