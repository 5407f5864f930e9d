# Shared by the scripts beside it. Sets $root, and defines `prepare`.
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd -P)

# Installs whatever is missing of the named parts; see prepare.py. Standard input and output
# belong to the command that follows.
prepare() {
    supported='import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 15))'
    for python in "$root/.venv/bin/python" python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -I -S -c "$supported" </dev/null 2>/dev/null; then
            "$python" -I "$root/scripts/prepare.py" "$@" </dev/null >&2
            return
        fi
    done
    echo "This needs Python 3.11 to 3.15 (Numba has no build for a newer one), and none is on PATH." \
        "Install one, or use Docker: docker compose up --build" >&2
    return 1
}
