"""How countries, teams and cards are called on screen."""

LETTERS = {"germany": "G", "uk": "B", "japan": "J", "ussr": "S", "italy": "I", "us": "A"}
SHORT_NAMES = {
    "germany": "Germany",
    "uk": "UK",
    "japan": "Japan",
    "ussr": "USSR",
    "italy": "Italy",
    "us": "USA",
}
TEAM_NAMES = {"axis": "Axis", "allies": "Allies"}
