# The page's viewer takes a WebGL context from SDL and fills one draw list with ImGui (ui/gl/frame.h). Its input
# comes from the element, and its glyphs from the browser. The linker drops most of what it never calls, and the
# patches take out what the libraries' own start-up code would keep.

patch_sources(imgui "${IMGUI_SOURCE}" imgui.cpp imgui_draw.cpp)
set_source_files_properties("${IMGUI_SOURCE}/backends/imgui_impl_opengl3.cpp" PROPERTIES
  COMPILE_OPTIONS "-include;${CMAKE_CURRENT_LIST_DIR}/imgui_webgl.h")
target_compile_options(imgui PRIVATE -fignore-exceptions)

patch_sources(sdl "${SDL2_SOURCE}"
  src/video/emscripten/SDL_emscriptenopengles.c src/video/emscripten/SDL_emscriptenvideo.c)
target_link_options(sdl INTERFACE -sGL_ENABLE_GET_PROC_ADDRESS=0)
