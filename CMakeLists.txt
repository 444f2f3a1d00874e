cmake_minimum_required(VERSION 3.25)
project(loopscope VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Watch the JavaScript event loop run your program")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/engine/cmake")
include(Options)
include(Dependencies)
include(Embed)
include(Folders)

add_subdirectory(engine)
include(Licenses)
if(NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests)
endif()
