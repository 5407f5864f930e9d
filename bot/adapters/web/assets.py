"""Serves the page's files from memory, compressed, under a strict content security policy."""

import gzip
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from string import Template
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import web

from bot.adapters.web import discord_oauth
from bot.settings import Settings

_TYPES = {
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "svg": "image/svg+xml",
    "woff": "font/woff",
    "png": "image/png",
    "webmanifest": "application/manifest+json",
}
_FOR_GOOD = "public, max-age=31536000, immutable"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_ANCESTORS = "frame-ancestors 'self' https://web.telegram.org https://webk.telegram.org"


class Asset(NamedTuple):
    content_type: str
    plain: bytes
    gzipped: bytes

    @classmethod
    def of(cls, name: str, data: bytes) -> "Asset":
        return cls(_TYPES[name.rpartition(".")[2]], data, gzip.compress(data, mtime=0))

    def response(self, request: web.Request, caching: str) -> web.Response:
        headers = {"Content-Type": self.content_type, "Cache-Control": caching}
        headers["Vary"] = "Accept-Encoding"
        takes_gzip = "gzip" in request.headers.get("Accept-Encoding", "")
        if takes_gzip and len(self.gzipped) < len(self.plain):
            return web.Response(body=self.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self.plain, headers=headers)


class Bundle(NamedTuple):
    #: A digest of every file. It is in their addresses, so that they can be cached for good.
    version: str
    page: Asset
    #: Its address never changes, or an installed page would take itself for another app.
    manifest: Asset
    assets: dict[str, Asset]


def version() -> str:
    return _bundle().version


def add_routes(site: web.Application, settings: Settings) -> None:
    version, page, manifest, assets = _bundle()
    policy = f"{_POLICY}; connect-src {' '.join(_socket_sources(settings))}"
    is_an_activity = discord_oauth.client_id(settings) is not None

    async def index(request: web.Request) -> web.Response:
        response = page.response(request, "no-cache")
        # Discord's clients don't say what frames an Activity. There the page keeps no session,
        # and signs in only through Discord, so another site gains nothing by framing it.
        if is_an_activity and "frame_id" in request.query:
            response.headers["Content-Security-Policy"] = policy
        return response

    async def describe(request: web.Request) -> web.Response:
        return manifest.response(request, "no-cache")

    async def static(request: web.Request) -> web.Response:
        if (asset := assets.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        # During an upgrade, the page may have come from a worker of another release.
        is_ours = request.match_info["version"] == version
        return asset.response(request, _FOR_GOOD if is_ours else "no-store")

    async def protect(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.setdefault("Cache-Control", "no-cache")
        response.headers["X-Content-Type-Options"] = "nosniff"
        # The page's policy governs its scripts and styles, and on each it would add a fifth.
        if response.content_type not in ("text/javascript", "text/css"):
            response.headers.setdefault("Content-Security-Policy", f"{policy}; {_ANCESTORS}")
            response.headers["Referrer-Policy"] = "no-referrer"

    site.add_routes([web.get("/", index), web.get("/static/{version}/{name:.+}", static)])
    site.add_routes([web.get("/app.webmanifest", describe)])
    site.on_response_prepare.append(protect)


def _socket_sources(settings: Settings) -> Iterator[str]:
    """Some versions of Safari don't count a page's own WebSocket as 'self'."""
    yield "'self'"
    if (public := urlsplit(settings.public_url or "")).scheme == "https":
        yield f"wss://{public.netloc}"
    if client_id := discord_oauth.client_id(settings):
        yield f"wss://{client_id}.discordsays.com"


@cache
def _bundle() -> Bundle:
    found = dict(sorted(_read(files("bot.adapters.web") / "static")))
    version = sha256(repr(found).encode()).hexdigest()[:12]
    template, art = Template(found.pop("index.html").decode()), found.pop("art/cards.svg").decode()
    manifest = found.pop("app.webmanifest").replace(b"$static", f"static/{version}".encode())
    # Named in the page, the modules load together. Those in folders wait until they are needed.
    preloads = "\n".join(
        f'<link rel="modulepreload" href="static/{version}/{name}">'
        for name in found
        if name.rpartition("/")[0] == "js"
    )
    page = template.substitute(static=f"static/{version}", preloads=preloads, art=art)
    assets = {name: Asset.of(name, data) for name, data in found.items()}
    return Bundle(
        version,
        Asset.of("index.html", page.encode()),
        Asset.of("app.webmanifest", manifest),
        assets,
    )


def _read(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _read(entry, f"{prefix}{entry.name}/")
        elif entry.name.rpartition(".")[2] in _TYPES:
            yield prefix + entry.name, entry.read_bytes()
