// The theme's colours, for the parts of the screen that the page draws itself.
#include "app/wasm_viewer/exports.h"
#include "app/wasm_viewer/viewer.h"
#include "base/json.h"
#include "ui/kit/theme.h"

using namespace loopscope;

// The page makes a CSS custom property of each.
// NOLINTNEXTLINE(readability-identifier-naming): this is the name that JavaScript sees.
const char* viewer_colors(bool isDark) {
  const ui::Theme& theme = isDark ? ui::kDarkTheme : ui::kLightTheme;
  json::Writer out;
  out.beginObject().field("background", theme.background.rgb).field("panel", theme.panel.rgb);
  out.field("sunken", theme.sunken.rgb).field("border", theme.border.rgb);
  out.field("text", theme.text.rgb).field("muted", theme.muted.rgb);
  out.field("accent", theme.accent.rgb).field("on-accent", theme.onAccent.rgb);
  out.field("highlight", theme.highlight.rgb);

  const auto swatch = [&](const std::string& name, ui::Hue hue) {
    out.field(name, theme[hue].ink.rgb).field(name + "-fill", theme[hue].fill.rgb);
  };
  swatch("info", ui::Hue::Task);
  swatch("good", ui::Hue::Render);
  swatch("caution", ui::Hue::Timer);
  swatch("danger", ui::Hue::Danger);
  swatch("keyword", ui::Hue::Microtask);
  return app::reply(out.endObject().text());
}
