# Private displays, buses and compositors for the checks. Each start_ function leaves its servers as
# background jobs, with their output in $scratch/desktop.log. Those that start a display also define
#   press_keys CHORD…   with the names of X keysyms: Left Control_L+z
#   focus_window        waits until the program's window has the keyboard
# shellcheck shell=bash disable=SC2154,SC2317

start_server() { "$@" &>>"$scratch/desktop.log" & }
mutter_input() { "$top/.ci/desktop/mutter-input" "$@"; }

# Keeps the programs that follow away from the user's displays, bus, settings and saves.
isolate_session() {
  unset DISPLAY WAYLAND_DISPLAY XDG_{DATA,CONFIG,CACHE,STATE}_HOME LANGUAGE
  export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/run DBUS_SESSION_BUS_ADDRESS=disabled: \
    GSETTINGS_BACKEND=keyfile GIO_USE_VFS=local GTK_A11Y=none LC_ALL=C.UTF-8
  mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
}

# A session bus that activates only the services in SERVICE_DIRECTORY.
#   start_bus [SERVICE_DIRECTORY]
start_bus() {
  need dbus-daemon
  cat >"$scratch/bus.conf" <<END
<busconfig>
  <type>session</type>
  <listen>unix:path=$scratch/bus</listen>
  ${1:+<servicedir>$1</servicedir>}
  <policy context="default">
    <allow own="*"/> <allow send_destination="*"/> <allow receive_sender="*"/>
  </policy>
</busconfig>
END
  export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/bus
  start_server dbus-daemon --config-file="$scratch/bus.conf" --nofork
  wait_until test -S "$scratch/bus"
}

wait_for_bus_name() { gdbus wait --session --timeout "$timeout_seconds" "$1"; }

start_accessibility_bus() {
  need at-spi2-core libglib2.0-bin
  unset GTK_A11Y
  start_server /usr/libexec/at-spi-bus-launcher --launch-immediately
  wait_for_bus_name org.a11y.Bus
}

#   start_x_server PROGRAM ARGUMENT…
start_x_server() {
  need xdotool
  start_server "$@" -displayfd 3 -nolisten tcp -noreset -r 3>"$scratch/display"
  wait_until test -s "$scratch/display"
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY

  press_keys() { xdotool key --delay 50 "$@"; }
  focus_window() {
    wait_until xdotool search --onlyvisible --class tilecade >"$scratch/window"
    xdotool windowfocus --sync "$(head -n 1 "$scratch/window")"
  }
}

start_xvfb() {
  need xvfb
  start_x_server Xvfb -screen 0 1280x1024x24
}

# Both compositors get idle input devices. Without them a window has no focus, and loses first events.

#   start_sway WIDTHxHEIGHT SCALE
start_sway() {
  export WAYLAND_DISPLAY=wayland-1 SWAYSOCK=$XDG_RUNTIME_DIR/sway
  printf '%s\n' "output * mode $1 scale $2" "default_border none" "xwayland disable" \
    "input * repeat_rate 0" >"$scratch/sway.conf"
  WLR_BACKENDS=headless WLR_RENDERER=pixman start_server sway -c "$scratch/sway.conf"
  wait_until swaymsg -t get_outputs &>/dev/null
  start_server wtype -s 2000000
  wait_until sh -c 'swaymsg -t get_inputs | grep -q keyboard'

  press_keys() { for key; do wtype -k "$key"; done; }
  focus_window() { wait_until swaymsg "[app_id=$app_id]" focus &>/dev/null; }
}

# Needs a session bus. Windows fill the screen, so that their coordinates are the screen's.
#   start_mutter WIDTHxHEIGHT
start_mutter() {
  export WAYLAND_DISPLAY=wayland-0 XDG_SESSION_TYPE=wayland
  # A key that a busy machine releases late must not count twice.
  gsettings set org.gnome.desktop.peripherals.keyboard repeat false
  GSETTINGS_SCHEMA_DIR=$build/data/schemas gsettings set "$app_id" window-maximized true
  start_server mutter --headless --wayland --no-x11 --virtual-monitor "$1"
  wait_until mutter_input 2>/dev/null
  start_server mutter_input key Shift_L click 0,0 touch 0,0 sleep 86400

  press_keys() { for chord; do mutter_input key "$chord"; done; }
  # The seat gains its touchscreen last, and a touch is lost until the program has bound that.
  focus_window() {
    wait_until grep -qs 'wl_keyboard.*\.enter(' "$scratch/app.log"
    wait_until grep -qs 'wl_seat.*\.get_touch(' "$scratch/app.log"
  }
}

# Starts the program from $build, with its output and Wayland's messages in $scratch/app.log.
start_app() {
  rm -f "$scratch/app.log"
  WAYLAND_DEBUG=client "$build/src/tilecade" "$@" &>"$scratch/app.log" &
  app_pid=$!
  focus_window
}

assert_no_warnings() {
  # GTK 4.8 warns whenever Orca asks for screen coordinates.
  if grep -aE '(Tilecade|Adwaita|Gtk|GObject|Pango)-WARNING|CRITICAL' "$scratch/app.log" |
    grep -v 'Screen coordinates not supported'; then
    fail "The program printed warnings."
  fi
}

stop_app() {
  kill "$app_pid"
  wait "$app_pid" || fail "The program's exit status is $?."
  assert_no_warnings
}

# Whether `tilecade-cli replay` prints a line that matches REGEX for the saved 4x4 game.
#   saved_game_matches REGEX
saved_game_matches() {
  "$build/src/tilecade-cli" replay "$HOME/.local/share/tilecade/games/4x4.2048" 2>/dev/null |
    grep -E "^$1$" >/dev/null
}
