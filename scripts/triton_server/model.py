"""A Python-based Triton backend named `pytorch`. NVIDIA's wheel lacks the libtorch backend that its image has, and this
serves the same config.pbtxt and model.pt in its place."""

import json
import warnings
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
import triton_python_backend_utils as triton


class TritonPythonModel:
    def initialize(self, arguments: dict[str, str]) -> None:
        config = json.loads(arguments["model_config"])
        self._inputs, self._outputs = ([port["name"] for port in config[kind]] for kind in ("input", "output"))
        torch.set_num_threads(1)  # each model has a process of its own
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            network = torch.jit.load(Path(triton.get_model_dir()) / "model.pt", map_location="cpu")
            self._network = torch.jit.freeze(network.eval())

    def execute(self, requests: list[object]) -> list[object]:
        """The requests are one dynamic batch. Those of one shape go through the network together."""
        tensors = [[triton.get_input_tensor_by_name(r, name).as_numpy() for name in self._inputs] for r in requests]
        batches = groupby(tensors, lambda inputs: [tensor.shape[1:] for tensor in inputs])
        return [response for _, batch in batches for response in self._run(list(batch))]

    def _run(self, batch: list[list[np.ndarray]]) -> list[object]:
        with torch.inference_mode(), torch.jit.optimized_execution(False):
            outputs = self._network(*(torch.from_numpy(np.concatenate(port)) for port in zip(*batch, strict=True)))
        sizes = [len(inputs[0]) for inputs in batch]
        return [
            triton.InferenceResponse(
                [
                    triton.Tensor(name, part.contiguous().numpy())
                    for name, part in zip(self._outputs, parts, strict=True)
                ]
            )
            for parts in zip(*(output.split(sizes) for output in outputs), strict=True)
        ]
