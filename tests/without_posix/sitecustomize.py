"""On PYTHONPATH, it takes from every process of Casus what Windows lacks.

Libraries keep it all, since on Windows they take other ways.
"""

import builtins
import sys
from types import ModuleType

_OURS = ("engine", "saves", "themes", "tui")
_MODULES = ("curses", "fcntl", "grp", "pty", "pwd", "readline", "resource", "termios", "tty")
_NAMES = {
    "os": "O_DIRECTORY O_NOFOLLOW O_NONBLOCK chown fchmod fdatasync fork getgid geteuid getpgid "
    "getsid getuid killpg mkfifo nice openpty sched_getaffinity setsid tcgetpgrp uname",
    "signal": "SIGALRM SIGCONT SIGHUP SIGKILL SIGPIPE SIGQUIT SIGSTOP SIGTSTP SIGUSR1 SIGWINCH "
    "alarm pthread_sigmask setitimer",
    "select": "poll select",
}
_import = builtins.__import__


class _OnWindows(ModuleType):
    def __getattr__(self, name):
        if (self.__name__, name) == ("sys", "platform"):
            return "win32"
        if name in _NAMES.get(self.__name__, "").split():
            raise AttributeError(f"Windows has no {self.__name__}.{name}")
        return getattr(sys.modules[self.__name__], name)


def _import_as_on_windows(name, scope=None, *rest, **more):
    if (scope or {}).get("__name__", "").partition(".")[0] not in _OURS:
        return _import(name, scope, *rest, **more)
    if name in _MODULES or name.endswith("linux_driver"):
        raise ModuleNotFoundError(f"Windows has no {name}")
    module = _import(name, scope, *rest, **more)
    return _OnWindows(name) if name in ("sys", *_NAMES) else module


builtins.__import__ = _import_as_on_windows
