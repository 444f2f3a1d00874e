# One doctest program, FOLDER_tests, for each folder here that holds *_test.cpp files.

# Runs many programs in one process, for the random programs and test262.
add_program(run_batch SOURCES compile/run_batch.cpp USES hosts PACKS ${all_packs})

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS
  "LOOPSCOPE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
string(COMPARE NOTEQUAL "${LOOPSCOPE_SANITIZE}" "" is_sanitized)
target_compile_definitions(test_main PUBLIC LOOPSCOPE_IS_SANITIZED=${is_sanitized})
target_include_directories(test_main PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
# A test spends its time in the engine, so optimising the test itself only slows the build.
add_compile_options(-O0)
add_library(test_headers OBJECT "${empty_source}")
target_link_libraries(test_headers PRIVATE test_main)
target_precompile_headers(test_headers PRIVATE ${standard_headers} <doctest/doctest.h>)

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*/*_test.cpp")
list(TRANSFORM test_sources REPLACE "/.*" "" OUTPUT_VARIABLE test_folders)
list(REMOVE_DUPLICATES test_folders)
if(NOT LOOPSCOPE_DESKTOP)
  list(REMOVE_ITEM test_folders ui desktop)
endif()

foreach(folder IN LISTS test_folders)
  if(folder MATCHES "^(base|trace|loop)$")
    set(needs USES ${folder})
  elseif(folder STREQUAL "ui")
    set(needs USES app_files ui PACKS ${all_packs})
  elseif(folder STREQUAL "desktop")
    set(needs USES app_desktop PACKS ${all_packs})
  else()
    set(needs USES app_files model PACKS ${all_packs})
  endif()
  add_program(${folder}_tests SOURCES "${folder}/*_test.cpp" ${needs})
  target_link_libraries(${folder}_tests PRIVATE test_main)
  set_target_properties(${folder}_tests PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM test_headers)
  add_dependencies(${folder}_tests test_headers)
  if(folder STREQUAL "desktop")
    add_test(NAME ${folder} COMMAND xvfb-run -a $<TARGET_FILE:${folder}_tests>)
  else()
    add_test(NAME ${folder} COMMAND ${folder}_tests)
  endif()
  if(folder MATCHES "^(ui|desktop)$")
    # Mesa and fontconfig keep their memory until the process ends.
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
  endif()
endforeach()
