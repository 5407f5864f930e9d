"""`freecell health`."""

import typer

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def health() -> None:
    """Ask the running bot whether it is well. Exits with 1 if it isn't."""
    from contextlib import closing
    from http.client import HTTPConnection, HTTPException

    from bot.settings import BadSetting, load_settings

    address = load_settings().metrics_listen
    host = _LOOPBACK_FOR.get(address.host, address.host)
    try:
        with closing(HTTPConnection(host, address.port, timeout=5)) as connection:
            connection.request("GET", "/health")
            response = connection.getresponse()
            typer.echo(response.read(1000).decode(errors="replace"))
    except (OSError, HTTPException):
        raise BadSetting(f"No bot answers at {address} (FREECELL_METRICS_LISTEN).") from None
    raise typer.Exit(0 if response.status == 200 else 1)
