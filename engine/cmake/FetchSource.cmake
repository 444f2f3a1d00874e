# fetch_source(NAME VERSION v DEBIAN package suite sha256 UPSTREAM url)
#
# Unpacks a library's source in the cache folder, once, and sets NAME_SOURCE to its place. The source is
# Debian's original tarball where apt can supply the pinned one, and otherwise the same upstream release.
# -DNAME_SOURCE=FOLDER supplies it by hand.
function(fetch_source name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "VERSION;UPSTREAM" "DEBIAN")
  if(${name}_SOURCE)
    return()
  endif()
  string(TOLOWER "${name}-${arg_VERSION}" release)
  set(folder "${LOOPSCOPE_CACHE}/sources/${release}")
  set(${name}_SOURCE "${folder}" PARENT_SCOPE)

  set(downloads "${LOOPSCOPE_CACHE}/downloads")
  file(LOCK "${downloads}" DIRECTORY GUARD FUNCTION)
  if(EXISTS "${folder}")
    return()
  endif()

  message(STATUS "Fetching ${release}")
  _fetch_from_debian(archive "${downloads}" ${arg_DEBIAN})
  if(NOT archive)
    set(archive "${downloads}/${release}.tar")
    file(DOWNLOAD "${arg_UPSTREAM}" "${archive}" TLS_VERIFY ON STATUS status)
    if(NOT status MATCHES "^0;")
      message(FATAL_ERROR "Cannot fetch ${release} from Debian or from ${arg_UPSTREAM} (${status}). "
                          "Unpack it yourself and pass -D${name}_SOURCE=FOLDER.")
    endif()
  endif()

  # The folder appears whole or not at all, so an interrupted build leaves nothing to trip over.
  set(scratch "${downloads}/unpacking")
  file(REMOVE_RECURSE "${scratch}")
  file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${scratch}")
  file(GLOB top "${scratch}/*")
  file(MAKE_DIRECTORY "${LOOPSCOPE_CACHE}/sources")
  file(RENAME "${top}" "${folder}")
endfunction()

function(_fetch_from_debian result downloads package suite sha256)
  set(${result} "" PARENT_SCOPE)
  find_program(APT_GET_PROGRAM apt-get)
  if(NOT APT_GET_PROGRAM)
    return()
  endif()
  execute_process(COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fetch-debian-source.sh"
                          ${package} ${suite} "${downloads}")
  file(GLOB candidates "${downloads}/${package}_*.orig.tar.*")
  foreach(candidate IN LISTS candidates)
    file(SHA256 "${candidate}" actual)
    if(actual STREQUAL sha256)
      set(${result} "${candidate}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()
