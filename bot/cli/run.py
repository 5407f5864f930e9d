"""`freecell run`."""

import typer


def run() -> None:
    """Run the bot on each platform that has a token."""
    import asyncio

    from bot.service.logs import configure_logging
    from bot.service.platforms import NO_TOKEN
    from bot.settings import BadSetting, load_settings

    # Not through the log, which can't be set up until the settings are read.
    settings = load_settings(lambda remark: typer.echo(remark.text, err=True))
    if not (settings.discord_token or settings.telegram_token):
        raise BadSetting(f"There is no bot to run. {NO_TOKEN}")
    configure_logging(settings)

    from bot.service.process import serve

    asyncio.run(serve(settings))
