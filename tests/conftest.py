import pytest


@pytest.fixture(autouse=True)
def casus_home(tmp_path, monkeypatch):
    """No test touches the saves or settings of the person who runs it."""
    home = tmp_path / "casus-home"
    monkeypatch.setenv("CASUS_HOME", str(home))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return home
