"""The yardstick for the interface: a Textual app that counts the keys pressed."""

from textual.app import App
from textual.widgets import Static


class BareApp(App):
    count = 0

    def compose(self):
        self.counter = Static("keys: 0")
        yield self.counter

    def on_key(self):
        self.count += 1
        self.counter.update(f"keys: {self.count}")


if __name__ == "__main__":
    BareApp().run()
