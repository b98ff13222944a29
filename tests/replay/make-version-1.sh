#!/bin/sh
# How version-1.replay and the replay fuzzer's seed were made: make-version-1.sh VANTAGE-CLI.
# Once a release has read that replay, it stays as it is.
set -eu
cli=$(realpath "$1")
here=$(realpath "$(dirname "$0")")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
printf '%s\n' 'when carrying_flag then explore to own_base' \
  'when enemies_visible > 0 then attack' 'otherwise explore to flag' > fighter.rules
"$cli" map maze --cells 3x2 -o maze.dia
"$cli" run --map maze.dia --red fighter.rules --blue fighter.rules --set bots=2 \
  --set sight_range=6 --record "$here/version-1.replay"
tail -c +17 "$here/version-1.replay" | head -c -32 | gzip -d > "$here/../fuzz/cases/replay/contents"
