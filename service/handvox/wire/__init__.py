"""What server and client share: the generated protobuf code, and the conversions to and from it."""
