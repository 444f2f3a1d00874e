// The one ImGui context and SDL window of a process, with what all stages share: shaders and drawn text.
#pragma once

#include "ui/gl/shaders.h"
#include "ui/kit/theme.h"
#include "ui/text/text_cache.h"

struct SDL_Window;

namespace loopscope::ui {

class Graphics {
 public:
  // Frames can be built at once. Only showing them needs a window.
  Graphics();
  ~Graphics();
  Graphics(const Graphics&) = delete;
  Graphics& operator=(const Graphics&) = delete;

  // False if there is no OpenGL 3.3 or WebGL 2; SDL_GetError() then says why. The title may be null.
  bool openWindow(const char* title, int width, int height, unsigned sdlFlags);

  // Makes again all that a lost context held.
  bool restore();

  SDL_Window* window() const { return window_; }
  void* context() const { return context_; }
  Shaders& shaders() { return shaders_; }
  TextCache& text() { return text_; }

  // Starts a frame that fills ImGui's DisplaySize, which the caller has set.
  void beginFrame();
  void endFrame(Color background);

 private:
  Shaders shaders_;
  TextCache text_;
  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
  bool hasRenderer_ = false;
};

}  // namespace loopscope::ui
