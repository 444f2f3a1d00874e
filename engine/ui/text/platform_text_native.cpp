#include <pango/pangocairo.h>

#include <cstddef>
#include <cstring>
#include <memory>

#include "ui/text/platform_text.h"

namespace loopscope::ui {
namespace {

template <typename Type, auto Release>
using Owned = std::unique_ptr<Type, decltype([](Type* object) { Release(object); })>;

PangoLayout* makeLayout() {
  const Owned<PangoContext, g_object_unref> context(
      pango_font_map_create_context(pango_cairo_font_map_get_default()));
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_SLIGHT);
  pango_cairo_context_set_font_options(context.get(), options.get());

  PangoLayout* layout = pango_layout_new(context.get());
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  return layout;
}

PangoLayout* layOut(std::string_view text, Font font) {
  static PangoLayout* const layout = makeLayout();
  const Owned<PangoFontDescription, pango_font_description_free> description(pango_font_description_new());
  const char* family = font.isOfPage() ? "Arial,Helvetica,Liberation Sans,sans-serif" : "sans-serif";
  pango_font_description_set_family_static(description.get(), font.isCode() ? "monospace" : family);
  pango_font_description_set_weight(description.get(),
                                    font.isBold() ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(description.get(), font.size * PANGO_SCALE);
  pango_layout_set_font_description(layout, description.get());
  pango_layout_set_auto_dir(layout, font.isCode() ? FALSE : TRUE);

  const Owned<gchar, g_free> valid(
      g_utf8_make_valid(text.empty() ? "" : text.data(), static_cast<gssize>(text.size())));
  pango_layout_set_text(layout, valid.get(), -1);
  return layout;
}

// Cairo's pixels are premultiplied ARGB words.
void convertToRgba(std::vector<std::uint8_t>& pixels) {
  for (std::size_t at = 0; at < pixels.size(); at += 4) {
    std::uint32_t word = 0;
    std::memcpy(&word, &pixels[at], sizeof word);
    const std::uint32_t alpha = word >> 24U;
    if (alpha == 0) continue;
    for (unsigned channel = 0; channel < 3; ++channel) {
      pixels[at + channel] = static_cast<std::uint8_t>(((word >> (16 - 8 * channel)) & 0xFFU) * 255 / alpha);
    }
    pixels[at + 3] = static_cast<std::uint8_t>(alpha);
  }
}

}  // namespace

float measureText(std::string_view text, Font font) {
  int width = 0;
  pango_layout_get_size(layOut(text, font), &width, nullptr);
  return static_cast<float>(width) / PANGO_SCALE;
}

void paintText(std::string_view text, Font font, Color color, TextBitmap& bitmap) {
  const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
      bitmap.pixels.data(), CAIRO_FORMAT_ARGB32, bitmap.width, bitmap.height, bitmap.width * 4));
  const Owned<cairo_t, cairo_destroy> pen(cairo_create(surface.get()));
  const auto channels = color.channels();
  cairo_set_source_rgb(pen.get(), channels[0], channels[1], channels[2]);
  cairo_move_to(pen.get(), bitmap.left, bitmap.baseline);
  pango_cairo_show_layout_line(pen.get(), pango_layout_get_line_readonly(layOut(text, font), 0));
  cairo_surface_flush(surface.get());
  convertToRgba(bitmap.pixels);
}

}  // namespace loopscope::ui
