"""Where saves, settings and server files are kept, and by which names they are found."""

import os
import re
import stat
import unicodedata
from contextlib import suppress
from pathlib import Path

_APP = "casus"
_OTHERS = stat.S_IRWXG | stat.S_IRWXO if os.name == "posix" else 0
_WITH_HANDS = (".toml", ".toml.txt", ".md", ".svg", ".tmp")
_ENDING = re.compile(r"(\.toml)+(\.txt)?$", re.IGNORECASE)  # Notepad adds .txt, and hides it.


def saves_folder() -> Path:
    return _data_folder() / "saves"


def server_folder() -> Path:
    return _data_folder() / "server"


def exports_folder() -> Path:
    return _data_folder() / "exports"


def config_path() -> Path:
    return _as_saved(_config_folder() / "config.toml")


def reports_folder() -> Path:
    return _data_folder() / "reports"


def themes_folder() -> Path:
    return _as_saved(_config_folder() / "themes")


def boxes_folder() -> Path:
    return _as_saved(_config_folder() / "boxes")


def rounds_path() -> Path:
    return _as_saved(_data_folder() / "practice.toml")


def progress_path() -> Path:
    return _data_folder() / "progress.jsonl"


def lessons_path() -> Path:
    return _as_saved(_data_folder() / "lessons.toml")


def close_to_others() -> None:
    """Games can reach these folders with any permissions, as from a backup. They show hands."""
    for folder in (saves_folder(), exports_folder(), reports_folder()):
        with suppress(OSError):
            if folder.is_dir() and folder.stat().st_mode & _OTHERS:
                for file in folder.iterdir():
                    if file.name.lower().endswith(_WITH_HANDS) and not file.is_symlink():
                        _close(file)
                _close(folder)


def _close(path: Path) -> None:
    with suppress(OSError):
        path.chmod(stat.S_IMODE(path.stat().st_mode) & ~_OTHERS)


def _data_folder() -> Path:
    if home := _casus_home():
        return home
    import platformdirs

    return platformdirs.user_data_path(_APP, appauthor=False)


def _config_folder() -> Path:
    if home := _casus_home():
        return home
    import platformdirs

    return platformdirs.user_config_path(_APP, appauthor=False)


def _casus_home() -> Path | None:
    home = os.environ.get("CASUS_HOME")
    # Path.expanduser raises for a user that does not exist.
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111


# Finding files


def toml_files(folder: Path) -> list[os.DirEntry[str]]:
    """Those that are not hidden, in no order. A folder that cannot be read has none."""
    with suppress(OSError), os.scandir(folder) as found:
        visible = (each for each in found if each.name[0] != ".")
        return [each for each in visible if each.name.lower().endswith((".toml", ".toml.txt"))]
    return []


def stem(name: str) -> str:
    """A file's name without its ending, as its owner reads it, whatever the locale."""
    data = os.fsencode(_ENDING.sub("", name))
    try:
        return unicodedata.normalize("NFC", data.decode("utf-8"))
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def namesakes(path: Path) -> list[Path]:
    """The other files of its folder whose name differs only in letter case or in its ending."""
    wanted = stem(path.name).casefold()
    with suppress(OSError):
        alike = (each for each in path.parent.iterdir() if stem(each.name).casefold() == wanted)
        return sorted(each for each in alike if not _is_same(each, path))
    return []


def _is_same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.name == other.name or one.samefile(other)
    return False


def _as_saved(path: Path) -> Path:
    if os.path.lexists(path):
        return path
    return next((each for each in namesakes(path) if bool(each.suffix) == bool(path.suffix)), path)
