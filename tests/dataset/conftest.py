import pytest


@pytest.fixture
def table(write):
    """Writes p.csv from rows separated by " / "."""
    return lambda rows, header="truth,judged": write("p.csv", f"{header} / {rows} / ".replace(" / ", "\n").encode())
