#!/usr/bin/env bash
# Takes a bare Debian 12 to a running Whorl. The programs end up in build/bin.
set -euo pipefail

usage() {
    cat <<'TEXT'
usage: installer/bootstrap.sh run|test|build|package [CMAKE_OPTION...]

Each installs the Debian packages that are missing, and builds.
  run      opens the window on a demo case; with no display, runs a demo search in the terminal
  test     runs every test
  build    stops there, ready for: cmake --install build --prefix FOLDER
  package  makes build/whorl_VERSION_ARCHITECTURE.deb
TEXT
}

build() {
    cmake --build --preset release --parallel "$(nproc)" --target "$@"
}

run_demo() {
    if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        build whorl whorl-cli
        exec build/bin/whorl --demo
    fi
    build whorl-cli
    echo "There is no display, so here is a search of a generated mark in the terminal."
    build/bin/whorl-cli demo build/demo.whorl --force
    build/bin/whorl-cli search build/demo.whorl --stored M1
}

action=${1:-}
case $action in
run | test | build | package) shift ;;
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

case $action in
run) run_demo ;;
test)
    build all
    ctest --preset release --parallel "$(nproc)" --no-tests=error
    ;;
build) build whorl whorl-cli ;;
package)
    build whorl whorl-cli
    cpack --config build/CPackConfig.cmake -B build
    ;;
esac
