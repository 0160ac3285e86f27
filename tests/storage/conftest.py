import pytest

from tests.storage.rig import Rig


@pytest.fixture
def channel(database):
    return Rig(database)
