# What po/update and the tests share. Run these from the top of the source tree.
# shellcheck shell=sh

# What POTFILES should hold: every file with a string to translate.
list_sources() {
  {
    grep -rlE --include='*.[ch]' '\b(N?C?_|[a-z_]*gettext2?) ?\(' src
    grep -rlE --include='*.ui' 'translatable=' src
    ls data/desktop/*.desktop.in data/desktop/*.xml.in
  } | LC_ALL=C sort
}

# What LINGUAS should hold.
list_languages() {
  find po -name '*.po' | sed 's|^po/||; s|\.po$||' | LC_ALL=C sort
}

# Prints the template. Locations have no line numbers, which would change with every edit.
extract_template() {
  list_sources | xgettext --files-from=- --output=- --from-code=UTF-8 --package-name=tilecade \
    --copyright-holder='The Tilecade project' --add-comments=Translators --add-location=file \
    --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 \
    --keyword=g_dgettext:2 --keyword=g_dngettext:2,3 --keyword=g_dpgettext2:2c,3
}
