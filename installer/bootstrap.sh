#!/usr/bin/env bash
# Takes a bare Debian 12 to a running Whorl. The programs end up in build/bin.
set -euo pipefail

usage() {
    cat <<'TEXT'
usage: installer/bootstrap.sh run|test [CMAKE_OPTION...]

Both install the Debian packages that are missing, and build.
  run    opens the window on a demo case; with no display, runs a demo search in the terminal
  test   runs every test
TEXT
}

search_in_terminal() {
    echo "There is no display, so here is a search of a generated mark in the terminal."
    build/bin/whorl-cli demo build/demo.whorl --force
    build/bin/whorl-cli search build/demo.whorl --stored M1
}

action=${1:-}
case $action in
run | test) shift ;;
-h | --help)
    usage
    exit 0
    ;;
*)
    usage >&2
    exit 2
    ;;
esac

cd "$(dirname "${BASH_SOURCE[0]}")/.."
bash installer/install_packages.sh installer/packages.txt
# With these, the compiler cache serves a clone in any folder.
export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
cmake --preset release "$@"

if [[ $action == test ]]; then
    cmake --build --preset release --parallel "$(nproc)"
    ctest --preset release --parallel "$(nproc)" --no-tests=error
elif [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    cmake --build --preset release --parallel "$(nproc)" --target whorl whorl-cli
    exec build/bin/whorl --demo
else
    cmake --build --preset release --parallel "$(nproc)" --target whorl-cli
    search_in_terminal
fi
