# The GPU for both: `docker compose -f docker-compose.yml -f docker/compose.gpu.yml up`.
x-gpu: &gpu
  resources:
    reservations:
      devices:
        - driver: nvidia
          count: 1
          capabilities: [gpu]

services:
  handvox:
    # A name of its own, so that an image built without CuPy is never taken for this one.
    image: handvox-gpu
    pull_policy: build
    build:
      args:
        WITH_CUPY: "1"
    environment:
      HANDVOX_DEVICE: cuda
    deploy: *gpu

  triton:
    deploy: *gpu
