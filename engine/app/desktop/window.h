// The desktop program's window and its loop of events and frames.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>

#include "app/desktop/workbench.h"
#include "ui/gl/graphics.h"

union SDL_Event;

namespace loopscope::app {

class Window {
 public:
  // Throws std::runtime_error if there is no display, or no OpenGL 3.3.
  Window(int width, int height, Settings settings);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  Screen& screen() { return workbench_->screen(); }

  // Waits for something to happen, and draws a frame if anything has changed.
  void turn();

  // Turns until the run has arrived and nothing more is to be drawn, or until the player is playing it.
  void settle();

  // Throws FileError.
  void savePicture(const std::filesystem::path& file);

  ui::Rect stageArea() const { return workbench_->stageArea(); }
  const PanePlan& panes() const { return workbench_->panes(); }
  std::size_t framesDrawn() const { return framesDrawn_; }

 private:
  void take(const SDL_Event& event);
  void drawFrame();
  void applyZoom();
  void updateTitle();

  ui::Graphics graphics_;
  std::unique_ptr<Workbench> workbench_;
  std::string title_;
  std::size_t framesDrawn_ = 0;
  unsigned lastFrameTicks_ = 0;
  unsigned lastZoomedEvent_ = 0;
  int framesOwed_;
};

}  // namespace loopscope::app
