"""Run a named network on arrays: embedded TorchScript, or Triton."""
