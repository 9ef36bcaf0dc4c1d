#!/bin/sh
# One frame's joints over gRPC, with no generated code: grpcurl.sh DEPTH_FILE CAMERA_FILE [HOST:PORT]
set -eu
depth=$(base64 <"$1")
camera=$(base64 <"$2")

printf '{"frame": {"file": "%s"}, "options": {"camera": "%s", "outputs": "joints"}}' "$depth" "$camera" | tr -d '\n' |
    grpcurl -plaintext -d @ "${3:-127.0.0.1:50051}" handvox.v1.HandVoxService/Estimate
