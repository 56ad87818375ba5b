#!/usr/bin/env bash
# Plays pairs of bots on our engine, and has the Node referee play the same maps and stars.
# Usage: referee.sh TAILPANIC SHARED [MATCHES]
set -euo pipefail
tailpanic=$1 shared=$2 matches=${3:-300}
bots=$shared/samples/bots
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

agree() {
  echo "$(basename "$1") against $(basename "$2")"
  seq "$matches" | xargs -P "$(nproc)" -I{} \
    "$tailpanic" run --chaser "$1" --evader "$2" --seed {} --out "$work/{}.json" >/dev/null
  node "$shared/referee/referee.js" rerun "$1" "$2" "$work"/*.json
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
