"""What the host asks of a server. It is left as a file, for whichever process holds the folder."""

from tui.ssh.host_actions import HostAction
from tui.ssh.site import Site


async def carry_out_requests(site: Site) -> None:
    for path, words in site.folder.requests():
        verb, _, what = words.partition(" ")
        if verb == HostAction.REMOVE_PLAYER and what.isalnum():
            await site.remove_player(what)
        elif verb == HostAction.REMOVE_TABLE and what in site.tables:
            await site.remove_table(what)
        elif verb == HostAction.NEW_CODE:
            site.renew_invitation()
        path.unlink(missing_ok=True)
