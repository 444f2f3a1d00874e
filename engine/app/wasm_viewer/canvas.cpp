// Each viewer's canvas: its size and input, and the one WebGL context that all of a page draw with.
#include <SDL.h>
#include <emscripten/html5.h>
#include <imgui.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "app/wasm_viewer/exports.h"
#include "app/wasm_viewer/viewer.h"
#include "ui/gl/graphics.h"

using namespace loopscope;

// SDL looks for "#canvas" in the document. Ours is not in it.
// clang-format off
EM_JS_DEPS(viewerGraphics, "$specialHTMLTargets");
EM_JS(void, adoptModuleCanvas, (), { specialHTMLTargets["#canvas"] = Module["canvas"]; });
// clang-format on

namespace {

constexpr const char* kCanvas = "#canvas";
constexpr float kLongestFrameMs = 50;  // So that a card's flight is seen even after a pause.

std::unique_ptr<ui::Graphics>& sharedGraphics() {
  static std::unique_ptr<ui::Graphics> graphics;
  return graphics;
}

// It never shrinks: viewers of different sizes take turns, and each resize costs a new buffer.
void growCanvas(int width, int height) {
  int oldWidth = 0;
  int oldHeight = 0;
  emscripten_get_canvas_element_size(kCanvas, &oldWidth, &oldHeight);
  if (width <= oldWidth && height <= oldHeight) return;
  emscripten_set_canvas_element_size(kCanvas, std::max(width, oldWidth), std::max(height, oldHeight));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
bool viewer_start_graphics() {
  if (sharedGraphics()) return sharedGraphics()->restore();

  adoptModuleCanvas();
  auto graphics = std::make_unique<ui::Graphics>();
  const bool isOpen = graphics->openWindow(nullptr, 1, 1, 0);
  if (isOpen) sharedGraphics() = std::move(graphics);
  return isOpen;
}

bool viewer_draw(Viewer* viewer, int pixelWidth, int pixelHeight, float pixelRatio) {
  if (!sharedGraphics() || pixelWidth <= 0 || pixelHeight <= 0) return false;
  ui::Graphics& graphics = *sharedGraphics();
  growCanvas(pixelWidth, pixelHeight);

  const ImVec2 size{static_cast<float>(pixelWidth), static_cast<float>(pixelHeight)};
  ImGui::GetIO().DisplaySize = size;
  graphics.beginFrame();
  viewer->stage.draw(graphics, {0, 0, size.x / pixelRatio, size.y / pixelRatio}, pixelRatio,
                     std::min(std::exchange(viewer->elapsedMs, 0), kLongestFrameMs));
  graphics.endFrame(viewer->stage.theme().background);
  return viewer->stage.needs().anotherFrame;
}

void viewer_pointer(Viewer* viewer, float x, float y, bool isDown, bool isTouch) {
  viewer->stage.point({x, y}, isDown, isTouch);
}

bool viewer_wheel(Viewer* viewer, float deltaX, float deltaY, bool zoom) {
  return viewer->stage.scroll({deltaX, deltaY}, zoom);
}

bool viewer_key(Viewer* viewer, const char* key) {
  return viewer->stage.press(key);
}
// NOLINTEND(readability-identifier-naming)
