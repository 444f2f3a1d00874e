# Duktape, compiled as C++ from a copy that has our patches and our configuration.

set(duktape_ours "${PROJECT_SOURCE_DIR}/engine/runtime/duktape")
set(duktape_copy "${PROJECT_BINARY_DIR}/duktape")
set(duktape_scratch "${PROJECT_BINARY_DIR}/duktape-patching")

file(REMOVE_RECURSE "${duktape_scratch}")
file(COPY "${DUKTAPE_SOURCE}/src/" DESTINATION "${duktape_scratch}")

apply_patches("${duktape_ours}/patches" "${duktape_scratch}")

file(READ "${duktape_scratch}/duk_config.h" duktape_config)
string(REPLACE "/* __OVERRIDE_DEFINES__ */" "#include \"runtime/duktape/config_overrides.h\""
  duktape_config "${duktape_config}")
file(WRITE "${duktape_scratch}/duk_config.h" "${duktape_config}")

# Untouched files keep their dates, so configuring again rebuilds nothing.
file(MAKE_DIRECTORY "${duktape_copy}")
foreach(file duk_config.h duktape.h duktape.c)
  file(COPY_FILE "${duktape_scratch}/${file}" "${duktape_copy}/${file}" ONLY_IF_DIFFERENT)
endforeach()

add_third_party(duktape "${duktape_ours}" SOURCES unit.cpp)
target_include_directories(duktape SYSTEM PUBLIC "${duktape_copy}")
target_include_directories(duktape PUBLIC "${PROJECT_SOURCE_DIR}/engine")
target_compile_options(duktape PRIVATE ${LOOPSCOPE_OPTIMIZE_HOT} -fno-sanitize=undefined)
