#!/usr/bin/env bash
# Drives the real window with real keys and clicks, and judges it by its pixels and its files.
# Usage, on a display of at least 1280x900: window.sh TAILPANIC TAILPANIC_WITH_GTK
set -euo pipefail
plain=$1 gtk=$2
# shellcheck source=.ci/xdrive.sh
. "$(dirname "$0")/xdrive.sh"

# reference ARGUMENTS... leaves in $still the picture that a command line opens on.
reference() {
  launch "$plain" watch "$@"
  expect "watch $* comes to rest" rests
  quit
}

"$plain" run --chaser rookie --evader regular --seed 12 --out "比赛 1.json" >/dev/null
reference "比赛 1.json" --frame 0
first=$still
reference "比赛 1.json" --frame 3
third=$still
reference "比赛 1.json" --frame 3 --view chaser
third_for_chaser=$still
expect "the three pictures differ" test "$(printf '%s\n' "$first" "$third" "$third_for_chaser" | sort -u | wc -l)" = 3

launch "$plain"
expect "the home screen is drawn" differs_from ""
expect "a match plays behind it" differs_from "$(picture)"
click 190 307
press Up Return
click 190 416
xdotool type --delay 150 12
click 190 466
expect "the menu starts the chosen match" starts_on "$first"
press Right Right Right
expect "stepping draws what seeking draws" shows "$third"
press 2
expect "a key changes the view" shows "$third_for_chaser"
click 905 75
expect "so does a click" shows "$third"
xdotool mousemove --window "$window" 400 718 sleep 0.3 mousedown 1 sleep 0.3
expect "the timeline seeks" differs_from "$third"
xdotool mousemove --window "$window" 2 2 sleep 0.5 mouseup 1
expect "and drags" shows "$first"
press space
expect "space plays" differs_from "$first"
press r
expect "reverse returns to the start" shows "$first"

press End
expect "the match ends" rests
press ctrl+s
xdotool type --delay 100 saved
press Return
expect "the browser saves a sound replay" "$plain" replay saved.json
opened_last() { grep -qF "[{\"ref\":\"$work/$1\"" config/tailpanic/recent.json; }
printf '%s' "$work/比赛 1.json" | xclip -selection clipboard >/dev/null 2>&1
press Escape ctrl+v
expect "Ctrl+V opens what is pasted" opened_last "比赛 1.json"

printf 'function chooseSkills() {}\nfunction onFrame() { for (;;); }\n' >stuck-chaser.js
press ctrl+o
xdotool type --delay 100 stuck-chaser.js
press Return Tab Tab Tab Return # in a new match, not inside the replay
expect "the browser opens a script" opened_last stuck-chaser.js
expect "the window shows the match of a script that is stopped" differs_from "$(picture)"
quit

"$plain" new team >/dev/null
sed 's/TOO_CLOSE = 5/TOO_CLOSE = 1/' team/evader.js >evader.js
match=(--chaser team/chaser.js --seed 2019 --frame 15 --view split)
reference "${match[@]}" --evader evader.js
bold=$still
launch "$plain" watch "${match[@]}" --evader team/evader.js
expect "the workbench comes to rest" rests
expect "on another picture" differs_from "$bold"
timid=$still
press x
expect "a key draws an overlay" differs_from "$timid"
press x ctrl+c
copied_frame() { xclip -selection clipboard -out | grep -q '^{"frame":15,"role":"chaser"'; }
expect "the state is copied" copied_frame
expect "and the overlay is gone" shows "$timid"
cp evader.js team/next.tmp && mv team/next.tmp team/evader.js
expect "a save by rename shows the new match on the same frame and view" shows "$bold"
press o
expect "and the match before is one key away" shows "$timid"
quit

launch "$gtk"
expect "the gtk build is drawn" differs_from ""
press ctrl+o
dialog=$(find_window '^Open File$')
xdotool windowfocus --sync "$dialog" sleep 1 key ctrl+l sleep 0.5 type --delay 60 "$work/saved.json"
sleep 1
press Return
expect "the system dialog opens a file" opened_last saved.json
xdotool windowfocus --sync "$window" mousemove --window "$window" 2 2 sleep 0.5
expect "and the window shows it" starts_on "$first"
quit
