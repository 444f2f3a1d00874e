# The page's viewer takes a WebGL context from SDL and draws one bare window with ImGui. Its input comes from
# the element, and its glyphs from the browser. Both libraries reach their widgets, event handling and
# rasterisers from their start-up and frame code, so the linker cannot drop those unless the ways in are shut.

# leave_out(TARGET FILE NAME[=RESULT]...): compiles a copy of FILE in which those functions return at once.
function(leave_out target file)
  file(READ "${file}" text)
  foreach(function IN LISTS ARGN)
    string(REGEX MATCH "^([^=]+)=?(.*)" parts "${function}")
    set(name "${CMAKE_MATCH_1}")
    set(result "${CMAKE_MATCH_2}")
    set(opening "\n[A-Za-z][^\n(]*[ *]${name}\\([^;{}]*\\)\r?\n{")
    if(NOT text MATCHES "${opening}")
      message(FATAL_ERROR "${file} does not define ${name}")
    endif()
    string(REGEX REPLACE "${opening}" "\\0 return ${result};" text "${text}")
  endforeach()

  cmake_path(GET file FILENAME name)
  cmake_path(GET file PARENT_PATH folder)
  set(copy "${PROJECT_BINARY_DIR}/canvas-only/${name}")
  file(WRITE "${copy}.new" "${text}")
  file(COPY_FILE "${copy}.new" "${copy}" ONLY_IF_DIFFERENT)
  target_sources(${target} PRIVATE "${copy}")
  set_source_files_properties("${copy}" PROPERTIES INCLUDE_DIRECTORIES "${folder}")
  set_source_files_properties("${file}" PROPERTIES HEADER_FILE_ONLY ON)
endfunction()

leave_out(imgui "${IMGUI_SOURCE}/imgui.cpp"
  ImGui::AddSettingsHandler ImGui::UpdateSettings
  ImGui::ErrorRecoveryTryToRecoverState ImGui::ErrorRecoveryTryToRecoverWindowState
  ImGui::NavUpdate ImGui::NavEndFrame ImGui::NavInitWindow
  ImGui::UpdateInputEvents ImGui::UpdateKeyboardInputs ImGui::UpdateMouseInputs ImGui::UpdateMouseWheel
  ImGui::UpdateHoveredWindowAndCaptureFlags ImGui::UpdateMouseMovingWindowNewFrame
  ImGui::UpdateMouseMovingWindowEndFrame ImGui::UpdateWindowManualResize=0 ImGui::SetTooltipV
  ImGui::RenderWindowDecorations ImGui::RenderWindowTitleBarContents ImGui::RenderDimmedBackgrounds
  ImGui::RenderMouseCursor)
leave_out(imgui "${IMGUI_SOURCE}/imgui_draw.cpp" ImFontAtlasGetFontLoaderForStbTruetype=nullptr)

set_source_files_properties("${IMGUI_SOURCE}/backends/imgui_impl_opengl3.cpp" PROPERTIES
  COMPILE_OPTIONS "-include;${CMAKE_CURRENT_LIST_DIR}/imgui_webgl.h")
target_compile_options(imgui PRIVATE -fignore-exceptions)

set(sdl "${SDL2_SOURCE}/src")
leave_out(sdl "${sdl}/events/SDL_events.c" SDL_PushEvent=0)
leave_out(sdl "${sdl}/events/SDL_keyboard.c" SDL_KeyboardInit=0 SDL_SetKeyboardFocus)
leave_out(sdl "${sdl}/events/SDL_mouse.c" SDL_MousePreInit=0 SDL_MousePostInit SDL_MouseQuit SDL_SetMouseFocus)
leave_out(sdl "${sdl}/events/SDL_touch.c" SDL_TouchQuit)
leave_out(sdl "${sdl}/video/SDL_video.c" SDL_UpdateFullscreenMode=0 SDL_SetWindowIcon SDL_DestroyWindow
  SDL_VideoQuit SDL_GL_GetProcAddress=NULL)
leave_out(sdl "${sdl}/video/emscripten/SDL_emscriptenevents.c" Emscripten_RegisterEventHandlers
  Emscripten_UnregisterEventHandlers)
leave_out(sdl "${sdl}/video/emscripten/SDL_emscriptenframebuffer.c" Emscripten_CreateWindowFramebuffer=-1
  Emscripten_UpdateWindowFramebuffer=-1 Emscripten_DestroyWindowFramebuffer)
leave_out(sdl "${sdl}/video/emscripten/SDL_emscriptenmouse.c" Emscripten_InitMouse)
leave_out(sdl "${sdl}/video/emscripten/SDL_emscriptenvideo.c" Emscripten_SetWindowFullscreen
  Emscripten_SetWindowTitle)

# Looking OpenGL's functions up by name would keep the JavaScript of every one of them.
file(CONFIGURE OUTPUT canvas-only/no_lookup.c CONTENT "void* eglGetProcAddress(const char* name) { return 0; }\n")
target_sources(sdl PRIVATE "${PROJECT_BINARY_DIR}/canvas-only/no_lookup.c")
target_link_options(sdl INTERFACE -sGL_ENABLE_GET_PROC_ADDRESS=0)
