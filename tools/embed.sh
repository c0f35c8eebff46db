#!/usr/bin/env bash
# Usage: embed.sh HEADER FILE...
# Prints C++ that defines a function per file, which returns its bytes. HEADER
# declares them, each named after its file, in a namespace named after itself.
set -euo pipefail

header=$1
shift
echo "#include \"$header\""
for file in "$@"; do
  name=$(basename "${file%.*}")
  echo "std::string_view hopbase::$(basename "$header" .h)::${name//-/_}() { return {"
  od -An -v -to1 "$file" | sed 's/ /\\/g; s/.*/"&"/'
  echo ", $(wc -c <"$file")}; }"
done
