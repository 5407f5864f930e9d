"""Installs what the scripts need, with the standard library alone: `prepare.py PART...`.

Python packages go in .venv, at the versions and hashes in requirements/. Tools go in .tools.
uv, conda and the system's package manager do the installing. This only finds or fetches them, on a
fresh clone, where there is no library yet to do that.
"""

import fcntl
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
VENV, TOOLS, LOCKS = ROOT / ".venv", ROOT / ".tools", ROOT / "requirements"
PYTHON, UV = VENV / "bin/python", TOOLS / "uv/bin/uv"

INSTALL_COMMANDS = {
    "apt-get": ("apt-get", "install", "--yes", "-qq", "--no-install-recommends"),
    "dnf": ("dnf", "install", "--assumeyes"),
    "apk": ("apk", "add"),
    "brew": ("brew", "install"),
}
REDIS = {"apt-get": "redis-server", "dnf": "redis", "apk": "redis", "brew": "redis"}
CADDY = dict.fromkeys(INSTALL_COMMANDS, "caddy")
CHROMIUM = {"apt-get": "chromium", "dnf": "chromium", "apk": "chromium"}
CHROMIUM_NAMES = (
    "chromium",
    "google-chrome",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
FIREFOX = {"apt-get": "firefox-esr", "dnf": "firefox", "apk": "firefox-esr"}
FIREFOX_NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
WEBKIT = {"apt-get": "webkit2gtk-driver", "dnf": "/usr/bin/WebKitWebDriver"}
XVFB = {"apt-get": "xvfb", "dnf": "xorg-x11-server-Xvfb"}
NODE = {"apt-get": "npm", "dnf": "npm", "apk": "npm", "brew": "node"}
FREECELL_SOLVER = {"apt-get": "freecell-solver-bin", "dnf": "freecell-solver"}


def prepare_packages(group: str) -> None:
    """`group` is run or dev."""
    stamp, lock = VENV / f"{group}.stamp", LOCKS / f"{group}.txt"
    inputs = bytes(ROOT) + lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    fingerprint = hashlib.sha256(inputs).hexdigest()

    def ready() -> bool:
        return PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint

    if ready():
        return
    prepare_uv()
    with one_at_a_time():
        if ready():
            return
        use_pips_network()
        check_numba(lock)
        say("Installing Python packages in .venv. Later runs skip this.")
        # common.sh runs this with .venv's Python whenever that one will do.
        if not succeeds(PYTHON, "-c", f"import sys; sys.exit(sys.version != {sys.version!r})"):
            shutil.rmtree(VENV, ignore_errors=True)
            uv("venv", "--relocatable", "--python", sys.executable, VENV)
        install = ("pip", "install", "--python", PYTHON)
        uv(*install, "--require-hashes", "--requirements", lock)
        uv(*install, "--no-deps", "--build-constraints", LOCKS / "build.txt", "--editable", ROOT)
        stamp.write_text(fingerprint)


def check_numba(lock: Path) -> None:
    """Stop if Numba has no wheel for this system: building it takes a compiler and its own LLVM."""
    pins = re.findall(r"^(?:numba|llvmlite)==\S+", lock.read_text(), re.MULTILINE)
    options = ("--dry-run", "--no-deps", "--only-binary", ":all:", "--python", sys.executable)
    with TemporaryDirectory() as nowhere:
        command = (UV, "pip", "install", *options, "--target", nowhere, *pins)
        answer = subprocess.run(command, capture_output=True, text=True)
    # Any other failure, such as the network's, is for the install itself to report.
    if re.search(r"has\s+no\s+(usable\s+)?wheels", answer.stderr):
        sys.exit(
            f"Numba, which the solver needs, has no build for Python {platform.python_version()} "
            f"on this system ({platform.system()}, {platform.machine()}). Use Docker on a 64-bit "
            "machine (docker compose up --build), or a 64-bit Python on Linux with glibc 2.28 or "
            "newer, or on a Mac with Apple silicon."
        )


def prepare_uv() -> None:
    stamp, lock = TOOLS / "uv/stamp", LOCKS / "installer.txt"
    with one_at_a_time():
        if stamp.exists() and stamp.read_text() == lock.read_text():
            return
        say("Fetching uv, the package installer, into .tools.")
        shutil.rmtree(stamp.parent, ignore_errors=True)
        options = ("--quiet", "--disable-pip-version-check", "--root-user-action=ignore")
        what = ("--require-hashes", "--requirement", lock, "--target", stamp.parent)
        if not any(succeeds(*pip, "install", *options, *what) for pip in ways_to_run_pip()):
            sys.exit(
                "Couldn't install uv. Check the network, and that Python has pip or venv "
                "(on Debian and Ubuntu: sudo apt install python3-venv)."
            )
        stamp.write_text(lock.read_text())


def ways_to_run_pip() -> Iterator[tuple[str | Path, ...]]:
    python, folder = Path(sys.base_prefix, "bin/python3"), TOOLS / "pip"
    python = python if sys.prefix != sys.base_prefix and python.exists() else Path(sys.executable)
    shutil.rmtree(folder, ignore_errors=True)
    if succeeds(python, "-m", "pip", "--version", quietly=True):
        yield (python, "-m", "pip")
    if succeeds(python, "-m", "venv", folder, quietly=True):
        yield (folder / "bin/python", "-m", "pip")
    elif shutil.which("apt-get"):
        # Debian's Python comes without pip. Unpacking the package needs no root, and the wheel in
        # it runs as it is.
        folder.mkdir(exist_ok=True)
        succeeds("apt-get", "download", "-qq", "python3-pip-whl", cwd=folder, quietly=True)
        for package in folder.glob("*.deb"):
            succeeds("dpkg", "--extract", package, folder)
        for wheel in folder.rglob("pip-*.whl"):
            yield (python, wheel / "pip")


def use_pips_network() -> None:
    """Behind a mirror or a company's proxy, uv should work wherever pip does."""
    import ssl

    if mirror := os.environ.get("PIP_INDEX_URL"):
        os.environ.setdefault("UV_DEFAULT_INDEX", mirror)
    if ssl.get_default_verify_paths().cafile:
        os.environ.setdefault("UV_SYSTEM_CERTS", "true")


def uv(*arguments: str | Path) -> None:
    if not succeeds(UV, "--quiet", *arguments):
        sys.exit("The set-up failed, for the reason above. Running this again is safe.")


def prepare_server(name: str, program: str, packages: dict[str, str]) -> None:
    """`program` is also the name of conda-forge's package, which goes in .tools/`name`."""

    def ready() -> bool:
        return bool(shutil.which(program)) or (TOOLS / name / "bin" / program).exists()

    with one_at_a_time():
        # conda-forge comes first, because it needs no root and starts no service.
        for conda in ("micromamba", "mamba", "conda"):
            if not ready() and shutil.which(conda):
                say(f"Installing {program} from conda-forge in .tools.")
                place = ("--prefix", TOOLS / name, "--override-channels", "-c", "conda-forge")
                succeeds(conda, "create", "--yes", "--quiet", *place, program)
        if not ready():
            install_from_system(packages)
        if not ready():
            sys.exit(f"The tests need {program} on PATH. Install it, and run this again.")


def find_chromium() -> str | None:
    own = map(str, TOOLS.glob("chromium/chromium*/*/*headless?shell"))
    return find_browser(*CHROMIUM_NAMES, *own)


def find_firefox() -> str | None:
    return find_browser(*FIREFOX_NAMES)


def find_browser(*names: str) -> str | None:
    """An installed browser that starts: Ubuntu's package may be only a stub for a snap."""
    found = filter(None, map(shutil.which, names))
    return next((path for path in found if succeeds(path, "--version", quietly=True)), None)


def prepare_browsers() -> None:
    """Without Firefox or WebKit, which not every system offers, only their own tests fail."""
    with one_at_a_time():
        programs = (
            (find_chromium(), CHROMIUM),
            (find_firefox(), FIREFOX),
            (shutil.which("WebKitWebDriver"), WEBKIT),
            (shutil.which("Xvfb"), XVFB),
        )
        install_from_system(*(packages for found, packages in programs if not found))
        if not find_chromium():
            say("Fetching Playwright's Chromium into .tools.")
            os.environ["PLAYWRIGHT_BROWSERS_PATH"] = str(TOOLS / "chromium")
            succeeds(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium")
        if not find_chromium():
            sys.exit("The tests need Chromium or Chrome on PATH. Install it, and run this again.")


def prepare_page_checks() -> None:
    """TypeScript, Biome and axe-core, which check the touch table's page."""
    stamp, lock = ROOT / "node_modules/stamp", ROOT / "package-lock.json"
    # With a lock of its own, npm can work while another run installs the browsers.
    with one_at_a_time("npm.lock"):
        if stamp.exists() and stamp.read_text() == lock.read_text():
            return
        if not shutil.which("npm"):
            with one_at_a_time():
                install_from_system(NODE)
        if not succeeds("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"):
            sys.exit("Checking the page needs Node.js and npm. Install them, and run this again.")
        stamp.write_text(lock.read_text())


def prepare_freecell_solver() -> None:
    def ready() -> bool:
        return all(map(shutil.which, ("fc-solve", "make-microsoft-freecell-board")))

    with one_at_a_time():
        if not ready():
            install_from_system(FREECELL_SOLVER)
        if not ready():
            sys.exit("--reference needs Freecell Solver on PATH. Install it, and run this again.")


def install_from_system(*programs: dict[str, str]) -> None:
    """Installs the programs together. Each gives its package's name for each package manager."""
    manager = next(filter(shutil.which, INSTALL_COMMANDS), "")
    names = [packages[manager] for packages in programs if manager in packages]
    if not names:
        return
    say(f"Installing {', '.join(names)} with {manager}.")
    sudo = () if os.geteuid() == 0 or manager == "brew" else ("sudo",)
    if manager == "apt-get":
        succeeds(*sudo, "apt-get", "update", "-qq")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    install = (*sudo, *INSTALL_COMMANDS[manager])
    if not succeeds(*install, *names) and len(names) > 1:
        # One unknown name stops them all, and Ubuntu has no firefox-esr.
        for name in names:
            succeeds(*install, name)


@contextmanager
def one_at_a_time(name: str = "lock") -> Iterator[None]:
    """Another run may be setting up. The lock ends with its process, however that ends."""
    TOOLS.mkdir(exist_ok=True)
    with open(TOOLS / name, "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def succeeds(*command: str | Path, cwd: Path = ROOT, quietly: bool = False) -> bool:
    try:
        return subprocess.run(command, cwd=cwd, capture_output=quietly).returncode == 0
    except OSError:
        return False


def say(message: str) -> None:
    print(message, file=sys.stderr)


PARTS = {
    "run": lambda: prepare_packages("run"),
    "dev": lambda: prepare_packages("dev"),
    "uv": prepare_uv,
    "redis": lambda: prepare_server("redis", "redis-server", REDIS),
    "caddy": lambda: prepare_server("caddy", "caddy", CADDY),
    "browsers": prepare_browsers,
    "page-checks": prepare_page_checks,
    "freecell-solver": prepare_freecell_solver,
}

if __name__ == "__main__":
    try:
        for part in sys.argv[1:]:
            PARTS[part]()
    except OSError as error:
        sys.exit(f"The set-up can't use {error.filename}: {error.strerror}.")
    except KeyboardInterrupt:
        sys.exit(130)
