"""What /metrics reports."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from handvox.results import Result

BUCKETS_S = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        call = ("protocol", "method")
        self.requests = Counter("handvox_requests", "Finished calls", (*call, "status"), registry=registry)
        self.latency = Histogram("handvox_request_seconds", "Whole calls", call, registry=registry, buckets=BUCKETS_S)
        self.stages = Histogram(
            "handvox_stage_seconds", "A frame's time by stage", ("stage",), registry=registry, buckets=BUCKETS_S
        )
        self.frames = Counter("handvox_frames", "Frames by outcome", ("outcome",), registry=registry)
        self.pending = Gauge("handvox_pending_jobs", "Jobs that wait for a worker or have one", registry=registry)
        self.buffered = Gauge("handvox_buffered_bytes", "Uploads held in memory", registry=registry)
        self.streams = Gauge("handvox_open_streams", "Open Track streams", registry=registry)
        self.ready = Gauge("handvox_ready", "1 while frames are accepted", registry=registry)

    def count(self, result: Result) -> Result:
        self.frames.labels("bad" if result.error else "hands" if result.hands else "no_hand").inc()
        for stage, milliseconds in result.timings_ms.items():
            self.stages.labels(stage).observe(milliseconds / 1000)
        return result
