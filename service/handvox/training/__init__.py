"""Synthetic scenes, network definitions, the training loop, export and evaluation."""
