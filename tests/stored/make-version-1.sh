#!/bin/sh
# How the files of version 1 and the replay fuzzer's seed were made: make-version-1.sh VANTAGE-CLI,
# with the first release. Once a release has read them, they stay as they are.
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

printf '%s\n' 'param wait = 4 in 0..30' 'when carrying_flag then explore to own_base' \
  'when time < wait then camp' 'otherwise explore to flag' > waiter.rules
results() {
  name=$1
  shift
  "$cli" "$@" --set bots=2 --set time_limit=60 --seed 7 --csv "$here/$name-1.csv" > /dev/null
}
results compare compare fighter.rules waiter.rules --map maze.dia --map crossroads --pairs 4
results compare_against compare fighter.rules waiter.rules --against rusher --map maze.dia --pairs 4
results tournament tournament fighter.rules waiter.rules rusher --map maze.dia --pairs 2
results sweep sweep waiter.rules --vary wait --values 0,20 --against rusher --map maze.dia --pairs 2
results ablate ablate waiter.rules --against rusher --map maze.dia --pairs 2
results map_report map report maze.dia fighter.rules waiter.rules --pairs 4
