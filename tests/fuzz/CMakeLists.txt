add_custom_target(fuzzers)

foreach(name source lesson trace)
  add_program(${name}_fuzzer SOURCES ${name}_fuzzer.cpp USES hosts teach PACKS ${all_packs})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name}_fuzzer)
endforeach()

add_program(write_traces SOURCES write_traces.cpp USES app_files PACKS ${all_packs})
add_dependencies(fuzzers write_traces)
