async def test_an_open_page_drops_the_board_of_one_who_is_forgotten(sit, ann):
    tab = await sit(ann, "/new 617")
    await tab.says("#title", "617")
    await ann.press((await ann.send("/forget")).button("Yes"))
    await tab.says("#ending", "signed out")
    assert await tab.page.locator("[data-card]").count() == 0
    assert "617" not in await tab.page.locator("#game").text_content()
