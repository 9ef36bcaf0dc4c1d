# The front end with NVIDIA's Triton, on any machine: `docker compose up`. docker/compose.gpu.yml adds the GPU.
name: handvox

x-confined: &confined
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 30s

services:
  handvox:
    <<: *confined
    build:
      context: .
      dockerfile: docker/Dockerfile
    environment:
      HANDVOX_TRITON: triton:8001
      # Taken from the shell, where it is set.
      HANDVOX_API_KEY:
      # Safe only while the ports below stay on 127.0.0.1. A key, once set, is required all the same.
      HANDVOX_ALLOW_ANONYMOUS: "true"
    ports:
      - 127.0.0.1:8000:8000
      - 127.0.0.1:50051:50051
    networks: [default, inference]
    volumes:
      - kernels:/var/cache/handvox
    depends_on: [triton]

  triton:
    <<: *confined
    # Its libtorch must be at least as new as the torch that wrote the networks: 26.07 goes with 2.13.
    image: nvcr.io/nvidia/tritonserver:26.07-py3
    command: [tritonserver, --model-repository=/models, --http-address=127.0.0.1]
    user: "1000:1000"
    environment:
      HOME: /tmp
    networks: [inference]
    volumes:
      - ./model_repository:/models:ro
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8000/v2/health/ready"]
      interval: 10s
      timeout: 5s
      start_period: 120s

networks:
  inference:
    internal: true

volumes:
  kernels:
