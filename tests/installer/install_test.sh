#!/usr/bin/env bash
# Installs to a temporary prefix, moves it, and runs the demo and a search from there.
set -euo pipefail
cmake=$1 source=$2 build=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$scratch"

# Naming the component spares the install_manifest.txt of a real installation.
"$cmake" --install "$build" --prefix "$scratch/first" --strip --component Unspecified
mv first "moved prefix"
cd "moved prefix"

[[ $(echo bin/*) == "bin/whorl bin/whorl-cli" ]]
for file in applications/whorl.desktop mime/packages/whorl.xml icons/hicolor/scalable/apps/whorl.svg \
    doc/whorl/copyright man/man1/whorl.1.gz; do
    [[ -s share/$file ]]
done
if grep -rlF -e "$source/app" -e "$source/engine" -e "$source/resources" -e "$source/widgets" -e "$build/" .; then
    echo "These name the checkout or the build folder." >&2
    exit 1
fi

page=$(gzip -dc share/man/man1/whorl-cli.1.gz)
grep -qxF '.SS search' <<<"$page"
grep -qxF '.B \-\-top N' <<<"$page"

bin/whorl-cli demo ../demo.whorl --people 2 --cards 0
bin/whorl-cli search ../demo.whorl --stored M1 --json >../result.json
grep -qE '"candidates":\[\{[^}]*"subject":"DEMO-001"' ../result.json

unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM
export XDG_CONFIG_HOME=$scratch
bin/whorl --version
message=$(bin/whorl 2>&1) && exit 1
[[ $message == *whorl-cli* ]]
