"""The operator's settings, read once from the environment and `.env`."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)

from bot.env_file import EnvFile, Remark, Unclear, path_as_meant, value_as_meant
from core.solver import MIN_MEGABYTES

LOOPBACK = "127.0.0.1"
MOST_SHARDS = 4096
PROOF_MEGABYTES = 256
#: What Notepad and TextEdit make of `.env`.
_MISNAMED = tuple(map(Path, (".env.txt", ".env.TXT", "env.txt", ".env.rtf")))
# urlsplit can't read a list of hosts.
_SENTINEL_URL = re.compile(
    r"(?P<scheme>rediss?)\+sentinel://(?P<login>[^/?#]*@)?(?P<hosts>[^/?#@\s]+)"
    r"/(?P<name>[^/?#@\s]+)(?P<rest>[^@]*|[^?@]*\?.*)",
    re.IGNORECASE,
)


class BadSetting(Exception):
    """A setting is wrong or its platform refuses it, so trying again won't help.

    The message is one line for the operator that names the setting and holds no secret.
    """


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _require(condition: object) -> None:
    """The operator is told the field's description, never its value, which may be a secret."""
    if not condition:
        raise ValueError("not accepted")


def _address(value: object) -> object:
    if not isinstance(value, str):
        return value
    host, _, port = value.rpartition(":")
    _require(0 <= int(port) < 2**16 and re.fullmatch(r"[\w.-]*|\[[\w:.%]+\]", host, re.ASCII))
    return Address(host.strip("[]") or LOOPBACK, int(port))


def _shard_ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    ids: set[int] = set()
    for part in value.split(","):
        first, dash, last = part.partition("-")
        low, high = int(first), int(last if dash else first)
        _require(low <= high < MOST_SHARDS)
        ids.update(range(low, high + 1))
    return tuple(sorted(ids))


def _web_url(url: str) -> str:
    parts = urlsplit(url)
    _require(parts.scheme in ("http", "https") and parts.hostname and parts.port != 0)
    _require(re.fullmatch(r"\S+", url))
    return url


def _public_url(url: str) -> str:
    parts = urlsplit(_web_url(url))
    _require(parts.scheme == "https" or is_loopback(parts.hostname or ""))
    _require(not (parts.query or parts.fragment or parts.username))
    return url.rstrip("/")


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or re.fullmatch(r"127(\.[0-9]{1,3}){3}", host) is not None


class RedisUrl(NamedTuple):
    #: As redis-py reads it. With Sentinel, its host is only a stand-in.
    plain: str
    sentinels: tuple[Address, ...] = ()
    #: Under which the Sentinels know the primary.
    name: str = ""

    @classmethod
    def parse(cls, url: str) -> Self:
        if not (match := _SENTINEL_URL.fullmatch(url)):
            return cls(url)
        hosts = [urlsplit(f"//{host}") for host in match["hosts"].split(",")]
        _require(all(host.hostname and host.port != 0 for host in hosts))
        sentinels = tuple(Address(str(host.hostname), host.port or 26379) for host in hosts)
        plain = f"{match['scheme'].lower()}://{match['login'] or ''}{sentinels[0]}{match['rest']}"
        return cls(plain, sentinels, unquote(match["name"]))

    @property
    def shown(self) -> str:
        """Without the user, the password or any option."""
        parts = urlsplit(self.plain)
        if self.sentinels:
            return f"{','.join(map(str, self.sentinels))}/{self.name}{parts.path}"
        return f"{parts.netloc.rpartition('@')[2]}{parts.path}"

    def of_server(self, server: Address) -> "RedisUrl":
        """The way to one of the servers that the Sentinels watch."""
        parts = urlsplit(self.plain)
        login = "".join(parts.netloc.rpartition("@")[:2])
        options = [pair for pair in parse_qsl(parts.query) if not pair[0].startswith("sentinel_")]
        return RedisUrl(
            parts._replace(netloc=f"{login}{server}", query=urlencode(options)).geturl()
        )


def _redis_url(url: SecretStr) -> SecretStr:
    parts = urlsplit(RedisUrl.parse(url.get_secret_value()).plain)
    if parts.scheme == "unix":
        _require(parts.path)
    else:
        _require(parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0)
        _require(re.fullmatch(r"/?[0-9]*", parts.path) and not parts.fragment)
    return url


def _matching(pattern: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        _require(re.fullmatch(pattern, secret.get_secret_value(), re.ASCII))
        return secret

    return AfterValidator(check)


def _proof_megabytes(megabytes: int) -> int:
    _require(megabytes == 0 or MIN_MEGABYTES <= megabytes <= 4096)
    return megabytes


Token = Annotated[SecretStr, _matching(r"[\w.:-]+")]
WebUrl = Annotated[str, AfterValidator(_web_url)]
Listen = Annotated[Address, BeforeValidator(_address)]
LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


class Settings(BaseModel):
    """Each description finishes the sentence "NAME must be …". See `load_settings`."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    discord_token: Token | None = Field(
        default=None, description="the token from the Bot page of Discord's developer portal"
    )
    telegram_token: Token | None = Field(
        default=None, description="the token from @BotFather, such as 123456:ABC-def"
    )
    redis_url: Annotated[SecretStr, AfterValidator(_redis_url)] | None = Field(
        default=None,
        description="a URL such as redis://localhost:6379/0 or "
        "redis+sentinel://host:26379,host:26379/NAME, with any password percent-encoded",
    )
    redis_replicas: int | None = Field(
        default=None, ge=0, le=99, description="a number from 0 to 99"
    )
    redis_check: Annotated[Literal["on", "off"], BeforeValidator(str.lower)] = Field(
        default="on", description="on or off"
    )
    data_dir: Annotated[Path, BeforeValidator(os.path.expanduser)] = Field(
        default_factory=lambda: user_data_path("freecell", appauthor=False), description="a folder"
    )
    telegram_api_url: WebUrl | None = Field(
        default=None, description="a URL such as http://127.0.0.1:8081"
    )
    discord_shard_count: int | None = Field(
        default=None, ge=1, le=MOST_SHARDS, description=f"a number from 1 to {MOST_SHARDS}"
    )
    discord_shard_ids: Annotated[tuple[int, ...], BeforeValidator(_shard_ids)] | None = Field(
        default=None, description="shard numbers, such as 0,1 or 0-3"
    )
    telegram_webhook_url: WebUrl | None = Field(
        default=None, description="a URL such as https://bot.example.org/telegram"
    )
    telegram_webhook_secret: Annotated[SecretStr, _matching(r"[\w-]{1,256}")] | None = Field(
        default=None, description="1 to 256 letters, digits, hyphens and underscores"
    )
    telegram_webhook_listen: Listen = Field(
        default=Address(LOOPBACK, 8080), description="a port or host:port, such as 0.0.0.0:8080"
    )
    metrics_listen: Listen = Field(
        default=Address(LOOPBACK, 9652), description="a port or host:port, such as 0.0.0.0:9652"
    )
    public_url: Annotated[str, AfterValidator(_public_url)] | None = Field(
        default=None, description="a URL such as https://cards.example.org, or http:// on loopback"
    )
    web_listen: Listen = Field(
        default=Address(LOOPBACK, 8652), description="a port or host:port, such as 0.0.0.0:8652"
    )
    discord_client_secret: Token | None = Field(
        default=None, description="the secret from the OAuth2 page of Discord's developer portal"
    )
    proof_megabytes: Annotated[int, AfterValidator(_proof_megabytes)] = Field(
        default=PROOF_MEGABYTES, description=f"a number from {MIN_MEGABYTES} to 4096, or 0 for none"
    )
    log_level: LogLevel = Field(default="INFO", description="DEBUG, INFO, WARNING or ERROR")

    @model_validator(mode="after")
    def _check_pairs(self) -> Self:
        if self.discord_shard_ids and max(self.discord_shard_ids) >= (
            self.discord_shard_count or 0
        ):
            raise ValueError("DISCORD_SHARD_COUNT must be set, and above all of DISCORD_SHARD_IDS")
        if self.telegram_webhook_url and not self.telegram_webhook_secret:
            raise ValueError("TELEGRAM_WEBHOOK_SECRET must be set when TELEGRAM_WEBHOOK_URL is")
        return self


def variable(field: str) -> str:
    """The name under which the operator sets a field."""
    name = field.upper()
    is_bare = name == "REDIS_URL" or name.startswith(("DISCORD_", "TELEGRAM_"))
    return name if is_bare else f"FREECELL_{name}"


def _show_problem(remark: Remark) -> None:
    if remark.level == "problem":
        print(remark.text, file=sys.stderr)


def load_settings(report: Callable[[Remark], None] = _show_problem) -> Settings:
    """Read `.env` and, over it, the environment. An empty value counts as unset.

    Doubtful lines go to `report` and don't stop the start, since other programs share the file.
    """
    file = _read_env_file(report)
    remarks = file.remarks(overridden=os.environ)
    fatal = next((remark for remark in remarks if remark.level == "fatal"), None)
    for remark in remarks:
        if remark is not fatal:
            report(remark)
    if fatal:
        raise BadSetting(fatal.text)
    names = {field: variable(field) for field in Settings.model_fields}
    given = {**file.values, **{n: _from_environment(n) for n in names.values() if n in os.environ}}
    values = {field: (given.get(name) or "").strip() for field, name in names.items()}
    try:
        return Settings.model_validate({field: value for field, value in values.items() if value})
    except ValidationError as error:
        problem = error.errors()[0]
        if not problem["loc"]:
            raise BadSetting(f"{problem['ctx']['error']}.") from None
        field = str(problem["loc"][0])
        name, accepted = variable(field), Settings.model_fields[field].description
        where = "" if name in os.environ else f"{file.where(name)}: "
        raise BadSetting(f"{where}{name} must be {accepted}.") from None


def _from_environment(name: str) -> str:
    read = path_as_meant if name in ("FREECELL_DATA_DIR", "FREECELL_ENV_FILE") else value_as_meant
    try:
        return read(os.environ.get(name, ""))
    except Unclear as fault:
        raise BadSetting(f"{name}, in the environment, {fault}.") from None


def _read_env_file(report: Callable[[Remark], object]) -> EnvFile:
    named = _from_environment("FREECELL_ENV_FILE")
    path = Path(named or ".env")
    try:
        data = path.read_bytes() if named or path.is_file() else b""
    except OSError:
        name = "FREECELL_ENV_FILE" if named else ".env"
        raise BadSetting(f"{name} must be a readable file.") from None
    if not (named or path.is_file()) and (misnamed := next(filter(Path.is_file, _MISNAMED), None)):
        text = f"Found {misnamed.absolute()}, which isn't read. Rename it to .env."
        report(Remark("problem", text))
    return EnvFile(str(path), data, [variable(field) for field in Settings.model_fields])
