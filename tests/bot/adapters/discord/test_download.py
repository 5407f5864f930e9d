import json


async def test_only_the_player_sees_their_file(world, ann, bob):
    tapped = await ann.tap(await ann.slash("/settings"), "my data")
    for message in (tapped, await ann.slash("/settings data")):
        [file] = message.attachments
        assert (message.flags.ephemeral, file.filename) == (True, "freecell-data.json")
        assert json.loads(await file.read())["id"] == f"discord:{ann.actor.id}"
    assert bob.sees() == []
