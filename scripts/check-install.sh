#!/usr/bin/env bash
# Installs the package into empty folders, with no flags, and uses it: the tarball with npm and with pnpm, and a git URL.
# With the first it also follows the guides, compiles the manual's examples, and runs two bundles and the example
# page in Chromium. It needs the registry, git and Chromium.
set -euo pipefail
MAX_MEGABYTES=130
repo="$(cd "$(dirname "$0")/.." && pwd)"
work="$(mktemp -d)"
trap 'wait; rm -rf "$work"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_prefer_offline=true npm_config_loglevel=error

# `npm test` builds without the type declarations.
[ -f "$repo/dist/index.d.ts" ] || npm --prefix "$repo" run --silent build

# check FOLDER COMMAND...
check() {
  mkdir "$work/$1"
  cd "$work/$1"
  echo '{ "private": true, "type": "module" }' >package.json
  "${@:2}" >install.log || { cat install.log; return 1; }
  read -r megabytes _ < <(du -sm node_modules)
  [ "$megabytes" -le "$MAX_MEGABYTES" ] || { echo "${*:2} takes $megabytes MB, over $MAX_MEGABYTES"; return 1; }
  cp -r "$repo"/test/install/* .
  node use.js
  echo "Works, in $megabytes MB: ${*:2}"
}

# A repository of the files as they are now, committed or not. Its install builds the package, so it runs beside the rest.
mkdir "$work/source"
tar -C "$repo" --exclude=./.git --exclude=./node_modules --exclude=./dist -cf - . | tar -C "$work/source" --no-same-owner -xf -
git -C "$work/source" init --quiet
git -C "$work/source" add --all
git -C "$work/source" -c user.name=check -c user.email= -c commit.gpgsign=false commit --quiet --no-verify --message source
check git npm install "git+file://$work/source" &
from_git=$!

tarball="$work/$(cd "$repo" && npm pack --silent --ignore-scripts --pack-destination "$work" | tail -n 1)"
check pnpm npx --yes pnpm@12 add "$tarball"
check npm npm install "$tarball"
node "$repo/test/install/guides.js"
node "$repo/test/install/browser.js"
node manual.js
"$repo/node_modules/.bin/tsc" --noEmit --strict --module nodenext --target es2023 --types node --typeRoots "$repo/node_modules/@types" ./*.ts manual/*.ts
echo "Works: the types, and the manual's examples"
wait "$from_git"
