"""The server: one core that knows no protocol, with REST and gRPC as adapters over it."""
