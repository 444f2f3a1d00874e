# Language level, optimisation and sanitizers, for our code and for the libraries.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

set(LOOPSCOPE_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")
option(LOOPSCOPE_FUZZ "Instrument our code for libFuzzer, and build tests/fuzz" OFF)
option(LOOPSCOPE_JOIN_FOLDERS "Natively, compile each folder as one unit: quicker once, slower after an edit" OFF)
option(LOOPSCOPE_DESKTOP "Build the views and the desktop program" ON)
if(EMSCRIPTEN)
  set(LOOPSCOPE_OPTIMIZE "-Oz;-flto" CACHE STRING "Optimisation flags")
  set(hot -Oz)
else()
  set(LOOPSCOPE_OPTIMIZE "-O2" CACHE STRING "Optimisation flags")
  set(hot -O2)
endif()
set(LOOPSCOPE_OPTIMIZE_HOT ${hot} CACHE STRING "Optimisation flags for the interpreter and the hashes")

# A fused multiply-add rounds differently, and a trace must be the same on every machine.
add_compile_options(${LOOPSCOPE_OPTIMIZE} -ffp-contract=off)
add_link_options(${LOOPSCOPE_OPTIMIZE})

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -fno-rtti -Wno-version-check)
  add_link_options(-fwasm-exceptions -Wno-version-check)
  add_compile_definitions(NDEBUG)
else()
  find_program(LLD_PROGRAM ld.lld)
  if(LLD_PROGRAM AND NOT APPLE)
    add_link_options(-fuse-ld=lld)
  endif()
endif()

if(LOOPSCOPE_SANITIZE)
  add_compile_options(-fsanitize=${LOOPSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${LOOPSCOPE_SANITIZE})
endif()

set(LOOPSCOPE_WARNINGS -Wall -Wextra -Wno-missing-field-initializers)

if(DEFINED ENV{XDG_CACHE_HOME})
  set(LOOPSCOPE_CACHE "$ENV{XDG_CACHE_HOME}/loopscope" CACHE PATH "Where fetched sources are kept")
else()
  set(LOOPSCOPE_CACHE "$ENV{HOME}/.cache/loopscope" CACHE PATH "Where fetched sources are kept")
endif()
