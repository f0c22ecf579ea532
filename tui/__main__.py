"""`python -m tui`, which like `casus` imports nothing from the current folder."""

import sys


def _forget_current_folder() -> None:
    """`-m` has put it first on the path. It stays only if it is where Casus itself lives."""
    current = sys.path.pop(0)
    from pathlib import Path

    if Path(current) == Path(__file__).parents[1]:
        sys.path.insert(0, current)


if __name__ == "__main__":
    if not sys.flags.safe_path:
        _forget_current_folder()
    from tui.cli import main

    main()
