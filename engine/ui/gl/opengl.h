// OpenGL ES 3 (WebGL 2) on the web, and OpenGL 3.3 on the desktop. We use only what both have.
#pragma once

#if defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>
#elif defined(__APPLE__)
#include <OpenGL/gl3.h>
#else
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#endif

namespace loopscope::ui {

#ifdef __EMSCRIPTEN__
inline constexpr bool kIsWebGl = true;
#else
inline constexpr bool kIsWebGl = false;
#endif

inline constexpr const char* kGlslVersion = kIsWebGl ? "#version 300 es" : "#version 330 core";

}  // namespace loopscope::ui
