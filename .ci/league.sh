#!/usr/bin/env bash
# Goes from serve through push and challenge to watch, with the real binary and the real window.
# Usage, on a display of at least 1280x900: league.sh TAILPANIC
set -euo pipefail
tailpanic=$1
# shellcheck source=.ci/xdrive.sh
. "$(dirname "$0")/xdrive.sh"

serve() {
  "$tailpanic" serve --addr "$1" --data data >served 2>>log &
  server=$!
  expect "the league is served" grep -q Ctrl-C served
}
serve 127.0.0.1:0
TAILPANIC_SERVER=$(grep -o 'http://.*' served)

"$tailpanic" new team >/dev/null
for name in bob ada; do
  echo "a long secret" | "$tailpanic" login --register "$name"
  "$tailpanic" push team
done
ranked=$("$tailpanic" challenge | tail -1)
practice=$("$tailpanic" practice evader --seed 3 --out practice.json | tail -1)

launch "$tailpanic" watch practice.json --frame 3
expect "the saved match comes to rest" rests
quit
launch "$tailpanic" watch "$practice" --frame 3
expect "its link shows the same" shows "$still"
quit
launch "$tailpanic" watch "$ranked"
expect "a ranked link is drawn" differs_from ""
expect "and plays" differs_from "$(picture)"
quit

curl --silent --fail "$TAILPANIC_SERVER/$(curl --silent --fail "$practice" | grep -o 'pictures/[^"]*')" --output match.gif
expect "its page has an animated picture" test "$(identify match.gif | wc -l)" -gt 3

launch "$tailpanic" spectate --server "$TAILPANIC_SERVER" --windowed --speed 16
expect "the channel follows the league" differs_from ""
expect "and waits for news" rests
kill -KILL "$server"
rm served
sleep 3
serve "${TAILPANIC_SERVER#http://}"
"$tailpanic" challenge
expect "it shows a match that is played after a restart" differs_from "$still"
quit
expect "the server logged nothing" test ! -s log
