// Reads the declarations of a painted node. hosts/browser/js/dom/style/cascade.js writes them.
#pragma once

#include <optional>
#include <string_view>

#include "ui/kit/canvas.h"

namespace loopscope::ui {

inline constexpr Point kViewport{400, 300};  // What the program is told: see js/window/viewport.js.

// What an element passes on to its content.
struct TextStyle {
  Font font{Face::Plain, 16};
  Color color = opaque(0x000000);
  Align align = Align::Left;
  float opacity = 1;
  bool isVisible = true;
  bool keepsSpaces = false;
  std::string_view decoration{};
  std::string_view listStyle{};

  float lineHeight() const { return font.size * 1.25F; }
  Color shown(Color paint) const { return paint.faded(isVisible ? opacity : 0); }
};

struct Sides {
  float top = 0;
  float right = 0;
  float bottom = 0;
  float left = 0;

  float across() const { return left + right; }
  float down() const { return top + bottom; }
};

struct Transform {
  Point shift;
  float turns = 0;
};

class PageStyle {
 public:
  PageStyle(std::string_view declarations, const TextStyle& parent);

  std::string_view operator[](std::string_view name) const;
  const TextStyle& text() const { return text_; }

  // Empty for `auto`, or whatever else is no length. Percentages are of `whole`.
  std::optional<float> length(std::string_view name, float whole) const;
  std::optional<Color> color(std::string_view name) const;
  Sides sides(std::string_view name, float whole) const;  // Of "margin" or "padding".
  float borderWidth() const;
  Transform transform(Point size) const;

 private:
  void inherit();

  std::string_view declarations_;
  TextStyle text_;
};

}  // namespace loopscope::ui
