import threading
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from tests.exports.page import browsers
from tests.exports.page.solver import Solver


class Host(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder that is served at two origins."""
    folder = tmp_path_factory.mktemp("site")
    with serving(folder) as address, serving(folder) as other:
        yield SimpleNamespace(folder=folder, address=address, other=other)


@pytest.fixture(scope="session")
def driver_for():
    with ExitStack() as stack:
        yield cache(partial(browsers.start, stack=stack))


@pytest.fixture(params=[*browsers.among(*browsers.PROGRAMS)])
def visitor(request, driver_for, site):
    """A solver who has opened nothing yet. An error in the page, or a request, fails the test."""
    solver = Solver(driver_for(request.param), site)
    yield solver
    assert solver.leave() == []


@pytest.fixture
def solver(visitor):
    return visitor.open()
