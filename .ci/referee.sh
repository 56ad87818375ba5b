#!/usr/bin/env bash
# Plays pairs of bots on both our engines, and has the Node referee play the same maps and stars.
# Usage: referee.sh TAILPANIC SHARED [MATCHES]
set -euo pipefail
tailpanic=$1 shared=$2 matches=${3:-300}
bots=$shared/samples/bots
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

agree() {
  echo "$(basename "$1") against $(basename "$2")"
  for engine in goja node; do
    "$tailpanic" batch --engine $engine --chaser "$1" --evader "$2" --seeds "1-$matches" --replays "$work" >/dev/null 2>"$work/said" || cat "$work/said"
    node "$shared/referee/referee.js" rerun "$1" "$2" "$work"/*.json
    rm "$work"/*.json
  done
}

agree "$bots/monkey.js" "$bots/monkey.js"
agree "$bots/monkey.js" "$bots/evader-guide.js"
agree "$bots/monkey.js" "$bots/evader-careful.js"
agree "$bots/chaser-guide.js" "$bots/monkey.js"
agree "$bots/chaser-guide.js" "$bots/evader-guide.js"
agree "$bots/chaser-guide.js" "$bots/evader-careful.js"
agree scripts/rookie-chaser.js scripts/rookie-evader.js
agree scripts/regular-chaser.js scripts/regular-evader.js

echo "the sample replays, rebuilt"
for sample in "$shared"/samples/*.json; do
  "$tailpanic" replay "$sample" --out "$work/sample-$(basename "$sample")" >/dev/null
done
# With no stars to go by, the fourth sample cannot be put to the referee.
node "$shared/referee/referee.js" check "$work"/sample-{full,site-en,site-zh}.json
