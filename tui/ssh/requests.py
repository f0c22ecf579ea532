"""What the host asks of a server. It is left as a file, for whichever process holds the folder."""

from tui.ssh.site import Site

REMOVE_PLAYER, REMOVE_TABLE, NEW_CODE = "remove-player", "remove-table", "new-code"


async def carry_out_requests(site: Site) -> None:
    for path, words in site.folder.requests():
        verb, _, what = words.partition(" ")
        if verb == REMOVE_PLAYER and what.isalnum():  # Even if a kill has cut this short before.
            await site.remove_player(what)
        elif verb == REMOVE_TABLE and what in site.tables:
            await site.remove_table(what)
        elif verb == NEW_CODE:
            site.renew_invitation()
        path.unlink(missing_ok=True)
