import pytest

from tests.installation import Installation


@pytest.fixture
def another(tmp_path):
    """Makes further installations, as on other machines."""
    made = []

    def make(**variables):
        folder = tmp_path / f"machine-{len(made)}"
        folder.mkdir()
        made.append(Installation(folder, **variables))
        return made[-1]

    yield make
    for installation in made:
        installation.close()
