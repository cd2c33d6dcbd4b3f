#!/usr/bin/env bash
# Installs the packed tarball into an empty folder, uses it, and follows the walk-throughs there. It also compiles the
# manual's examples, and runs two bundles and the example page in Chromium.
# `all` follows the walk-throughs from a git URL too, and uses both sources without optional dependencies.
# It needs the registry, Chromium, and a build in dist/.
set -euo pipefail
repo="$(cd "$(dirname "$0")/.." && pwd)"
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
tarball="$work/$(cd "$repo" && npm pack --silent --ignore-scripts --pack-destination "$work" | tail -n 1)"

# A repository of the files as they are now, committed or not.
mkdir "$work/source"
tar -C "$repo" --exclude=./.git --exclude=./node_modules --exclude=./dist -cf - . | tar -C "$work/source" --no-same-owner -xf -
git -C "$work/source" init --quiet
git -C "$work/source" add --all
git -C "$work/source" -c user.name=check -c user.email= -c commit.gpgsign=false commit --quiet --no-verify --message source

check() {
  local folder="$work/$1"
  shift
  mkdir "$folder"
  cd "$folder"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --silent --no-audit --no-fund --prefer-offline "$@"
  cp -r "$repo"/test/install/* .
  node use.js
  echo "Works: npm install $*"
}

check tarball "$tarball"
node "$repo/test/install/walkthroughs.js"
node "$repo/test/install/browser.js"
node manual.js
"$repo/node_modules/.bin/tsc" --noEmit --strict --module nodenext --target es2023 --types node --typeRoots "$repo/node_modules/@types" ./*.ts manual/*.ts
echo "Works: the types, and the manual's examples"
if [ "${1:-}" = all ]; then
  check git-lean "git+file://$work/source" --omit=optional
  check tarball-lean "$tarball" --omit=optional
  check git "git+file://$work/source"
  node "$repo/test/install/walkthroughs.js"
fi
