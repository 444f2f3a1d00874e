#!/usr/bin/env bash
# Installs the system packages that a job needs and this machine lacks.
#
#   setup.sh GROUP...     where GROUP is build, native, desktop, test or lint
set -euo pipefail

# Each line: a group, Debian's package, and a command that succeeds if we have what it provides.
needs='
build   cmake                  command -v cmake
build   ninja-build            command -v ninja
build   nodejs                 command -v node
build   npm                    command -v npm
build   patch                  command -v patch
build   xz-utils               command -v xz
native  clang                  command -v clang++ || command -v g++
native  lld                    on_debian_have lld
native  libcxxopts-dev         on_debian_have libcxxopts-dev
native  doctest-dev            on_debian_have doctest-dev
desktop pkg-config             command -v pkg-config
desktop libsdl2-dev            pkg-config --exists sdl2
desktop libpango1.0-dev        pkg-config --exists pangocairo
desktop libgl1-mesa-dri        on_debian_have libgl1-mesa-dri
desktop fonts-noto-core        on_debian_have fonts-noto-core
test    ccache                 on_debian_have ccache
test    libclang-rt-dev        ! command -v clang++ || ls "$(clang++ -print-runtime-dir)"/*asan*
test    chromium               command -v "${CHROMIUM:-chromium}" || command -v chromium-browser
test    chromium-headless-shell on_debian_have chromium-headless-shell
test    firefox-esr            command -v firefox-esr || command -v firefox
test    xvfb                   command -v Xvfb
test    xauth                  command -v xauth
test    xdotool                command -v xdotool
test    fonts-noto-cjk         on_debian_have fonts-noto-cjk
test    fonts-noto-color-emoji on_debian_have fonts-noto-color-emoji
lint    clang-format           command -v clang-format
lint    clang-tidy             command -v clang-tidy
'

# Elsewhere the build fetches these itself, or does without.
on_debian_have() {
  ! command -v dpkg-query || dpkg-query --show --showformat '${Status}' "$1" | grep 'ok installed'
}

missing=()
while read -r group package check; do
  if [[ -n $group && " $* " == *" $group "* ]] && ! eval "$check" > /dev/null 2>&1; then
    missing+=("$package")
  fi
done <<< "$needs"
[ ${#missing[@]} -gt 0 ] || exit 0

if ! command -v apt-get > /dev/null; then
  echo "Please install what Debian calls: ${missing[*]}" >&2
  exit 1
fi
echo "Installing ${missing[*]}"
as_root=(env DEBIAN_FRONTEND=noninteractive)
[ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -qq --yes --no-install-recommends -o Acquire::Retries=3 "${missing[@]}"
