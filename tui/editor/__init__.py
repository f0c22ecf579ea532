"""`casus edit`: setting up a position. Only `screen.py` and `typing_dialog.py` know Textual."""
