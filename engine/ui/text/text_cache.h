// Whole runs of text, shaped by the platform and kept in ImGui's atlas. Glyph by glyph, Persian would come
// out unjoined and backwards, and joined emoji would fall apart.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "ui/kit/theme.h"

namespace loopscope::ui {

// Fonts are sized in device pixels.
class TextCache {
 public:
  struct Run {
    int atlasRect = -1;
    int left = 0;
    int baseline = 0;
    std::size_t area = 0;
    std::uint64_t lastUsed = 0;
  };

  // The colour is part of the bitmap, so that emoji keep their own.
  const Run& run(std::string_view text, Font font, Color color);
  float width(std::string_view text, Font font);

  // Once over budget, forgets what the last frame did not use.
  void beginFrame();

  static constexpr std::size_t kPixelBudget = 2'000'000;

 private:
  const std::string& keyOf(std::string_view text, Font font, Color color);

  std::unordered_map<std::string, Run> runs_;
  std::unordered_map<std::string, float> widths_;
  std::string key_;  // Reused, so that a look-up allocates nothing.
  std::size_t pixelsHeld_ = 0;
  std::uint64_t frame_ = 0;
};

}  // namespace loopscope::ui
