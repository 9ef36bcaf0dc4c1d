"""The method, from top to bottom: locate, sight, fit, register, report."""

from dataclasses import dataclass, replace

import numpy as np

from handvox.arrays import Array
from handvox.calibration import Calibration
from handvox.engines.contract import Engine
from handvox.hand.model import PALM_LENGTH_M, HandModel, Pose
from handvox.hand.personal import personal_model
from handvox.hand.priors import ShapePrior
from handvox.kernels.topology import Topology
from handvox.options import Options
from handvox.pipeline.fit import evidence, fit
from handvox.pipeline.frame import Frame
from handvox.pipeline.hints import frame_hints, why_no_hand
from handvox.pipeline.locate import MIN_HEAT, locate
from handvox.pipeline.ranking import hand_sized, ranked, surprise
from handvox.pipeline.register import register
from handvox.pipeline.report import report
from handvox.pipeline.sighting import WORTH_A_LOOK, Lead, Sighting, orient, sight
from handvox.pipeline.stopwatch import Stopwatch
from handvox.results import Result

SPARE_CANDIDATES = 2  # looked at beyond `max_hands`
SURE_OF_HAND = 2.0  # a logit; a hand below it leaves its place open to a better one
HEAT_PER_SURPRISE = 0.1  # what a candidate needs besides, for each logit by which known hands make it unlikely
EXPLAINED_M = 0.045  # a candidate this near to a joint of a known hand is that hand


@dataclass(frozen=True)
class Estimator:
    engine: Engine
    model: HandModel
    topology: Topology  # on the device
    prior: ShapePrior

    def personal(self, calibration: Calibration | None) -> "Estimator":
        """The same for one person's hand, whose shape is not free."""
        if calibration is None:
            return self
        return replace(self, model=personal_model(self.model, calibration), prior=ShapePrior.anyone(0))

    def estimate(self, frame: Frame, options: Options, clock: Stopwatch) -> Result:
        seen = self._look_around(frame, options, [], clock)
        sightings = ranked(frame, options, seen, [])
        poses = [fit(self.model, evidence(sighting, options.fit), self.prior).poses[0] for sighting in sightings]
        missized = any(sighting.is_hand > 0 and not hand_sized(sighting.joints) for sighting in seen)
        return self.explained(self.finish(frame, options, sightings, poses, clock), frame, options, missized=missized)

    def explained(
        self, result: Result, frame: Frame, options: Options, thorough: bool = True, missized: bool = False
    ) -> Result:
        """With the reason, if it has no hand. A `thorough` one may cost a few more searches."""
        if result.hands:
            return result

        def palm_length(other: Frame) -> float:
            found = self.search(other, replace(options, outputs="joints"), [], Stopwatch()) if thorough else []
            return PALM_LENGTH_M * HandModel.size(found[0].joints) if found else 0.0

        return replace(result, hints=why_no_hand(frame, palm_length, missized) + result.hints)

    def search(self, frame: Frame, options: Options, known: list[Sighting], clock: Stopwatch) -> list[Sighting]:
        """Hands other than the `known` ones, best first, as many as there is room for."""
        return ranked(frame, options, self._look_around(frame, options, known, clock), known)

    def _look_around(self, frame: Frame, options: Options, known: list[Sighting], clock: Stopwatch) -> list[Sighting]:
        """Every candidate that was worth the hand network's time."""
        if options.centre:
            if known:
                return []
            lead = replace(orient(self.engine, frame, np.array(options.centre)), centre=np.array(options.centre))
            sighting = self.sight(frame, options, lead)
            clock.lap("networks")
            return [sighting]

        seen: list[Sighting] = []
        found: list[Sighting] = []
        candidates, looks = locate(self.engine, frame, options.roi), options.max_hands + SPARE_CANDIDATES
        clock.lap("locate")
        for centre, axis, heat in candidates:
            room = options.max_hands - len(known) - sum(sighting.is_hand > SURE_OF_HAND for sighting in found)
            if room <= 0 or not looks:
                break
            if any(np.linalg.norm(other.joints - centre, axis=1).min() < EXPLAINED_M for other in known + found):
                continue
            if heat < MIN_HEAT + HEAT_PER_SURPRISE * surprise(centre, known + found):
                continue
            lead, looks = orient(self.engine, frame, centre, axis), looks - 1
            clock.lap("orient")
            if lead.is_hand - surprise(lead.centre, known + found) / 2 > WORTH_A_LOOK:
                seen.append(self.sight(frame, options, lead))
                found = ranked(frame, options, seen, known)
                clock.lap("networks")
        return seen

    def sight(self, frame: Frame, options: Options, lead: Lead) -> Sighting:
        def misfit(sighting: Sighting) -> float:
            return fit(self.model, evidence(sighting, with_cloud=True), self.prior).value

        role = "joints" if options.outputs == "joints" else "mesh"
        return sight(self.engine, frame, lead, role, options.side, misfit if options.fit else None)

    def finish(
        self, frame: Frame, options: Options, sightings: list[Sighting], poses: list[Pose], clock: Stopwatch
    ) -> Result:
        """`poses` are in their sightings' local frames. Without `fit`, they give only the angles."""
        if options.fit:
            posed = [self.model.posed(pose) for pose in poses]
            joints, surfaces = [hand[0] for hand in posed], [hand[1] for hand in posed]
        else:
            joints = [s.grid.to_local(s.outputs["joints"]) for s in sightings]
            surfaces = [s.grid.to_local(s.outputs["surface"]) for s in sightings if "surface" in s.outputs]
        clock.lap("fit")

        meshes: list[Array] | list[None] = [None] * len(sightings) if options.outputs == "joints" else surfaces
        if sightings and options.outputs != "joints" and options.registration != "none":
            meshes = list(register(self.engine, self.topology, surfaces, sightings, options))
            clock.lap("register")

        parts = zip(sightings, poses, joints, meshes, strict=True)
        hands = [report(self.model, frame, *part, stages=options.outputs == "stages") for part in parts]
        clock.lap("report")
        return Result(hands, frame.camera, frame_hints(frame, options), clock.timings_ms())
