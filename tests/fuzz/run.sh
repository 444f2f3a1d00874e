#!/usr/bin/env bash
# Runs each fuzzer for a while. Its corpus grows in BUILD/corpus/, and a finding is saved in BUILD/findings/.
#
#   run.sh BUILD SECONDS [source | lesson | trace]...
set -euo pipefail
build=$1 seconds=$2
shift 2
[ $# -gt 0 ] || set -- source lesson trace

# Leaks are looked for once, at the end: a search after each input would take most of the time.
export ASAN_OPTIONS=malloc_context_size=3
shopt -s nullglob extglob
programs=(tests/conformance/!(heavy)/*.js)
for name in "$@"; do
  corpus=$build/corpus/$name
  mkdir -p "$corpus" "$build/findings"
  case $name in
    source) cp "${programs[@]}" "$corpus" ;;
    lesson) cp examples/course.md examples/*/*.{md,js} tests/teach/fixtures/*.md "$corpus" ;;
    trace) "$build/write_traces" "$corpus" "${programs[@]}" ;;
  esac
  "$build/${name}_fuzzer" -max_total_time="$seconds" -timeout=30 -print_final_stats=1 -detect_leaks=0 \
    -dict=tests/fuzz/words.dict -artifact_prefix="$build/findings/$name-" "$corpus"
done
