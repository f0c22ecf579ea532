"""Play over SSH, with one process for all connections. See docs/hosting.md."""
