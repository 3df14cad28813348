# Runs Orca, and checks what it speaks. Needs a display and an accessibility bus.
# shellcheck shell=bash disable=SC2034,SC2154

orca_log=$scratch/orca.log
checked_line_count=0

start_orca() {
  # A second Orca of the same user exits, so this one gets a PID namespace of its own.
  local sandbox=(bwrap --dev-bind / / --unshare-pid --proc /proc --die-with-parent)
  if is_debian_13_tree; then sandbox=(); fi

  need orca procps bubblewrap
  mkdir -p "$HOME/.local/share/orca"
  echo 'from orca import debug; debug.debugFile.reconfigure(line_buffering=True)' \
    >"$HOME/.local/share/orca/orca-customizations.py"
  # Orca logs its speech with no synthesizer too, and needs DISPLAY set under Wayland too.
  SPEECHD_CMD=/bin/false DISPLAY=${DISPLAY-} \
    start_server "${sandbox[@]}" orca --disable braille,key-echo --debug-file "$orca_log"
  wait_until grep -qsE 'Starting (Atspi main event loop|registry)' "$orca_log"
}

# Prints each utterance on a line. In the log, one may span several lines.
print_speech() {
  sed -nE "/^[0-9:.]+ - SPEECH OUTPUT: /!d; :more; /' ?(voice=\w+ ?)?(\{|None|\[\])/!{N; b more}
    s/\n */ /g; s/[^']*'(.*)' ?(voice=\w+ ?)?(\{|None|\[\]).*/\1/p" "$orca_log"
}

print_new_speech() { print_speech | tail -n +$((checked_line_count + 1)); }
has_spoken() { print_new_speech | grep -E "$1" >/dev/null; }

# Waits for an utterance that matches REGEX, after the one that the last call matched, and leaves it
# in $last_speech.
#   expect_speech REGEX
expect_speech() {
  local line_number
  (wait_until has_spoken "$1") || fail "Since the last match, Orca said:"$'\n'"$(print_new_speech)"
  line_number=$(print_new_speech | grep -nE "$1" | sed -n '1s/:.*//p')
  print_new_speech | sed -n "1,${line_number}s/^/  /p"
  checked_line_count=$((checked_line_count + line_number))
  last_speech=$(print_speech | sed -n "${checked_line_count}p")
}

# Fails if an utterance is followed at once by an equal one.
assert_nothing_repeated() {
  local repeats
  repeats=$(print_speech | sed 's/[. ]*$//' | uniq -d)
  [[ -z $repeats ]] || fail "Orca said this twice: $repeats"
}
