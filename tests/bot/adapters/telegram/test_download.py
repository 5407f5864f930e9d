import json


async def test_the_button_in_a_group_brings_the_file_in_the_direct_chat(bot, ann, group):
    file = await ann.follow(await ann.say("/settings", group), "my data")
    assert (file.chat, file.kind, file.filename) == (ann.direct, "document", "freecell-data.json")
    assert json.loads(file.file)["id"] == f"telegram:{ann.id}"
    assert (await ann.say("/settings data", group)).kind == "text"
    assert (await ann.press(await ann.say("/settings"), "my data")).kind == "document"
