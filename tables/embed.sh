#!/usr/bin/env bash
# Prints the C++ source that defines builtin_bytes.h, given the table files.
set -euo pipefail

echo '#include "tables/builtin_bytes.h"'
for file in "$@"; do
  name=$(basename "$file" .hop)
  echo "std::string_view hopbase::builtin_bytes::${name//-/_}() { return {"
  od -An -v -to1 "$file" | sed 's/ /\\/g; s/.*/"&"/'
  echo ", $(wc -c <"$file")}; }"
done
