"""Speed and memory, through each interface."""
