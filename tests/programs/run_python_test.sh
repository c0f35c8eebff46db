#!/usr/bin/env bash
# Usage: run_python_test.sh PREFIX_FILE TEST.py
# Runs the test with the tools of that prefix. Of them, only Python and Java go
# on PATH, so that the system's compiler keeps its own linker.
set -euo pipefail

TEST_TOOLS=$(<"$1")
export TEST_TOOLS PYTHONPATH=$PWD PYTHONDONTWRITEBYTECODE=1
mkdir -p "$TEST_TMPDIR/bin"
ln -sf "$TEST_TOOLS/bin/python3" "$TEST_TMPDIR/bin/python3"
PATH=$TEST_TMPDIR/bin:$TEST_TOOLS/lib/jvm/bin:$PATH
exec "$TEST_TOOLS/bin/python3" "$2" -v
