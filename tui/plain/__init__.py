"""Playing in lines of text, for screen readers and pipes. See docs/plain.md."""
