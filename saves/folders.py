"""Where saves, settings and server files are kept."""

import os
from pathlib import Path

_APP = "casus"


def saves_folder() -> Path:
    return _data_folder() / "saves"


def server_folder() -> Path:
    return _data_folder() / "server"


def exports_folder() -> Path:
    return _data_folder() / "exports"


def themes_folder() -> Path:
    return config_path().parent / "themes"


def rounds_path() -> Path:
    return _data_folder() / "practice.toml"


def lessons_path() -> Path:
    return _data_folder() / "lessons.toml"


def _data_folder() -> Path:
    if home := _casus_home():
        return home
    import platformdirs

    return platformdirs.user_data_path(_APP, appauthor=False)


def config_path() -> Path:
    if home := _casus_home():
        return home / "config.toml"
    import platformdirs

    return platformdirs.user_config_path(_APP, appauthor=False) / "config.toml"


def _casus_home() -> Path | None:
    home = os.environ.get("CASUS_HOME")
    # Path.expanduser raises for a user that does not exist.
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111
