from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--reference", type=Path, help="the folder that holds fewest_cells.tsv")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--reference") is None:
        outside = [item for item in items if item.get_closest_marker("reference")]
        config.hook.pytest_deselected(items=outside)
        items[:] = [item for item in items if item not in outside]


@pytest.fixture(scope="session")
def reference(request):
    return request.config.getoption("--reference")
