"""`casus cards --keys` gives tables that a box can take as they are."""


def test_the_keys_of_every_card_are_a_box_that_changes_nothing(casus, casus_home):
    listed = casus("cards", "ww2", "--total-war", "--keys").out
    path = casus_home / "all.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'game = "ww2"\n{listed}', encoding="utf-8")

    assert "[cards.v_weapons]" in listed
    assert "no mistakes and no changes" in casus("box", "check", path).out

    path.write_text('game = "ww2"\ncards.v_weapons.points = 17', encoding="utf-8")
    assert "points = 17" in casus("cards", "ww2", "--keys", "--box", path).out


def test_so_are_marias(casus, tmp_path):
    listed, path = casus("cards", "road-to-war", "--keys").out, tmp_path / "all.toml"
    path.write_text(f'game = "maria"\n{listed}', encoding="utf-8")

    assert all(
        f"[cards.{each}]" in listed for each in ("nymphenburg", "iron_ramrods", "imperial_election")
    )
    assert "no mistakes and no changes" in casus("box", "check", path).out

    path.write_text('game = "maria"\ncards.nymphenburg.copies = 3', encoding="utf-8")
    listed = casus("cards", "maria", "--keys", "--box", path).out
    assert (listed.count("copies = 3"), "nymphenburg_2" in listed) == (1, False)


def test_a_game_without_such_keys_says_where_to_look(casus):
    ran = casus("cards", "maria-intro", "--keys")

    assert (ran.status, "casus box new maria" in ran.err) == (2, True)
