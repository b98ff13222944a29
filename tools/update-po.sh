#!/usr/bin/env bash
# Brings the given folder's POTFILES and catalogues up to date with the sources, and prints the
# entries that are left to translate.
set -euo pipefail
folder=$(realpath "$1")
cd "$(dirname "$0")/.."

{
  grep -rlE '\b(N?C?_|ngettext) ?\(|translatable="yes"' src ui
  find resources -name '*.in' -o -name '*.gschema.xml'
} | LC_ALL=C sort >"$folder/POTFILES"

# Without line numbers and a date, a catalogue changes only when the strings do. GTK 3 has no
# extraction rules of its own, which xgettext would remark on for every template.
xgettext --files-from="$folder/POTFILES" --from-code=UTF-8 --add-comments=Translators \
  --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 \
  --add-location=file --output=- 2> >(grep -v 'fallback ITS rule' >&2) |
  sed '/^"POT-Creation-Date:/d' >"$folder/vantage.pot"

for catalogue in "$folder"/*.po; do
  msgmerge --quiet --previous "$catalogue" "$folder/vantage.pot" |
    msgattrib --no-obsolete --width=100 --output-file="$catalogue.new"
  mv "$catalogue.new" "$catalogue"
  msgattrib --only-fuzzy "$catalogue" | sed '1,/^$/d'
  msgattrib --untranslated "$catalogue" | sed '1,/^$/d'
  msgfmt --check --statistics --verbose --output-file=/dev/null "$catalogue"
done
