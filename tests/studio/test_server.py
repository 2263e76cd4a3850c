import contextlib
import gc
import http.client
import json
import socket
import sys
import time
import tracemalloc
from urllib.parse import urlsplit

from click.testing import CliRunner

from playpress.cli import playpress
from playpress.studio import server
from support.studio import dobble, running_studio

PATIENCE = 40


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = CliRunner().invoke(playpress, ["studio", "--port", str(port), "--no-browser"])
    assert result.exit_code == 2
    assert f"--port {port}: another program uses it." in result.stderr


def test_a_free_port_stands_in_for_the_usual_one(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(server, "DEFAULT_PORT", other.getsockname()[1])
        with server.listening(None) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != server.DEFAULT_PORT


@contextlib.contextmanager
def long_build(address):
    """A build of minutes, while its cards are being laid out. Leaving the block hangs up."""
    with contextlib.closing(http.client.HTTPConnection(urlsplit(address).netloc)) as connection:
        request = {"project": dobble(per_card=14, effort="best")}
        connection.request("POST", "/jobs/build", json.dumps(request))
        with connection.getresponse() as response:
            assert any(json.loads(line).get("stage") == "Laying out cards" for line in response)
            yield


def test_a_build_ends_when_its_page_hangs_up_or_the_studio_stops(tmp_path):
    with running_studio(tmp_path) as (process, address):
        with long_build(address):
            assert list(tmp_path.glob("*/job-*"))
        deadline = time.monotonic() + PATIENCE
        while list(tmp_path.glob("*/job-*")):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert not list(tmp_path.glob("*/downloads/*"))
        with long_build(address):
            if sys.platform == "win32":
                # Terminating kills there.
                with contextlib.closing(
                    http.client.HTTPConnection(urlsplit(address).netloc)
                ) as call:
                    call.request("POST", "/quit")
                    call.getresponse().close()
            else:
                process.terminate()
            assert process.wait(PATIENCE) == 0
    assert not list(tmp_path.iterdir())


def test_the_real_server_refuses_another_host_name(tmp_path):
    with running_studio(tmp_path) as (_, address):
        for host, status in (("other.example", 403), ("localhost", 200)):
            with contextlib.closing(http.client.HTTPConnection(urlsplit(address).netloc)) as call:
                call.request("GET", "/check", headers={"Host": f"{host}:{urlsplit(address).port}"})
                assert call.getresponse().status == status


def test_previews_leave_nothing_in_memory(studio):
    def kept_after(seeds):
        for seed in seeds:
            assert studio.run("dobble", project=dobble(per_card=3, seed=seed), card=1).one("card")
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    kept_after(range(4))
    tracemalloc.start()
    try:
        before, after = kept_after([4]), kept_after(range(5, 10))
    finally:
        tracemalloc.stop()
    assert after - before < 100_000
