#!/usr/bin/env bash
# Builds archives and runs go install in a fresh clone of HEAD, deletes the clone, and uses the binaries.
# Usage, on a display of at least 1280x900: release.sh [OTHER_TARGET...]
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/xdrive.sh
. "$(dirname "$0")/xdrive.sh"
arch=$(go env GOARCH)

git clone --quiet "$repository" clone
release=$(<clone/cmd/tailpanic/version.txt)
version="tailpanic $release ($(git -C clone rev-parse HEAD | cut -c1-10))"
go -C clone run ./scripts/release -out "$work/dist" "linux/$arch" "$@"
GOBIN=$work/installed GOFLAGS=-buildvcs=auto go -C clone install ./cmd/tailpanic
rm -rf clone

(cd dist && sha256sum --check --strict SHA256SUMS)
tar -xzf "dist/tailpanic-$release-linux-$arch.tar.gz"
unpacked=$work/tailpanic-$release-linux-$arch
expect "the desktop entry is sound" desktop-file-validate "$unpacked/tailpanic.desktop"
expect "the icon is a square" test "$(identify -format %wx%h "$unpacked/tailpanic.png")" = 256x256
has_notices() {
  go version -m "$unpacked/tailpanic" | awk '$1 == "dep" { print $2, $3 }' >modules
  test -s modules && ! grep -vxFf "$unpacked/NOTICES.txt" modules
}
expect "each module that the binary names has a notice" has_notices

for tailpanic in "$unpacked/tailpanic" "$work/installed/tailpanic"; do
  echo "$tailpanic"
  cd "$(mktemp -d -p "$work")"
  expect "it is $version" test "$("$tailpanic" --version)" = "$version"
  "$tailpanic" new team >/dev/null
  "$tailpanic" run --chaser team/chaser.js --evader regular --seed 12 --out match.json
  expect "its match agrees with the rules" "$tailpanic" replay match.json
  "$tailpanic" export match.json --to 10 --out match.gif
  expect "it exports an animated picture" test "$(identify match.gif | wc -l)" -gt 3
  launch "$tailpanic"
  expect "its window is drawn" differs_from ""
  expect "and a match plays in it" differs_from "$(picture)"
  quit
done
