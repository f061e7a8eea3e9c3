"""The client that pages call Python through, and its download."""

import json

import pytest

from regularization.site.deno import run_deno
from tests.harness import ROOT
from tests.harness.practice import wait_until_kept

START = """async (options) => {
  const { Python } = await import("./static/js/client.js");
  window.python = new Python(options);
  return python.start().then(() => "started", (error) => `${error.reason}: ${error.message}`);
}"""


@pytest.fixture(scope="module")
def client():
    return run_deno(
        ROOT, "bundle", "--quiet", "--platform", "browser", "assets/js/python/client.js"
    )


@pytest.fixture
def page(visit, client):
    page = visit("index.html", errors=["Failed to load resource"])
    page.route(
        "**/client.js", lambda route: route.fulfill(body=client, content_type="text/javascript")
    )
    return page


@pytest.fixture
def files(site):
    listed = json.loads((site / "static/python/manifest.json").read_text())["files"]
    return {file["name"]: site / "static/python" / file["path"] for file in listed}


@pytest.mark.long
def test_an_extra_comes_only_when_asked_for_and_a_buffer_arrives_as_bytes(page, files):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    load = "python.call('pkgutil.resolve_name', { name: 'python_calamine:CalamineError.__name__' })"
    assert page.evaluate(START, {}) == "started"
    assert "No module named" in page.evaluate(f"{load}.catch(String)")
    assert files["tables.pack"].name not in fetched

    wait_until_kept(page, len(files) - 1)
    fetched.clear()
    assert page.evaluate(START, {"extras": ["tables"]}) == "started"
    assert [name for name in fetched if name.endswith(".bin")] == [files["tables.pack"].name]
    assert page.evaluate(load) == "CalamineError"
    for buffer in ("Uint8Array.of(0, 255, 7)", "Uint8Array.of(0, 255, 7).buffer"):
        call = f"python.call('urllib.parse.quote_from_bytes', {{ bs: {buffer}, safe: '' }})"
        assert page.evaluate(call) == "%00%FF%07"


@pytest.mark.long
def test_a_stalled_download_ends_and_a_retry_replaces_damaged_copies(page, files):
    archive = files["numpy.pack"]
    page.clock.install()
    page.route(f"**/{archive.name}", lambda route: None)
    page.evaluate(f"void (window.outcome = ({START})({{}}))")
    wait_until_kept(page, len(files) - 2)
    page.clock.fast_forward(20_000)
    assert page.evaluate("outcome").startswith("start: The download of Python has stalled")
    assert page.evaluate("python.isCached()") is False

    # One wrong byte, in the copy that the page kept and then in the first that it is sent.
    damaged = bytearray(archive.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    page.unroute(f"**/{archive.name}")
    page.route(f"**/{archive.name}", lambda route: route.fulfill(body=bytes(damaged)), times=1)
    page.evaluate(
        """async (name) => {
          const [folder] = await caches.keys();
          const cache = await caches.open(folder);
          const bytes = new Uint8Array(await (await cache.match(folder + name)).arrayBuffer());
          bytes[bytes.length >> 1] ^= 1;
          await cache.put(folder + name, new Response(bytes));
        }""",
        files["regularization.pack"].name,
    )
    page.evaluate("python.start()")
    cost = "args => python.call('regularization.compute_cost_linear_reg', args)"
    assert page.evaluate(cost, {"X": [[1]], "y": [0], "w": [2], "b": 0, "lambda_": 1}) == 4
