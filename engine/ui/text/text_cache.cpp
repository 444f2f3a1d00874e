#include "ui/text/text_cache.h"

#include <imgui.h>

#include <array>
#include <cstring>

#include "ui/text/platform_text.h"

namespace loopscope::ui {
namespace {

constexpr std::size_t kMostWidths = 8000;

int addToAtlas(const TextBitmap& bitmap) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect place;
  const ImFontAtlasRectId id = atlas.AddCustomRect(bitmap.width, bitmap.height, &place);
  if (id == ImFontAtlasRectId_Invalid) return id;

  const auto rowBytes = static_cast<std::size_t>(bitmap.width) * 4;
  for (int row = 0; row < bitmap.height; ++row) {
    std::memcpy(atlas.TexData->GetPixelsAt(place.x, place.y + row),
                &bitmap.pixels[static_cast<std::size_t>(row) * rowBytes], rowBytes);
  }
  return id;
}

}  // namespace

const std::string& TextCache::keyOf(std::string_view text, Font font, Color color) {
  const std::array<std::uint32_t, 3> style{static_cast<std::uint32_t>(font.face),
                                           static_cast<std::uint32_t>(font.size * 64), color.rgb};
  key_.resize(sizeof style);
  std::memcpy(key_.data(), style.data(), sizeof style);
  return key_.append(text);
}

const TextCache::Run& TextCache::run(std::string_view text, Font font, Color color) {
  const auto [entry, isNew] = runs_.try_emplace(keyOf(text, font, color));
  Run& run = entry->second;
  if (isNew) {
    const TextBitmap bitmap = renderText(text, font, color);
    run = {addToAtlas(bitmap), bitmap.left, bitmap.baseline, bitmap.pixels.size() / 4};
    pixelsHeld_ += run.area;
  }
  run.lastUsed = frame_;
  return run;
}

float TextCache::width(std::string_view text, Font font) {
  const auto [entry, isNew] = widths_.try_emplace(keyOf(text, font, {}));
  if (isNew) entry->second = measureText(text, font);
  return entry->second;
}

void TextCache::beginFrame() {
  if (widths_.size() > kMostWidths) widths_.clear();
  if (pixelsHeld_ > kPixelBudget) {
    std::erase_if(runs_, [this](const auto& entry) {
      const Run& run = entry.second;
      if (run.lastUsed == frame_) return false;
      if (run.atlasRect != ImFontAtlasRectId_Invalid) ImGui::GetIO().Fonts->RemoveCustomRect(run.atlasRect);
      pixelsHeld_ -= run.area;
      return true;
    });
  }
  ++frame_;
}

}  // namespace loopscope::ui
