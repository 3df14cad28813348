# What the checks share. Each is run as `.ci/check-NAME [BUILD_DIR]`, after `./run test`, and
# exits with 0 if it passed, 77 if its input is not in the checkout, and anything else if it failed.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

script=$(realpath "$0")
top=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
build=$(realpath -m "${1:-$top/build}")
# Reference material that is no part of the repository; checks that use it are optional.
shared=$top/../shared
scratch=$(mktemp -d)
timeout_seconds=${TILECADE_TEST_TIMEOUT:-120}
# Set here because a check that isolates its session changes HOME.
export TILECADE_CI_CACHE=${TILECADE_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tilecade-ci}
cd "$top"
app_id=$(basename flatpak/*.json .json)

clean_up() {
  jobs -p | xargs -r kill 2>/dev/null || true
  wait
  rm -rf --one-file-system "$scratch" || true
}
trap clean_up EXIT

# The Debian 13 tree is read-only, and is installed with all that its checks need.
is_debian_13_tree() { [[ -v TILECADE_DEBIAN_13_TREE ]]; }
need() { is_debian_13_tree || .ci/install-packages "$@"; }
not() { ! "$@"; }
fail() { echo "$*" >&2 && exit 1; }
skip() { echo "Skipped: $*" && exit 77; }

wait_until() {
  local deadline=$((SECONDS + timeout_seconds))
  until "$@"; do
    ((SECONDS < deadline)) || fail "Timed out waiting for: $*"
    sleep 0.1
  done
}

# Runs this check again inside the Debian 13 tree, on a build that all such checks share.
run_in_debian_13() {
  local directory=$top/build-debian-13 enter=.ci/environments/debian-13
  [[ -e $directory/build.ninja ]] || $enter meson setup "$directory" -Dwerror=true -Ddebug=false
  $enter ninja -C "$directory" programs
  $enter env TILECADE_DEBIAN_13_TREE=1 TILECADE_TEST_TIMEOUT="$timeout_seconds" "$script" "$directory"
}

# The rest of the check runs only inside the tree.
enter_debian_13() {
  if ! is_debian_13_tree; then
    run_in_debian_13
    exit
  fi
}

. .ci/desktop/session.sh
