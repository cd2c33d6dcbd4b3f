#!/bin/sh
# The tests of the queue need a Redis server, and those of the GPU engine a software Vulkan adapter.
# As root on Debian this installs them. Elsewhere it says how, and the tests that need them are skipped.
missing=""
command -v redis-server >/dev/null || command -v valkey-server >/dev/null || missing="redis-server"
[ -f /usr/lib/chromium/vk_swiftshader_icd.json ] && ldconfig -p 2>/dev/null | grep -q libvulkan.so.1 ||
  [ -n "$VK_ICD_FILENAMES" ] || missing="$missing chromium-common libvulkan1"
[ -z "$missing" ] && exit 0

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null && exit 0
fi
echo "Some tests will be skipped. To run them on Debian: sudo apt-get install $missing" >&2
