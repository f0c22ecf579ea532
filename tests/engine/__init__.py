import pytest

pytest.register_assert_rewrite("tests.engine.ww2.games", "tests.engine.ww2.cards.examples")
