# Reports shell commands as test cases, in the Test Anything Protocol.
# shellcheck shell=sh
set -u
cases=0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"; echo "1..$cases"' EXIT

# check NAME COMMAND…
check() {
  name=$1 cases=$((cases + 1))
  shift
  if "$@" >&2; then echo "ok $cases $name"; else echo "not ok $cases $name"; fi
}
