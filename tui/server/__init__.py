"""Play over SSH: one process, with a stack of pages for each connection. See docs/hosting.md."""
