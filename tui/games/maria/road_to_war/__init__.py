"""How Road to War adds the Prelude and its Armaments to the advanced game's screen."""
