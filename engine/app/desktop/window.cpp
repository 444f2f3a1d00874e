#include "app/desktop/window.h"

#include <SDL.h>
#include <cairo.h>
#include <imgui.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <stdexcept>
#include <utility>
#include <vector>

#include "app/files/program_files.h"
#include "base/text.h"
#include "model/memory_store.h"
#include "ui/gl/opengl.h"

namespace loopscope::app {
namespace {

constexpr ImVec2 kLeastSize{640, 440};
constexpr float kProjectorZoom = 1.35F;

// ImGui lays out from what the frame before has measured, so a change takes a few frames to come to rest.
constexpr int kFramesToRest = 3;

// For displays that do not hold a frame back until it is shown.
constexpr unsigned kShortestFrameMs = 8;

void wakeLoop() {
  SDL_Event event{.type = SDL_USEREVENT};
  SDL_PushEvent(&event);
}

// ImGui's backend also polls the pointer, and lets that override the events. On X11 the answer is stale after
// the pointer has jumped, as on a remote desktop, so a click would land where the pointer was before.
void beginInputFrame() {
  ImVector<ImGuiInputEvent>& events = ImGui::GetCurrentContext()->InputEventsQueue;
  const int sent = events.Size;
  ImGui_ImplSDL2_NewFrame();
  const auto isPolled = [](const ImGuiInputEvent& event) {
    return event.Type == ImGuiInputEventType_MousePos && event.MousePos.PosX != -FLT_MAX;
  };
  events.shrink(
      static_cast<int>(std::remove_if(events.begin() + sent, events.end(), isPolled) - events.begin()));
}

// A shortcut needs a frame before the next event, or ImGui might see its Ctrl already released.
bool isShortcut(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN && event.key.repeat == 0 && (event.key.keysym.mod & KMOD_CTRL) != 0;
}

// Cairo's rows run from the top, and OpenGL's from the bottom.
void writeFrame(SDL_Window* window, const std::filesystem::path& file) {
  int width = 0;
  int height = 0;
  SDL_GL_GetDrawableSize(window, &width, &height);
  const auto stride = static_cast<std::size_t>(width) * 4;
  std::vector<unsigned char> pixels(stride * static_cast<std::size_t>(height));
  glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels.data());
  for (unsigned char *top = pixels.data(), *bottom = top + pixels.size() - stride; top < bottom;
       top += stride, bottom -= stride) {
    std::swap_ranges(top, top + stride, bottom);
  }

  std::string png;
  const auto append = [](void* bytes, const unsigned char* more, unsigned count) {
    static_cast<std::string*>(bytes)->append(more, more + count);
    return CAIRO_STATUS_SUCCESS;
  };
  cairo_surface_t* surface =
      cairo_image_surface_create_for_data(pixels.data(), CAIRO_FORMAT_RGB24, width, height, width * 4);
  cairo_surface_write_to_png_stream(surface, append, &png);
  cairo_surface_destroy(surface);
  writeText(file, png);
}

}  // namespace

Window::Window(int width, int height, Settings settings) : framesOwed_(kFramesToRest) {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  if (!graphics_.openWindow("loopscope", width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)) {
    throw std::runtime_error(text::concat("cannot open a window with OpenGL 3.3: ", SDL_GetError()));
  }
  SDL_SetWindowMinimumSize(graphics_.window(), static_cast<int>(kLeastSize.x),
                           static_cast<int>(kLeastSize.y));
  SDL_GL_SetSwapInterval(1);
  ImGui_ImplSDL2_InitForOpenGL(graphics_.window(), graphics_.context());
  workbench_ = std::make_unique<Workbench>(graphics_, std::move(settings), wakeLoop);
}

Window::~Window() {
  workbench_.reset();
  ImGui_ImplSDL2_Shutdown();
}

void Window::take(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
  framesOwed_ = kFramesToRest;
  if (event.type == SDL_QUIT) screen().commands.quit();
  if (event.type == SDL_DROPFILE) screen().commands.open(event.drop.file);
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
}

void Window::turn() {
  const bool isDue = framesOwed_ > 0;
  SDL_Event event;
  bool hasEvent = SDL_WaitEventTimeout(&event, isDue ? 0 : workbench_->millisecondsUntilUpdate()) != 0;
  for (; hasEvent; hasEvent = !isShortcut(event) && SDL_PollEvent(&event) != 0) take(event);
  if (workbench_->update()) framesOwed_ = kFramesToRest;
  if (framesOwed_ == 0) return;

  SDL_Delay(kShortestFrameMs - std::min(kShortestFrameMs, SDL_GetTicks() - lastFrameTicks_));
  lastFrameTicks_ = SDL_GetTicks();
  drawFrame();
  SDL_GL_SwapWindow(graphics_.window());
  updateTitle();
  if (const auto file = screen().commands.takePictureFile())
    screen().files.attempt([&] { savePicture(*file); });

  // ImGui takes quick input one event at a time. Held keys repeat by the events that SDL sends for them.
  const bool hasInputLeft = !ImGui::GetCurrentContext()->InputEventsQueue.empty();
  framesOwed_ = workbench_->isMoving() || hasInputLeft ? kFramesToRest : framesOwed_ - 1;
}

void Window::settle() {
  model::Application& application = screen().application;
  const auto isWaiting = [&] {
    return application.session().isAwaited() || application.prediction().isWaiting() ||
           application.checks().isRunning() || application.practice().isWaiting() ||
           application.orders().isSearching() || application.memory().isWaiting();
  };
  framesOwed_ = kFramesToRest;
  const std::size_t rested = framesDrawn_ + 4 * kFramesToRest;
  while (isWaiting() || (framesOwed_ > 0 && !(application.player().isPlaying() && framesDrawn_ > rested)))
    turn();
}

void Window::drawFrame() {
  beginInputFrame();
  applyZoom();
  graphics_.beginFrame();
  workbench_->draw();
  graphics_.endFrame(screen().theme().background);
  ++framesDrawn_;
}

// For the projector, ImGui is told of a smaller window with larger pixels, and everything in it grows alike.
void Window::applyZoom() {
  ImGuiIO& io = ImGui::GetIO();
  const ImVec2 room = io.DisplaySize / kLeastSize;
  const float zoom =
      screen().settings.isProjector ? std::clamp(std::min(room.x, room.y), 1.0F, kProjectorZoom) : 1;
  io.DisplaySize /= zoom;
  io.DisplayFramebufferScale *= zoom;
  for (ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsQueue) {
    if (event.EventId <= lastZoomedEvent_) continue;
    lastZoomedEvent_ = event.EventId;
    if (event.Type != ImGuiInputEventType_MousePos || event.MousePos.PosX == -FLT_MAX) continue;
    event.MousePos.PosX /= zoom;
    event.MousePos.PosY /= zoom;
  }
}

void Window::updateTitle() {
  const Workspace& workspace = screen().workspace();
  const std::string title = text::concat(workspace.isEdited() ? "*" : "", titleOf(workspace), " - loopscope");
  if (std::exchange(title_, title) != title) SDL_SetWindowTitle(graphics_.window(), title.c_str());
}

void Window::savePicture(const std::filesystem::path& file) {
  // What the pointer happens to rest on is no part of the picture.
  ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  drawFrame();
  writeFrame(graphics_.window(), file);
}

}  // namespace loopscope::app
