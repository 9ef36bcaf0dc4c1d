import ssl

import grpc
import httpx
import pytest
import trustme
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

import handvox
from handvox.serve.http_server import HttpServer
from handvox.serve.settings import Settings


def test_the_key_guards_rest_but_for_health_and_pages(start):
    server = start(api_key="secret")
    assert server.post().status_code == 200
    for offered in (b"", b"Bearer", b"Bearer secre", b"Basic secret", b"secret", b"Bearer \xff"):
        for method, route in (
            ("POST", "/v1/hands"),
            ("POST", "/v1/calibrate"),
            ("GET", "/v1/model"),
            ("GET", "/metrics"),
        ):
            reply = server.http.request(method, route, headers={"authorization": offered})
            assert (reply.status_code, reply.headers["www-authenticate"]) == (401, "Bearer")
    for route in ("/healthz", "/readyz", "/docs", "/openapi.json"):
        assert server.http.get(route, headers={"authorization": ""}).status_code == 200


@pytest.mark.parametrize("offered", [None, "secre"])
def test_the_key_guards_grpc_but_for_health(start, depth, camera, offered):
    server = start(api_key="secret")
    assert len(server.client.estimate(depth, camera).hands) == 1
    with handvox.Client(server.address, offered) as client:
        for call in (
            lambda: client.estimate(depth, camera),
            lambda: client.tracker(camera),
            lambda: client.calibrate([depth], camera),
            client.describe_model,
        ):
            with pytest.raises(handvox.SetupError, match="API key"):
                call()
    listing = iter([reflection_pb2.ServerReflectionRequest(list_services="")])
    reflected = reflection_pb2_grpc.ServerReflectionStub(server.channel).ServerReflectionInfo(listing)
    assert reflected.code() == grpc.StatusCode.UNAUTHENTICATED
    assert health_pb2_grpc.HealthStub(server.channel).Check.future(health_pb2.HealthCheckRequest()).code().name == "OK"


def test_tls_covers_both_ports(start, tmp_path, depth, camera):
    authority, trust = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trust)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem := str(tmp_path / "server.pem"))
    server = start(tls_cert=pem, tls_key=pem, verify=trust)
    assert server.post().status_code == 200
    with handvox.Client(server.address, tls=authority.cert_pem.bytes()) as client:
        assert len(client.estimate(depth, camera).hands) == 1
    with pytest.raises(httpx.TransportError):
        server.http.get(server.url.replace("https", "http") + "/healthz")
    for tls in (False, True):
        with handvox.Client(server.address, tls=tls) as client, pytest.raises(handvox.UnavailableError):
            client.describe_model()


def test_a_bad_certificate_is_a_plain_error():
    with pytest.raises(handvox.SetupError, match="--tls-cert"):
        HttpServer(lambda: None, Settings(tls_cert=__file__, tls_key=__file__))


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "0", "192.0.2.1"])
def test_beyond_loopback_it_wants_a_key_or_consent(host):
    with pytest.raises(handvox.SetupError, match="HANDVOX_API_KEY"):
        Settings.read({"host": host}, {"HANDVOX_API_KEY": " ", "HANDVOX_ALLOW_ANONYMOUS": "false"})
    assert Settings.read({"host": host}, {"HANDVOX_API_KEY": "secret"}).api_key == "secret"
    assert Settings.read({"host": host, "allow_anonymous": "true"}, {}).api_key is None


@pytest.mark.parametrize(
    ("host", "endpoint"), [(None, "127.0.0.1:1"), ("localhost", "127.0.0.1:1"), ("::1", "[::1]:1")]
)
def test_loopback_needs_no_key(host, endpoint):
    assert Settings.read({"host": host}, {}).endpoint(1) == endpoint


def test_a_flag_wins_over_its_variable_and_the_key_is_never_shown():
    settings = Settings.read(
        {"port": "1"}, {"HANDVOX_PORT": "2", "HANDVOX_GRPC_PORT": "3", "HANDVOX_API_KEY": "secret"}
    )
    assert (settings.port, settings.grpc_port) == (1, 3) and "secret" not in repr(settings)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("PORT", "65536"),
        ("WORKERS", "0"),
        ("IDLE_TIMEOUT", "nan"),
        ("DEVICE", "tpu"),
        ("TLS_KEY", "k"),
        ("API_KEY", "a b"),
    ],
)
def test_a_bad_setting_is_named(name, text):
    with pytest.raises(handvox.SetupError, match=f"(?i){name.replace('_', '.')}"):
        Settings.read({}, {f"HANDVOX_{name}": text})


@pytest.mark.parametrize(("given", "cause"), [({"api_key": "clé"}, "ASCII"), ({"tls": __file__}, "PEM")])
def test_a_client_names_a_key_or_certificate_that_cannot_work(given, cause):
    with pytest.raises(handvox.SetupError, match=cause):
        handvox.Client(**given)
