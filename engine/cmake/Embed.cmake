# Files that are compiled into the programs, in packs (see base/embedded.h). Each pack is an object library
# of its own: an edit rebuilds one pack, and a program links only the packs that it reads.

find_program(NODE_PROGRAM node REQUIRED)
set(embed_script "${CMAKE_CURRENT_LIST_DIR}/embed.mjs")
file(GLOB_RECURSE surface_tools "${CMAKE_CURRENT_LIST_DIR}/surface/*.mjs")
set(embed_tools "${embed_script}" "${CMAKE_CURRENT_LIST_DIR}/bundle.mjs"
  "${CMAKE_CURRENT_LIST_DIR}/packages.mjs" ${surface_tools})
set(embed_output "${PROJECT_BINARY_DIR}/embedded")

function(_add_pack_library pack)
  add_library(pack_${pack} OBJECT EXCLUDE_FROM_ALL "${embed_output}/${pack}.cpp")
  target_include_directories(pack_${pack} PRIVATE "${PROJECT_SOURCE_DIR}/engine")
endfunction()

# Packs the files that match `pattern`, named by their paths from `root`.
function(add_file_pack pack root pattern)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${root}/${pattern}")
  add_custom_command(OUTPUT "${embed_output}/${pack}.cpp"
    COMMAND "${NODE_PROGRAM}" "${embed_script}" files "${embed_output}/${pack}.cpp" "${root}" ${files}
    DEPENDS ${files} ${embed_tools} COMMENT "Embedding ${pack}" VERBATIM)
  _add_pack_library(${pack})
endfunction()

# add_strings_pack(NAME LANGUAGE [INCLUDE|EXCLUDE "area|area"])
# Merges one language's part of the catalogue into "strings.LANGUAGE.json".
function(add_strings_pack name language)
  string(MAKE_C_IDENTIFIER "${name}" pack)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/engine/teach/strings/*.${language}.json")
  if(ARGC EQUAL 4)
    list(FILTER files ${ARGV2} REGEX "/(${ARGV3})\\.[^/]*$")
  endif()
  add_custom_command(OUTPUT "${embed_output}/${pack}.cpp"
    COMMAND "${NODE_PROGRAM}" "${embed_script}" strings "${embed_output}/${pack}.cpp" ${language} ${files}
    DEPENDS ${files} ${embed_tools} COMMENT "Embedding ${pack}" VERBATIM)
  _add_pack_library(${pack})
endfunction()

# Makes a pack NAME_js of each engine/**/NAME.entry.js, and lists the packs in `result`.
function(add_script_packs result)
  file(GLOB_RECURSE entries CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/engine/*.entry.js")
  foreach(entry IN LISTS entries)
    get_filename_component(name "${entry}" NAME_WE)
    string(MAKE_C_IDENTIFIER "${name}_js" pack)
    add_custom_command(OUTPUT "${embed_output}/${pack}.cpp"
      COMMAND "${NODE_PROGRAM}" "${embed_script}" script "${embed_output}/${pack}.cpp" "${entry}"
        "${LOOPSCOPE_CACHE}/lowered"
      DEPENDS "${entry}" ${embed_tools} DEPFILE "${embed_output}/${pack}.cpp.d"
      COMMENT "Bundling ${name}.js" VERBATIM)
    _add_pack_library(${pack})
    set_target_properties(pack_${pack} PROPERTIES SCRIPT_NAME ${name}.js)
    list(APPEND packs ${pack})
  endforeach()
  set(${result} ${packs} PARENT_SCOPE)
endfunction()

# Makes a pack library_NAME_js of each that the catalogue of libraries names, and lists the packs in `result`.
function(add_library_packs result)
  set(catalogue "${PROJECT_SOURCE_DIR}/engine/hosts/common/js/libraries/catalogue.json")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${catalogue}")
  file(READ "${catalogue}" text)
  string(REGEX MATCHALL "\"pack\": \"[^\"]+" names "${text}")
  list(TRANSFORM names REPLACE ".*\"" "")
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    string(MAKE_C_IDENTIFIER "library_${name}_js" pack)
    add_custom_command(OUTPUT "${embed_output}/${pack}.cpp"
      COMMAND "${NODE_PROGRAM}" "${embed_script}" library "${embed_output}/${pack}.cpp" ${name}
        ${CMAKE_CROSSCOMPILING_EMULATOR} "$<TARGET_FILE:compile_library>"
      DEPENDS compile_library "${embed_script}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/library-packs.mjs"
      DEPFILE "${embed_output}/${pack}.cpp.d" COMMENT "Compiling the library ${name}" VERBATIM)
    _add_pack_library(${pack})
    set_target_properties(pack_${pack} PROPERTIES SCRIPT_NAME library-${name}.js)
    list(APPEND packs ${pack})
  endforeach()
  set(${result} ${packs} PARENT_SCOPE)
endfunction()

# Puts the scripts of these packs in `folder`, as plain files, whenever `program` is built.
function(publish_scripts program folder)
  foreach(pack IN LISTS ARGN)
    get_target_property(name pack_${pack} SCRIPT_NAME)
    add_custom_command(OUTPUT "${folder}/${name}"
      COMMAND "${CMAKE_COMMAND}" -E copy "${embed_output}/${name}" "${folder}/${name}"
      DEPENDS "${embed_output}/${pack}.cpp" COMMENT "Publishing ${name}" VERBATIM)
    target_sources(${program} PRIVATE "${folder}/${name}")
  endforeach()
endfunction()

# Links the packs into a program, with the table through which embedded::file() finds them.
function(embed_packs program)
  foreach(pack IN LISTS ARGN)
    string(APPEND declarations "extern const PackedFile ${pack}[];\n")
    string(APPEND table "${pack}, ")
    target_link_libraries(${program} PRIVATE pack_${pack})
  endforeach()
  set(source "${embed_output}/${program}-packs.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "base/embedded_pack.h"
namespace loopscope::embedded {
@declarations@const PackedFile* const kPacks[] = {@table@nullptr};
}
]])
  target_sources(${program} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()
