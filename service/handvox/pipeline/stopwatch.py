"""Where a frame's time goes."""

from time import perf_counter


class Stopwatch:
    def __init__(self) -> None:
        self._laps: dict[str, float] = {}
        self._last = perf_counter()

    def lap(self, stage: str) -> None:
        """Charge the time since the last lap to a stage."""
        now = perf_counter()
        self._laps[stage] = self._laps.get(stage, 0.0) + 1000 * (now - self._last)
        self._last = now

    def timings_ms(self) -> dict[str, float]:
        return {stage: round(ms, 3) for stage, ms in (self._laps | {"total": sum(self._laps.values())}).items()}
