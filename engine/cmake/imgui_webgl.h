// Included ahead of ImGui's OpenGL backend in the page's viewer.
//
// The backend saves and restores the context's state around each frame. Nothing else draws in ours, and some
// of those questions make a browser wait for its GPU process, which would be most of a frame's time.
#pragma once

#include <GLES3/gl3.h>
#include <stdio.h>

inline void getIntegersWithoutWaiting(GLenum name, GLint* values) {
  switch (name) {
    case GL_SCISSOR_BOX: values[0] = values[1] = values[2] = values[3] = 0; break;
    case GL_BLEND_EQUATION_RGB:
    case GL_BLEND_EQUATION_ALPHA: *values = GL_FUNC_ADD; break;
    case GL_BLEND_SRC_RGB:
    case GL_BLEND_SRC_ALPHA:
    case GL_BLEND_DST_RGB:
    case GL_BLEND_DST_ALPHA: *values = GL_ONE; break;
    default: glGetIntegerv(name, values);
  }
}

#define glGetIntegerv getIntegersWithoutWaiting
#define glIsProgram(program) GL_TRUE

// It reads version numbers only, and WebGL 2 has one. The real function would add 8 KB to the download.
#define sscanf(text, format, version, ...) (*(version) = 300)
