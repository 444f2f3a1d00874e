#include "ui/gl/shaders.h"

#include <imgui.h>

#include <cstdio>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include "base/embedded.h"
#include "base/text.h"
#include "ui/gl/frame.h"
#include "ui/gl/opengl.h"

namespace loopscope::ui {
namespace {

constexpr std::array<std::pair<const char*, Shape::Vec4 Shape::*>, 7> kUniforms{{
    {"bounds", &Shape::bounds},
    {"shape", &Shape::shape},
    {"style", &Shape::style},
    {"extra", &Shape::extra},
    {"fill", &Shape::fill},
    {"stroke", &Shape::stroke},
    {"accent", &Shape::accent},
}};

// In the order of ShapeKind.
constexpr std::array<std::pair<const char*, const char*>, 3> kSources{{
    {"shaders/quad.vert", "shaders/card.frag"},
    {"shaders/quad.vert", "shaders/ring.frag"},
    {"shaders/flow.vert", "shaders/flow.frag"},
}};

void attach(GLuint program, GLenum stage, std::string_view file) {
  const std::string source = text::concat(kGlslVersion, "\nprecision highp float;\n", embedded::file(file));
  const char* characters = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &characters, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

bool link(GLuint program, const char* name) {
  glLinkProgram(program);
  GLint isLinked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
  if (isLinked != 0) return true;

  std::array<char, 512> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  std::fprintf(stderr, "%s: %s\n", name, log.data());
  return false;
}

// ImGui's backend leaves a callback to clip itself.
void clipTo(const ImVec4& area, ImVec2 scale, float viewportHeight) {
  glScissor(static_cast<GLint>(area.x * scale.x), static_cast<GLint>(viewportHeight - area.w * scale.y),
            static_cast<GLsizei>((area.z - area.x) * scale.x),
            static_cast<GLsizei>((area.w - area.y) * scale.y));
}

}  // namespace

bool Shaders::compile() {
  for (std::size_t kind = 0; kind < programs_.size(); ++kind) {
    Program& program = programs_[kind];
    program.id = glCreateProgram();
    attach(program.id, GL_VERTEX_SHADER, kSources[kind].first);
    attach(program.id, GL_FRAGMENT_SHADER, kSources[kind].second);
    if (!link(program.id, kSources[kind].second)) return false;

    program.viewport = glGetUniformLocation(program.id, "viewport");
    for (std::size_t i = 0; i < kUniformCount; ++i) {
      program.uniforms[i] = glGetUniformLocation(program.id, kUniforms[i].first);
    }
  }
  return true;
}

void Shaders::add(ImDrawList& list, const Shape& shape) {
  Call call{this, shape};
  list.AddCallback(run, &call, sizeof call);
}

void Shaders::run(const ImDrawList* /*list*/, const ImDrawCmd* command) {
  Call call{};
  std::memcpy(&call, command->UserCallbackData, sizeof call);  // ImGui's copy may be unaligned.
  const Program& program = call.shaders->programs_[static_cast<std::size_t>(call.shape.kind)];
  const ImDrawData& drawn = frame::drawData();
  const ImVec2 viewport = drawn.DisplaySize * drawn.FramebufferScale;

  GLint imguiProgram = 0;
  glGetIntegerv(GL_CURRENT_PROGRAM, &imguiProgram);
  glUseProgram(program.id);
  glUniform2f(program.viewport, viewport.x, viewport.y);
  for (std::size_t i = 0; i < kUniformCount; ++i) {
    if (program.uniforms[i] >= 0)
      glUniform4fv(program.uniforms[i], 1, (call.shape.*kUniforms[i].second).data());
  }
  clipTo(command->ClipRect, drawn.FramebufferScale, viewport.y);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, call.shape.kind == ShapeKind::Flow ? 2 * (kFlowSegments + 1) : 4);
  glUseProgram(static_cast<GLuint>(imguiProgram));
}

}  // namespace loopscope::ui
