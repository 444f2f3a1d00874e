# The C and C++ libraries: where each comes from, and the target that builds it.
include(FetchSource)
include(Patches)

fetch_source(DUKTAPE VERSION 2.7.0
  DEBIAN duktape trixie 90f8d2fa8b5567c6899830ddef2c03f3c27960b11aca222fa17aa7ac613c2890
  UPSTREAM https://github.com/svaarala/duktape/releases/download/v2.7.0/duktape-2.7.0.tar.xz)
fetch_source(QUICKJS VERSION 2025.04.26
  DEBIAN quickjs trixie ec81da5b3249ed648dbc7df4a1654988910e66a118d9b71cb63534216efcfbbe
  UPSTREAM https://bellard.org/quickjs/quickjs-2025-04-26.tar.xz)
fetch_source(YYJSON VERSION 0.10.0
  DEBIAN yyjson trixie ae6fde69a193e10afab426ef13f113d6903446405f9db9ee98bfb572bd6c961a
  UPSTREAM https://github.com/ibireme/yyjson/archive/refs/tags/0.10.0.tar.gz)
fetch_source(MD4C VERSION 0.5.2
  DEBIAN md4c trixie 55d0111d48fb11883aaee91465e642b8b640775a4d6993c2d0e7a8092758ef21
  UPSTREAM https://github.com/mity/md4c/archive/refs/tags/release-0.5.2.tar.gz)
fetch_source(BEARSSL VERSION 0.6
  DEBIAN bearssl trixie 102a625bd8f6155260867a50c508df8d8c3f796985dd744df1a68e5cd1a79004
  UPSTREAM https://bearssl.org/bearssl-0.6.tar.gz)
fetch_source(SCRYPT VERSION 1.22
  DEBIAN libscrypt trixie fd08850fd3f0e1ed63fa636922e0c153c217f5426d0aa46b674c4700c248ea3c
  UPSTREAM https://github.com/technion/libscrypt/archive/refs/tags/v1.22.tar.gz)
fetch_source(TOMMATH VERSION 1.3.0
  DEBIAN libtommath trixie 6d099e93ff00fa9b18346f4bcd97dcc48c3e91286f7e16c4ac5515a7171c3149
  UPSTREAM https://github.com/libtom/libtommath/archive/refs/tags/v1.3.0.tar.gz)
fetch_source(IMGUI VERSION 1.92.2b
  DEBIAN imgui forky e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48
  UPSTREAM https://github.com/ocornut/imgui/archive/refs/tags/v1.92.2b.tar.gz)

# add_third_party(NAME ROOT INCLUDE folder... SOURCES pattern...), with paths from ROOT.
function(add_third_party name root)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "INCLUDE;SOURCES")
  list(TRANSFORM arg_INCLUDE PREPEND "${root}/")
  list(TRANSFORM arg_SOURCES PREPEND "${root}/")
  file(GLOB arg_SOURCES ${arg_SOURCES})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${arg_SOURCES})
  target_include_directories(${name} SYSTEM PUBLIC ${arg_INCLUDE})
  target_compile_options(${name} PRIVATE -w)
endfunction()

include(Duktape)

# QuickJS's regular expressions, Unicode tables and number conversion.
add_third_party(dtoa "${QUICKJS_SOURCE}" INCLUDE . SOURCES dtoa.c cutils.c)
add_third_party(libregexp "${QUICKJS_SOURCE}" INCLUDE . SOURCES libregexp.c libunicode.c)
patch_sources(libregexp "${QUICKJS_SOURCE}" libregexp.c)
target_link_libraries(libregexp PUBLIC dtoa)
target_compile_options(dtoa PRIVATE -fno-sanitize=undefined)
target_link_libraries(duktape PUBLIC libregexp)
target_compile_options(libregexp PRIVATE -fno-sanitize=undefined)

# BigInt's arithmetic.
set(tommath_functions
  mp_add mp_and mp_clamp mp_clear mp_clear_multi mp_cmp mp_cmp_mag mp_copy mp_count_bits mp_div mp_div_2d mp_div_d
  mp_exch mp_get_mag_u64 mp_grow mp_init mp_init_copy mp_init_multi mp_init_size mp_lshd mp_mod_2d mp_mul mp_mul_2d
  mp_mul_d mp_or mp_rshd mp_set_u64 mp_sub mp_xor mp_zero
  s_mp_add s_mp_balance_mul s_mp_karatsuba_mul s_mp_mul_digs s_mp_mul_digs_fast s_mp_sub)
list(TRANSFORM tommath_functions REPLACE ".+" "bn_\\0.c" OUTPUT_VARIABLE tommath_files)
add_third_party(tommath "${TOMMATH_SOURCE}" INCLUDE . SOURCES ${tommath_files})
patch_sources(tommath "${TOMMATH_SOURCE}" bn_mp_div_d.c bn_mp_mul.c)
target_compile_definitions(tommath PUBLIC MP_32BIT PRIVATE MP_FIXED_CUTOFFS MP_NO_ZERO_ON_FREE MP_LOW_MEM)
target_compile_options(tommath PRIVATE ${LOOPSCOPE_OPTIMIZE_HOT})

add_third_party(yyjson "${YYJSON_SOURCE}" INCLUDE src SOURCES src/yyjson.c)
target_compile_definitions(yyjson PUBLIC
  YYJSON_DISABLE_UTILS=1 YYJSON_DISABLE_FAST_FP_CONV=1 YYJSON_DISABLE_NON_STANDARD=1 yyjson_inline=inline)

add_third_party(md4c "${MD4C_SOURCE}" INCLUDE src SOURCES src/md4c.c)

# The hashes of Node's crypto module.
add_third_party(bearssl "${BEARSSL_SOURCE}" INCLUDE inc
  SOURCES src/hash/md5.c src/hash/sha1.c src/hash/sha2*.c src/mac/hmac.c src/codec/*32?e.c src/codec/*64be.c)
target_include_directories(bearssl PRIVATE "${BEARSSL_SOURCE}/src")
target_compile_options(bearssl PRIVATE ${LOOPSCOPE_OPTIMIZE_HOT} -fno-sanitize=alignment)
add_third_party(scrypt "${SCRYPT_SOURCE}" INCLUDE . SOURCES crypto_scrypt-nosse.c sha256.c)
target_compile_options(scrypt PRIVATE ${LOOPSCOPE_OPTIMIZE_HOT} -fno-strict-aliasing)

if(NOT EMSCRIPTEN)
  # The fast path's machine code. sljit has no releases of its own, and comes with those of PCRE2.
  fetch_source(PCRE2 VERSION 10.46
    DEBIAN pcre2 trixie 8d28d7f2c3b970c3a4bf3776bcbb5adfc923183ce74bc8df1ebaad8c1985bd07
    UPSTREAM https://github.com/PCRE2Project/pcre2/releases/download/pcre2-10.46/pcre2-10.46.tar.gz)
  set(SLJIT_SOURCE "${PCRE2_SOURCE}/deps/sljit/sljit_src")
  add_third_party(sljit "${SLJIT_SOURCE}" INCLUDE . SOURCES sljitLir.c)
  target_compile_definitions(sljit PUBLIC SLJIT_DEBUG=0 SLJIT_VERBOSE=0)
  target_compile_options(sljit PRIVATE -fno-sanitize=undefined)
  if(NOT APPLE)
    # No page is writable and executable at once. Apple's systems have their own way to that.
    target_compile_definitions(sljit PUBLIC SLJIT_WX_EXECUTABLE_ALLOCATOR=1)
  endif()

  # A SCORM package is a zip, which zlib's minizip writes.
  fetch_source(ZLIB VERSION 1.3.1
    DEBIAN zlib trixie 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb
    UPSTREAM https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz)
  add_third_party(minizip "${ZLIB_SOURCE}" INCLUDE . contrib
    SOURCES adler32.c crc32.c deflate.c trees.c zutil.c contrib/minizip/ioapi.c contrib/minizip/zip.c)
  target_compile_definitions(minizip PRIVATE NOCRYPT)

  # Both are single headers, which most systems package.
  include(FetchContent)
  FetchContent_Declare(cxxopts URL https://github.com/jarro2783/cxxopts/archive/refs/tags/v3.1.1.tar.gz
    FIND_PACKAGE_ARGS 3.1)
  FetchContent_Declare(doctest URL https://github.com/doctest/doctest/archive/refs/tags/v2.4.11.tar.gz
    FIND_PACKAGE_ARGS 2.4)
  FetchContent_MakeAvailable(cxxopts doctest)
endif()

if(LOOPSCOPE_DESKTOP)
  include(Graphics)
endif()
