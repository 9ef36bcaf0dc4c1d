"""The parts of the benchmark. Each takes the run's `Setup`, and gives rows of named figures."""

from handvox.bench.commands import commands
from handvox.bench.containers import containers
from handvox.bench.files import exports, series
from handvox.bench.load import cameras, load
from handvox.bench.stills import interfaces, library, stages
from handvox.bench.streams import calibration, extras, rigs, streams
from handvox.bench.viewer import viewer

MEASUREMENTS = {
    part.__name__: part
    for part in (
        *(library, stages, interfaces, streams, extras, rigs, calibration),
        *(containers, exports, series, viewer, commands, cameras, load),
    )
}
