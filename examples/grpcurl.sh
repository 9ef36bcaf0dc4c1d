#!/bin/sh
# One frame's joints over gRPC, with no generated code: grpcurl.sh DEPTH_FILE CAMERA_FILE [HOST:PORT]
set -eu
encoded() { base64 <"$1" | tr -d '\n'; }

printf '{"frame": {"file": "%s"}, "options": {"camera": "%s", "outputs": "joints"}}' "$(encoded "$1")" "$(encoded "$2")" |
    grpcurl -plaintext -d @ "${3:-127.0.0.1:50051}" handvox.v1.HandVoxService/Estimate
