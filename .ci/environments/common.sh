# Shared by the environments. Each one installs itself under $cache_root on first use, and again
# whenever the values that it passes to install_once change.
# shellcheck shell=bash
set -euo pipefail

cache_root=${TILECADE_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tilecade-ci}
tools_directory=$(dirname "$(realpath "${BASH_SOURCE[0]}")")

# The newest GTK and the other libraries of GNOME's runtime, by their conda-forge names.
# shellcheck disable=SC2034
conda_libraries=(gtk4=4.22 libadwaita=1.9 gtksourceview json-glib giflib adwaita-icon-theme)
# shellcheck disable=SC2034
conda_build_tools=(glib meson ninja pkg-config gettext expat zlib libxml2-devel)

fail() { echo "$*" >&2 && exit 1; }
install_packages() { "$tools_directory/../install-packages" "$@"; }

require_micromamba() {
  command -v micromamba >/dev/null ||
    fail "${0##*/} installs GTK from conda-forge, and needs micromamba on PATH to do so."
}

# Calls install_environment, under a lock, unless it has already succeeded with the same values.
#   install_once DIRECTORY VALUE…
install_once() {
  local stamp=$1.stamp expected="${*:2}" lock
  mkdir -p "$cache_root"
  exec {lock}>"$1.lock"
  flock "$lock"
  if [[ ! -d $1 || ! -e $stamp || $(<"$stamp") != "$expected" ]]; then
    echo "Installing $1" >&2
    rm -f "$stamp"
    install_environment >&2
    echo "$expected" >"$stamp"
  fi
  exec {lock}>&-
}
