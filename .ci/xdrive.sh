# shellcheck shell=bash
# What the scripts that drive the real window share. It moves to a scratch folder.
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
cd "$work" || exit
export XDG_CONFIG_HOME=$work/config TAILPANIC_SERVER=http://127.0.0.1:1 NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory

# expect WHAT COMMAND... waits for a command to succeed.
expect() {
  local what=$1 deadline=$((SECONDS + 60))
  shift
  until "$@" >/dev/null 2>&1; do
    if ((SECONDS > deadline)); then
      echo "FAILED: $what" >&2
      exit 1
    fi
    sleep 0.2
  done
  echo "ok: $what"
}

find_window() { timeout 60 xdotool search --sync --onlyvisible --name "$1" | head -1; }

launch() {
  "$@" &
  pid=$!
  window=$(find_window '^Tail Panic$')
  xdotool windowfocus --sync "$window" mousemove --window "$window" 2 2
}

quit() {
  local workers
  workers=$(pgrep -P "$pid" | xargs || true)
  kill -INT "$pid"
  wait "$pid"
  for worker in $workers; do
    if kill -0 "$worker" 2>/dev/null; then
      echo "FAILED: worker $worker outlived the window" >&2
      exit 1
    fi
  done
}

press() { for key in "$@"; do xdotool key "$key" sleep 0.4; done; }
click() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.3 click 1 sleep 0.5 mousemove --window "$window" 2 2; }

# picture gives a hash of the board, or nothing while it is blank.
picture() { import -silent -window "$window" -crop 800x620+24+56 -format '%k %#' info: | awk '$1 > 1000 { print $2 }'; }
shows() { [ "$(picture)" = "$1" ]; }
differs_from() { local now && now=$(picture) && [ -n "$now" ] && [ "$now" != "$1" ]; }
starts_on() { press Home && shows "$1"; }
rests() { still=$(picture) && [ -n "$still" ] && sleep 1 && shows "$still"; }
