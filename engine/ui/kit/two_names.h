// A name in the reader's language with the English one, which is what articles in any language write.
// It fits the two into the room that the one would have, so no layout depends on it.
#pragma once

#include <string>
#include <string_view>

#include "ui/kit/view.h"

namespace loopscope::ui {

class TwoNames {
 public:
  static constexpr float kLeastStackedHeight = 20;
  static constexpr float kLeastSize = 8;

  TwoNames(Scene& scene, std::string_view key, Font font);

  // Where there is one name, each is that name's width.
  float ownWidth() const { return ownWidth_; }
  float stackedWidth() const;
  float lineWidth() const;

  // For a label that takes plain text.
  std::string joined() const;

  // On one line if they fit, or else the English below. Where neither fits, the reader's own is alone.
  void draw(Rect area, Color ownInk, Color englishInk, Align align = Align::Left) const;

 private:
  float englishWidth(float size) const;

  Scene* scene_;
  std::string own_;
  std::string english_;
  Font font_;
  float ownWidth_;
};

}  // namespace loopscope::ui
