# Shared by the scripts beside it. Sets $root, and defines `prepare`.
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd -P)

# Installs whatever is missing of the named parts; see prepare.py. Standard input and output
# belong to the command that follows.
prepare() {
    for python in "$root/.venv/bin/python" python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -I -S -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null 2>/dev/null; then
            "$python" -I "$root/scripts/prepare.py" "$@" </dev/null >&2
            return
        fi
    done
    echo "This needs Python 3.11 or newer, and none is on PATH." >&2
    return 1
}
