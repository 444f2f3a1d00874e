# Gathers, in licenses/, the notices of the third-party code that is compiled into this build's programs.
# embed.mjs adds those of the npm packages that it bundles.

set(license_folder "${PROJECT_BINARY_DIR}/licenses")

function(add_license name file)
  configure_file("${file}" "${license_folder}/${name}.txt" COPYONLY NO_SOURCE_PERMISSIONS)
endfunction()

add_license(duktape "${DUKTAPE_SOURCE}/LICENSE.txt")
add_license(quickjs-libregexp "${QUICKJS_SOURCE}/LICENSE")
add_license(libtommath "${TOMMATH_SOURCE}/LICENSE")
add_license(yyjson "${YYJSON_SOURCE}/LICENSE")
add_license(md4c "${MD4C_SOURCE}/LICENSE.md")
add_license(bearssl "${BEARSSL_SOURCE}/LICENSE.txt")
add_license(libscrypt "${SCRYPT_SOURCE}/LICENSE")
add_license(imgui "${IMGUI_SOURCE}/LICENSE.txt")

if(EMSCRIPTEN)
  add_license(sdl2 "${SDL2_SOURCE}/LICENSE.txt")
  add_license(emscripten "${EMSCRIPTEN_ROOT_PATH}/LICENSE")
  add_license(musl "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")
else()
  add_license(zlib "${ZLIB_SOURCE}/LICENSE")
  file(READ "${ZLIB_SOURCE}/contrib/minizip/zip.h" notice LIMIT 2000)
  string(REGEX MATCH "Copyright.*source distribution\\." notice "${notice}")
  file(CONFIGURE OUTPUT "${license_folder}/minizip.txt" CONTENT "@notice@\n" @ONLY)

  file(READ "${SLJIT_SOURCE}/sljitLir.h" notice LIMIT 2000)
  string(REGEX MATCH "Copyright.*SUCH DAMAGE\\." notice "${notice}")
  string(REGEX REPLACE "\n \\* ?" "\n" notice "${notice}")
  file(CONFIGURE OUTPUT "${license_folder}/sljit.txt" CONTENT "@notice@\n" @ONLY)

  # cxxopts is one header, which opens with its licence.
  get_target_property(cxxopts_folders cxxopts::cxxopts INTERFACE_INCLUDE_DIRECTORIES)
  find_file(CXXOPTS_HEADER cxxopts.hpp HINTS ${cxxopts_folders} "${cxxopts_SOURCE_DIR}/include" REQUIRED)
  file(READ "${CXXOPTS_HEADER}" notice LIMIT 2000)
  string(REGEX MATCH "Copyright.*THE SOFTWARE\\." notice "${notice}")
  file(CONFIGURE OUTPUT "${license_folder}/cxxopts.txt" CONTENT "@notice@\n" @ONLY)
endif()
