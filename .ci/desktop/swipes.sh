# Checks which move a gesture makes in the running program.
# shellcheck shell=bash disable=SC2154

# Where the 128 of the start position is after a move.
start_board=0,0,0,0/0,128,0,0/0,0,0,0/0,0,0,0
declare -A board_patterns=(
  [left]='[^/]*/128,.*' [right]='[^/]*/[^/]*,128/.*'
  [up]='[0-9]+,128,.*' [down]='.*/[0-9]+,128,[0-9]+,[0-9]+'
)

#   expect_move DIRECTION COMMAND…
expect_move() {
  "$build/src/tilecade" --board="$start_board"
  "${@:2}"
  wait_until saved_game_matches "board=${board_patterns[$1]}"
  saved_game_matches moves=1 || fail "'${*:2}' made more than one move."
  echo "${*:2}: $1"
}

set_natural_scroll() {
  gsettings set org.gnome.desktop.peripherals.touchpad natural-scroll "$1"
  echo "natural-scroll is $1"
}
