#!/usr/bin/env bash
# Runs the tests on Windows' Python, under Wine. Its arguments go to pytest.
# It needs Debian's wine, wine64 and binutils-mingw-w64-x86-64, and micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

# Outside the project, since Wine links to the whole disk and setuptools would follow that.
here=${XDG_CACHE_HOME:-$HOME/.cache}/acrostic-wine
python=$here/python
export WINEPREFIX=$here/prefix WINEDEBUG=-all WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml='
export WINEPATH="Z:$python;Z:$python/Library/bin"
export HF_HUB_DISABLE_SYMLINKS=1 # Wine 8 says that it has made a link, and makes none.

if [ ! -e "$here/ready" ]; then
    mkdir -p "$here"
    wine winecfg -v win10
    # Python 3.12 calls a function that Wine 8 lacks.
    micromamba create -y -q --platform win-64 -p "$python" -c conda-forge python=3.11
    python3 -m venv "$here/pip"
    "$here/pip/bin/pip" wheel -q --no-deps -w "$here" .
    # pip reads markers for this machine, so it misses what only Windows needs.
    "$here/pip/bin/pip" install -q --platform win_amd64 --python-version 3.11 --only-binary=:all: \
        --upgrade --target "$python/Lib/site-packages" "$(echo "$here"/*.whl)[test]" \
        cffi colorama scipy
    # Wine 8 lacks the library where sentencex gets random bytes, so an older call stands in.
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$here/random.def"
    x86_64-w64-mingw32-ld --dll -e 0 -o "$python/bcryptprimitives.dll" "$here/random.def"
    # The drive as a network share, for the test of a library on one.
    mkdir -p "$WINEPREFIX/dosdevices/unc/localhost"
    ln -sfn "$WINEPREFIX/drive_c" "$WINEPREFIX/dosdevices/unc/localhost/c$"
    touch "$here/ready"
fi

# Python under Wine cannot start with a file or a terminal of this system's as a stream.
true | wine "$python/python.exe" -m pytest "$@" 2>&1 | cat
