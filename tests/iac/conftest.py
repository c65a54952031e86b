import pytest


@pytest.fixture
def save(tmp_path):
    def write(text, name="rules.csv"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return str(tmp_path / name)

    return write
