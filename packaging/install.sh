#!/usr/bin/env bash
# Usage: install.sh ARCHIVE [PREFIX]
set -euo pipefail

if (($# > 2)) || [[ ${2:-} == -* ]]; then
  echo "Usage: ./bazelw run //:install -- [PREFIX]    (the default is ~/.local)" >&2
  exit 2
fi
prefix=${2:-$HOME/.local}
[[ $prefix == /* ]] || prefix=${BUILD_WORKING_DIRECTORY:-$PWD}/$prefix

unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
tar -C "$unpacked" -xzf "$1"

# File by file, so that folders which exist keep their owners, modes and links.
cd "$unpacked"
find . -type f -printf '%P\n' | sort | while read -r file; do
  if [[ $file == bin/* ]]; then mode=755; else mode=644; fi
  install -Dm"$mode" "$file" "$prefix/$file"
  echo "Installed $prefix/$file"
done
