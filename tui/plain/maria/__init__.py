"""How Maria and Road to War are told in plain text."""

from tui.plain.maria.deciding import MariaDeciding
from tui.plain.maria.reporter import MariaReporter

REPORTER = MariaReporter
DECIDING = MariaDeciding
