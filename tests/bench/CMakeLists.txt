# The baseline: Duktape as it is released, with none of our patches, settings or tracing.
add_executable(plain_duktape plain_duktape.c "${DUKTAPE_SOURCE}/src/duktape.c")
target_include_directories(plain_duktape SYSTEM PRIVATE "${DUKTAPE_SOURCE}/src")
target_compile_options(plain_duktape PRIVATE ${LOOPSCOPE_OPTIMIZE_HOT} -w)
target_link_libraries(plain_duktape PRIVATE m)

if(EMSCRIPTEN)
  target_link_options(plain_duktape PRIVATE ${LOOPSCOPE_OPTIMIZE_HOT} -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sALLOW_MEMORY_GROWTH -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain)
else()
  add_program(bench SOURCES bench.cpp USES app_files PACKS ${all_packs})
endif()
