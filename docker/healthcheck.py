"""The container's health check: succeeds when the server beside it is ready."""

import os
import ssl
import sys
from http.client import HTTPConnection, HTTPSConnection

port = int(os.environ.get("HANDVOX_PORT") or 8000)
connection = HTTPConnection("127.0.0.1", port)
if os.environ.get("HANDVOX_TLS_CERT"):
    # The certificate is for the server's public name, and nothing secret is sent.
    unverified = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    unverified.check_hostname, unverified.verify_mode = False, ssl.CERT_NONE
    connection = HTTPSConnection("127.0.0.1", port, context=unverified)
connection.request("GET", "/readyz")
reply = connection.getresponse()
print(reply.read().decode())
sys.exit(reply.status != 200)
