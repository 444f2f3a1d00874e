# SDL2, OpenGL, Dear ImGui and the platform's text shaping, as the target `graphics`.

add_library(graphics INTERFACE)

if(EMSCRIPTEN)
  fetch_source(SDL2 VERSION 2.32.4
    DEBIAN libsdl2 trixie d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
    UPSTREAM https://github.com/libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz)
  # SDL's own CMake takes minutes to configure under emcc, and builds much that a canvas does not need.
  set(sdl_folders . atomic cpuinfo events file joystick joystick/dummy loadso/dummy render stdlib
    thread thread/generic timer timer/unix video video/emscripten video/yuv2rgb)
  list(TRANSFORM sdl_folders REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE sdl_sources)
  add_third_party(sdl "${SDL2_SOURCE}" INCLUDE include SOURCES ${sdl_sources})
  target_compile_options(sdl PRIVATE -include "${CMAKE_CURRENT_LIST_DIR}/sdl_canvas_only.h")
else()
  find_package(PkgConfig REQUIRED)
  find_package(OpenGL REQUIRED)
  pkg_check_modules(SYSTEM_SDL REQUIRED sdl2)
  pkg_check_modules(PANGO REQUIRED pangocairo)
  # Their other compiler flags, such as -pthread, would not match the precompiled header.
  add_library(sdl INTERFACE)
  target_include_directories(sdl SYSTEM INTERFACE ${SYSTEM_SDL_INCLUDE_DIRS})
  target_link_libraries(sdl INTERFACE ${SYSTEM_SDL_LINK_LIBRARIES} OpenGL::GL ${CMAKE_DL_LIBS})
  target_include_directories(graphics SYSTEM INTERFACE ${PANGO_INCLUDE_DIRS})
  target_link_libraries(graphics INTERFACE ${PANGO_LINK_LIBRARIES})
endif()

add_third_party(imgui "${IMGUI_SOURCE}" INCLUDE . backends misc/cpp
  SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
          backends/imgui_impl_sdl2.cpp backends/imgui_impl_opengl3.cpp)
target_compile_definitions(imgui PUBLIC
  IMGUI_USE_WCHAR32 IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT
  IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS)
if(EMSCRIPTEN)
  target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_FILE_FUNCTIONS)
  include(CanvasOnly)
endif()
target_link_libraries(imgui PUBLIC sdl)
target_link_libraries(graphics INTERFACE imgui)
