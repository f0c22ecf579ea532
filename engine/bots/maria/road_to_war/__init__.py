"""What Road to War adds: its Prelude cards, marches and Armaments."""
