#include "ui/text/imgui_font.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>
#include <string>

#include "base/text.h"
#include "ui/text/platform_text.h"

namespace loopscope::ui {
namespace {

constexpr float kBaselineInEms = 1.1F;

bool startSize(ImFontAtlas* /*atlas*/, ImFontConfig* /*source*/, ImFontBaked* baked, void* /*data*/) {
  baked->Ascent = std::round(baked->Size / kLineInEms * kBaselineInEms);
  baked->Descent = baked->Ascent - baked->Size;
  return true;
}

bool loadGlyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/,
               ImWchar codePoint, ImFontGlyph* glyph, float* advanceOnly) {
  if (codePoint < U' ') return false;
  std::string character;
  text::appendCodePoint(character, codePoint);
  const float density = source->RasterizerDensity * baked->RasterizerDensity;
  const Font font{static_cast<Face>(source->FontNo), baked->Size / kLineInEms * density};

  const float advance = std::round(measureText(character, font)) / density;
  if (advanceOnly != nullptr) {
    *advanceOnly = advance;
    return true;
  }

  const TextBitmap bitmap = renderText(character, font, opaque(0xFFFFFF));
  const ImFontAtlasRectId id = ImFontAtlasPackAddRect(atlas, bitmap.width, bitmap.height);
  if (id == ImFontAtlasRectId_Invalid) return false;
  glyph->Codepoint = codePoint;
  glyph->AdvanceX = advance;
  glyph->X0 = static_cast<float>(-bitmap.left) / density;
  glyph->Y0 = baked->Ascent - static_cast<float>(bitmap.baseline) / density;
  glyph->X1 = glyph->X0 + static_cast<float>(bitmap.width) / density;
  glyph->Y1 = glyph->Y0 + static_cast<float>(bitmap.height) / density;
  glyph->Visible = true;
  glyph->PackId = id;
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, id),
                                     bitmap.pixels.data(), ImTextureFormat_RGBA32, bitmap.width * 4);
  return true;
}

ImFontLoader makeLoader() {
  ImFontLoader loader;
  loader.Name = "platform";
  loader.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return true; };
  loader.FontBakedInit = startSize;
  loader.FontBakedLoadGlyph = loadGlyph;
  return loader;
}

}  // namespace

ImFont* addPlatformFont(Face face) {
  static const ImFontLoader loader = makeLoader();
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  if (atlas.Fonts.empty()) atlas.SetFontLoader(&loader);

  ImFontConfig source;
  source.FontLoader = &loader;
  source.FontNo = static_cast<ImU32>(face);
  source.SizePixels = kBodyFont.size * kLineInEms;
  return atlas.AddFont(&source);
}

}  // namespace loopscope::ui
