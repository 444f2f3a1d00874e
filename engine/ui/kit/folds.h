// A count that stands for what has no room. Using it gives its panel the stage, and then turns its pages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "ui/kit/view.h"

namespace loopscope::ui {

// The part of a list that is shown.
struct Fold {
  std::uint64_t list = 0;  // Tells the lists of one panel apart.
  std::size_t first = 0;
  std::size_t shown = 0;
  std::size_t count = 0;

  bool hidesAny() const { return shown < count; }
};

class Folds {
 public:
  // Where the list's present page begins. Only a panel that fills the stage has pages.
  std::size_t firstOf(const Scene& scene, std::uint64_t list, std::size_t count) const;
  void open(const Scene& scene, const Fold& fold);
  void closeAll() { *this = {}; }

  std::optional<Panel> openedPanel() const { return panel_; }
  bool isLatest(std::uint64_t list) const { return latest_ == list; }

 private:
  std::optional<Panel> panel_;
  std::optional<std::uint64_t> latest_;
  std::map<std::uint64_t, std::size_t> firsts_;
};

// What its chip takes, at the most, however many of `count` are shown.
float foldWidth(Scene& scene, std::size_t count);

// `words` replace the bare count, in a chip that is wide enough for them.
void drawFold(Scene& scene, Rect area, const Fold& fold, const std::string& words = {},
              Hue hue = Hue::Neutral);

// "1,000", or empty for none.
std::string countBadge(std::size_t count);

}  // namespace loopscope::ui
