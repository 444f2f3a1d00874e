# The WebAssembly modules of the page: the engine and the tutor, which run in a worker, and the viewer.

# add_wasm_module(NAME ENVIRONMENT ...): builds NAME.js and NAME.wasm from app/wasm_NAME/.
function(add_wasm_module name environment)
  string(REPLACE "_module" "" file ${name})  # For a target whose plain name a library has.
  add_program(${name} SOURCES app/wasm_${file}/*.cpp ${ARGN})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME ${file})
  target_link_options(${name} PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=${environment}
    -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0 -sMALLOC=emmalloc
    -sEXPORTED_FUNCTIONS=_malloc,_free)
endfunction()

# The page's scripts bring their own areas of the catalogue, and so does the tutor.
set(page_areas "web|desktop|quiz|coding|practice|progress|course|scorm|glossary|search|refusal|pages")
add_strings_pack(strings_en en EXCLUDE "${page_areas}|belief|ask|check|puzzle")
add_strings_pack(strings_tutor en EXCLUDE "${page_areas}")

set(string_helpers HEAPU8,HEAPU32,HEAPF64,UTF8ToString,stringToNewUTF8,stringToUTF8,lengthBytesUTF8)

# The engine holds only the scripts that every first run needs. The worker downloads the others from packs/
# when a program asks for them, and runs the parsers in the browser's own JavaScript engine.
set(engine_packs runtime_js browser_js)
set(packs_on_demand ${script_packs})
list(REMOVE_ITEM packs_on_demand ${engine_packs} parser_js typescript_js)
list(FILTER script_packs INCLUDE REGEX "^(runtime|browser)_js$")
add_wasm_module(engine web,worker,node USES hosts teach PACKS ${script_packs} strings_en)
publish_scripts(engine "${PROJECT_BINARY_DIR}/packs" ${packs_on_demand})
target_link_options(engine PRIVATE -sSTACK_SIZE=2MB -sALLOW_TABLE_GROWTH
  -sEXPORTED_RUNTIME_METHODS=${string_helpers},stackSave,stackRestore)

# The same engine with fibers: see loop/threads/fiber_web.cpp. Only a recent Binaryen can do this to exceptions.
set(wasm_features exception-handling bulk-memory sign-ext nontrapping-float-to-int mutable-globals reference-types multivalue)
list(TRANSFORM wasm_features PREPEND --enable-)
add_custom_command(TARGET engine POST_BUILD
  COMMAND node "${PROJECT_SOURCE_DIR}/web/node_modules/binaryen/bin/wasm-opt" ${wasm_features} --asyncify -O1
    engine.wasm -o engine-threads.wasm
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMENT "Adding fibers to engine.wasm" VERBATIM)

add_wasm_module(tutor_module web,worker,node USES tutor PACKS strings_tutor)
target_link_options(tutor_module PRIVATE -sSTACK_SIZE=1MB -sEXPORTED_RUNTIME_METHODS=${string_helpers})

add_wasm_module(viewer web USES ui PACKS strings_en shaders)
target_link_options(viewer PRIVATE -sSTACK_SIZE=1MB -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sEXPORTED_RUNTIME_METHODS=${string_helpers})
