#!/usr/bin/env bash
# Installs those Debian packages in the given list (one a line) that are missing.
set -euo pipefail

if ! command -v dpkg-query >/dev/null; then
    echo "This is not a Debian system, so no packages are installed: it needs the equivalents of $1." >&2
    exit 0
fi

missing=()
while read -r package; do
    [[ -n $package ]] || continue
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        missing+=("$package")
done <"$1"
((${#missing[@]} > 0)) || exit 0

as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
echo "Installing ${missing[*]}"
apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes -o DPkg::Lock::Timeout=300)
"${apt[@]}" update
"${apt[@]}" install --no-install-recommends "${missing[@]}"
