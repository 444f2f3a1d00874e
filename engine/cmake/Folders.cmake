# How a folder of sources becomes a library or a program.

set(empty_source "${PROJECT_BINARY_DIR}/empty.cpp")
file(CONFIGURE OUTPUT "${empty_source}" CONTENT "")

# Parsing the standard headers would otherwise be most of the time that a small file takes.
set(standard_headers <algorithm> <array> <cmath> <cstdint> <deque> <functional> <map> <memory> <optional>
  <set> <span> <stdexcept> <string> <string_view> <unordered_map> <unordered_set> <utility> <variant> <vector>)
add_library(standard_headers OBJECT "${empty_source}")
target_precompile_headers(standard_headers PRIVATE ${standard_headers})
if(LOOPSCOPE_FUZZ)
  target_compile_options(standard_headers PRIVATE -fsanitize=fuzzer-no-link)
endif()

# In the page, code that no exception passes through goes without the clean-up for one: a fifth of its size.
set(without_cleanup "^(ui|model|teach|tutor|tutor_module|viewer)$")
if(EMSCRIPTEN)
  add_library(standard_headers_lean OBJECT "${empty_source}")
  target_compile_options(standard_headers_lean PRIVATE -fignore-exceptions)
  target_precompile_headers(standard_headers_lean PRIVATE ${standard_headers})
  # A precompiled header holds its own path, so ccache would share nothing between two clones. It hashes this
  # file instead, which is enough where the headers are pinned with the compiler.
  foreach(target standard_headers standard_headers_lean)
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/cmake_pch.hxx.pch.sum"
      "${EMSCRIPTEN_VERSION} ${standard_headers}")
  endforeach()
  # CMake would also name the header itself, by a path that ccache does not make relative.
  set(CMAKE_CXX_COMPILE_OPTIONS_USE_PCH -Xclang -include-pch -Xclang <PCH_FILE>)
endif()

# The same for single files.
function(drop_cleanup)
  if(EMSCRIPTEN)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -fignore-exceptions)
  endif()
endfunction()

# Most of a file's time goes into templates that its neighbours use too, so a build that is rarely incremental
# compiles each folder as one unit. The files of a folder must then not share a private name.
function(join_folders target)
  get_target_property(sources ${target} SOURCES)
  list(REMOVE_ITEM sources "${empty_source}")
  # In these, each file has its own table of natives, or its own measures, under the same names.
  list(FILTER sources EXCLUDE REGEX "/(natives|library|views)/[^/]+$")
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${source}/..")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

function(use_project_settings target)
  # Each WebAssembly program must link only the files that it uses, since some bring JavaScript with them.
  if(LOOPSCOPE_SANITIZE OR (LOOPSCOPE_JOIN_FOLDERS AND NOT EMSCRIPTEN))
    join_folders(${target})
  endif()
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/engine")
  target_compile_options(${target} PRIVATE ${LOOPSCOPE_WARNINGS})
  if(LOOPSCOPE_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
  if(EMSCRIPTEN AND target MATCHES "${without_cleanup}")
    target_compile_options(${target} PRIVATE -fignore-exceptions)
    target_precompile_headers(${target} REUSE_FROM standard_headers_lean)
  else()
    target_precompile_headers(${target} REUSE_FROM standard_headers)
  endif()
endfunction()

# add_folder(FOLDER [FLAT] [USES target...])
# The library of FOLDER's sources, named after it: hosts/node is hosts_node. FLAT leaves out subfolders.
# A file named *_web.cpp or *_native.cpp belongs to that build alone, and a main.cpp to a program.
function(add_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FLAT" "" "USES")
  if(arg_FLAT)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  endif()
  list(REMOVE_ITEM sources "${duktape_ours}/unit.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "_native\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_web\\.cpp$")
  endif()
  string(MAKE_C_IDENTIFIER "${folder}" target)
  add_library(${target} STATIC ${sources} "${empty_source}")
  use_project_settings(${target})
  target_link_libraries(${target} PUBLIC ${arg_USES})
endfunction()

# add_program(NAME SOURCES pattern... USES target... PACKS pack...)
function(add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PACKS")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  add_executable(${name} ${sources} "${empty_source}")
  use_project_settings(${name})
  target_link_libraries(${name} PRIVATE ${arg_USES})
  embed_packs(${name} ${arg_PACKS})
endfunction()
