// A PNG file as a texture. It needs the window's OpenGL context for as long as it lives.
#pragma once

#include <memory>
#include <string_view>

#include "ui/kit/geometry.h"

namespace loopscope::app {

class Picture {
 public:
  // Null for anything but a sound PNG of a sensible size.
  static std::unique_ptr<Picture> fromPng(std::string_view bytes);

  Picture(ui::Point size, const unsigned char* cairoPixels);
  ~Picture();
  Picture(const Picture&) = delete;
  Picture& operator=(const Picture&) = delete;

  ui::Point size() const { return size_; }
  void draw(ui::Rect area) const;

 private:
  ui::Point size_;
  unsigned texture_ = 0;
};

}  // namespace loopscope::app
