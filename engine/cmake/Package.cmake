# What `make install` and `make package` deliver. The site comes from the wasm build, which runs first.

set(shared share/loopscope)
install(TARGETS loopscope DESTINATION bin)
if(LOOPSCOPE_DESKTOP)
  install(TARGETS loopscope-desktop DESTINATION bin)
endif()
install(DIRECTORY "${PROJECT_BINARY_DIR}/../site" examples DESTINATION ${shared})
install(DIRECTORY docs "${license_folder}" DESTINATION share/doc/loopscope)
install(FILES README.md DESTINATION share/doc/loopscope)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
string(TOLOWER "loopscope-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
include(CPack)
