import os
from pathlib import Path

import pytest
from hypothesis import settings
from threadpoolctl import threadpool_limits

from regularization.site.quarto import ONE_THREAD
from tests.harness import SITE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# For the workers, kernels and commands that start from here.
os.environ.update({**ONE_THREAD, "PYTHONUTF8": "1", **os.environ})
threadpool_limits(1)  # and for this process, whose NumPy has started already


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture, mark in [("site", "site"), ("quarto", "slow")]:
            if fixture in getattr(item, "fixturenames", ()):
                item.add_marker(mark)
    # Files with long tests go first, so that the workers finish together on the short ones.
    long = {item.path for item in items if any(map(item.get_closest_marker, ("site", "slow")))} | {
        item.path for item in items if item.path.suffix == ".ipynb"
    }
    items.sort(key=lambda item: (item.path not in long, item.path.parent.name != "site"))


@pytest.fixture(scope="session")
def original_data():
    """The folder of third-party data files, which the project may not ship."""
    folder = os.environ.get("REGULARIZATION_DATA", "")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set REGULARIZATION_DATA to a folder with the original data files")
    return Path(folder)


@pytest.fixture(scope="session")
def site():
    if not (SITE / "index.html").exists():
        pytest.fail("The site is not built. Run `make site`, or `make test`, which builds it.")
    return SITE
