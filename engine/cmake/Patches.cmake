# Changes to a library's source. A folder holds one patch for each concern, with its reason on top.

# apply_patches(FOLDER TREE): applies FOLDER/*.patch to the files in TREE, in the order of their names.
function(apply_patches folder tree)
  file(GLOB patches CONFIGURE_DEPENDS "${folder}/*.patch")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
  foreach(patch IN LISTS patches)
    execute_process(COMMAND patch --quiet --batch -p1 --input "${patch}"
      WORKING_DIRECTORY "${tree}" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
endfunction()

# patch_sources(TARGET ROOT FILE...): compiles those files of the library at ROOT from copies that have the
# patches of patches/TARGET/.
function(patch_sources target root)
  set(scratch "${PROJECT_BINARY_DIR}/patching/${target}")
  file(REMOVE_RECURSE "${scratch}")
  foreach(file IN LISTS ARGN)
    cmake_path(GET file PARENT_PATH folder)
    file(COPY "${root}/${file}" DESTINATION "${scratch}/${folder}")
  endforeach()
  apply_patches("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/patches/${target}" "${scratch}")

  foreach(file IN LISTS ARGN)
    set(original "${root}/${file}")
    set(copy "${PROJECT_BINARY_DIR}/patched/${target}/${file}")
    cmake_path(GET original PARENT_PATH neighbours)
    cmake_path(GET copy PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")
    # An unchanged copy keeps its date, so configuring again rebuilds nothing.
    file(COPY_FILE "${scratch}/${file}" "${copy}" ONLY_IF_DIFFERENT)
    target_sources(${target} PRIVATE "${copy}")
    set_source_files_properties("${copy}" PROPERTIES INCLUDE_DIRECTORIES "${neighbours}")
    set_source_files_properties("${original}" PROPERTIES HEADER_FILE_ONLY ON)
  endforeach()
  file(REMOVE_RECURSE "${scratch}")
endfunction()
