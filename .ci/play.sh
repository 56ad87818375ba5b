#!/usr/bin/env bash
# Plays a game in real time and a game of turns to the end, and the other two games, with real key presses.
# Usage, on a display of at least 1280x900: play.sh TAILPANIC FOLDER_FOR_THE_REPLAYS
set -euo pipefail
tailpanic=$1 kept=$2
# shellcheck source=.ci/xdrive.sh
. "$(dirname "$0")/xdrive.sh"

# begins FILE SIDE PATTERN says whether a side's commands, with spaces between, begin so.
begins() { grep -o "\"$2\":{\"inject\":\"[a-z]*" "$1" | cut -d'"' -f6 | xargs | grep -E "^$3"; }

mkdir -p config/tailpanic
echo '{"play": {"pace": 5}}' >config/tailpanic/settings.json
launch "$tailpanic" play --seed 2019 --out real-time.json
expect "the lobby is drawn" differs_from ""
press Return
sleep 6 # the countdown
xdotool key --delay 70 s s d d q Left Left
xdotool keydown Up sleep 1.5 keyup Up
expect "a game in real time ends, and is saved" test -f real-time.json
quit
expect "each tap acted once" begins real-time.json p1 'forward forward left forward charge$'
expect "a held key turned and walked" begins real-time.json p2 'right forward right forward forward( forward)*$'

launch "$tailpanic" play --seed 2019 --turns --out turns.json
expect "the lobby is drawn" differs_from ""
press Return
expect "a curtain falls" rests
press Return s s d d Return
expect "and falls again" rests
press Return Left Left shift+Return
stay_on() { press Return shift+Return && test -f turns.json; }
expect "a game of turns ends, and is saved" stay_on
quit
expect "the chaser's plan was played" begins turns.json p1 'forward forward left forward$'
expect "and the evader's" begins turns.json p2 'right forward$'

# The last ten seconds of each of the other games, by a person who only ever goes one way.
for game in trails hunt; do
  "$tailpanic" run --game "$game" --seed 1 --out base.json >/dev/null
  launch "$tailpanic" play base.json --player human --branch "$([ $game = hunt ] && echo 2880 || echo 540)" --out "$game.json"
  expect "the lobby of $game is drawn" differs_from ""
  press Return
  xdotool keydown w
  expect "a game of $game ends, and is saved" test -f "$game.json"
  xdotool keyup w
  quit
  expect "it agrees with the rules" "$tailpanic" replay "$game.json"
  expect "the held key was played" grep -qE '"name":"Player 1","actions":"[0-9]*1[01]{50,}"' "$game.json"
done

for game in real-time.json turns.json; do
  expect "$game agrees with the rules" "$tailpanic" replay "$game"
  cp "$game" "$kept"
done
expect "all are among the recent games" test "$(find config/tailpanic/games -name 'game-*.json' | wc -l)" = 4
