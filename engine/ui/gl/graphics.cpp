#include "ui/gl/graphics.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "ui/gl/frame.h"
#include "ui/gl/opengl.h"
#include "ui/text/imgui_font.h"

namespace loopscope::ui {

Graphics::Graphics() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  addPlatformFont(Face::Plain);
}

Graphics::~Graphics() {
  if (hasRenderer_) ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
  if (context_ != nullptr) SDL_GL_DeleteContext(context_);
  if (window_ != nullptr) SDL_DestroyWindow(window_);
}

bool Graphics::openWindow(const char* title, int width, int height, unsigned sdlFlags) {
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      kIsWebGl ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, kIsWebGl ? 0 : 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

  window_ = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                             SDL_WINDOW_OPENGL | sdlFlags);
  if (window_ == nullptr) return false;
  context_ = SDL_GL_CreateContext(window_);
  hasRenderer_ = context_ != nullptr && ImGui_ImplOpenGL3_Init(kGlslVersion);
  return hasRenderer_ && shaders_.compile();
}

bool Graphics::restore() {
  if (!hasRenderer_) return false;
  ImGui_ImplOpenGL3_DestroyDeviceObjects();  // The next frame makes them again, textures included.
  return shaders_.compile();
}

void Graphics::beginFrame() {
  if (hasRenderer_) ImGui_ImplOpenGL3_NewFrame();
  frame::begin();
  text_.beginFrame();
}

void Graphics::endFrame(Color background) {
  frame::end();
  if (!hasRenderer_) return;

  const auto [red, green, blue, alpha] = background.channels();
  glClearColor(red, green, blue, alpha);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(&frame::drawData());
}

}  // namespace loopscope::ui
