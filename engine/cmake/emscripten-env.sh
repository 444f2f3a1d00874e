# shellcheck shell=bash
# Source this to put Emscripten on PATH. It takes an emcc of version 4 or later that is there already, and
# otherwise installs the pinned one in the cache folder: from conda-forge with micromamba, or else with emsdk.

emscripten_version=4.0.9
binaryen_version=121
loopscope_cache=${XDG_CACHE_HOME:-$HOME/.cache}/loopscope

has_recent_emcc() {
  command -v emcc > /dev/null && [ "$(emcc -dumpversion | cut -d. -f1)" -ge 4 ]
}

# conda_package NAME VERSION PROGRAM
conda_package() {
  [ -e "$loopscope_cache/$1-$2/bin/$3" ] ||
    micromamba create --yes --quiet --prefix "$loopscope_cache/$1-$2" --channel conda-forge "$1=$2"
}

use_conda_emscripten() {
  # Emscripten's package brings an older Binaryen, which cannot link an optimised build.
  conda_package emscripten $emscripten_version emcc && conda_package binaryen $binaryen_version wasm-opt || return
  local prefix=$loopscope_cache/emscripten-$emscripten_version
  # The prefix's own bin/ stays off PATH, where its Node and its clang would hide the system's.
  export PATH=$prefix/lib/emscripten-$emscripten_version:$PATH
  export EM_LLVM_ROOT=$prefix/bin EM_NODE_JS=$prefix/bin/node EMSDK_PYTHON=$prefix/bin/python
  export EM_BINARYEN_ROOT=$loopscope_cache/binaryen-$binaryen_version
  export EM_CACHE=$loopscope_cache/emscripten-cache-$emscripten_version
  export EM_CONFIG=$prefix/empty-config
  touch "$EM_CONFIG"
}

use_emsdk() {
  local emsdk=$loopscope_cache/emsdk-$emscripten_version
  if [ ! -e "$emsdk/.emscripten" ]; then
    [ -e "$emsdk/emsdk" ] ||
      git clone --depth 1 --branch $emscripten_version https://github.com/emscripten-core/emsdk.git "$emsdk" || return
    "$emsdk/emsdk" install $emscripten_version && "$emsdk/emsdk" activate $emscripten_version || return
  fi
  export PATH=$emsdk/upstream/emscripten:$PATH EM_CONFIG=$emsdk/.emscripten
}

if has_recent_emcc; then
  :
elif command -v micromamba > /dev/null; then
  use_conda_emscripten
else
  use_emsdk
fi
