import gc
import http.client
import json
import socket
import time
import tracemalloc
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from playpress.cli import playpress
from playpress.studio import server
from support.studio import dobble, running_studio


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = CliRunner().invoke(playpress, ["studio", "--port", str(port), "--no-browser"])
    assert result.exit_code == 2
    assert f"--port {port}: another program uses it." in result.stderr


def test_a_free_port_stands_in_for_the_usual_one(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(server, "USUAL_PORT", other.getsockname()[1])
        with server.listening(None) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != server.USUAL_PORT


def test_hanging_up_cancels_a_build_and_stopping_leaves_no_files(tmp_path):
    with running_studio(tmp_path) as (_, address):
        connection = http.client.HTTPConnection(urlsplit(address).netloc)
        connection.request("GET", "/", headers={"Host": "other.example"})
        refusal = connection.getresponse()
        assert (refusal.status, b"only at the address" in refusal.read()) == (403, True)
        request = {"project": dobble(per_card=14, effort="best")}
        connection.request("POST", "/jobs/build", json.dumps(request))
        with connection.getresponse() as response:
            assert any(json.loads(line).get("stage") == "Laying out cards" for line in response)
            assert list(tmp_path.glob("*/job-*"))
        connection.close()
        deadline = time.monotonic() + 120
        while list(tmp_path.glob("*/job-*")):
            if time.monotonic() > deadline:
                pytest.fail("The build went on.")
            time.sleep(0.05)
        assert not list(tmp_path.glob("*/downloads/*"))
    assert not list(tmp_path.iterdir())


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
