#include <emscripten.h>

#include "ui/text/platform_text.h"

// clang-format off
EM_JS_DEPS(platformText, "$UTF8ToString");

// Takes up a text, at least this much canvas to draw it on, and a font. Returns the text's width.
EM_JS(float, prepareText, (const char* bytes, int size, float em, bool isCode, bool isOfPage, bool isBold, int width, int height), {
  const pen = Module.pen ||= new OffscreenCanvas(512, 64).getContext("2d", {willReadFrequently: true});
  if (pen.canvas.width < width) pen.canvas.width = width;
  if (pen.canvas.height < height) pen.canvas.height = height;
  const family = isCode ? "ui-monospace, SFMono-Regular, Menlo, Consolas, monospace"
      : isOfPage ? "Arial, Helvetica, Liberation Sans, sans-serif" : "system-ui, sans-serif";
  Module.penText = size ? UTF8ToString(bytes, size) : "";
  pen.font = (isBold ? "600 " : "") + em + "px " + family;
  pen.textAlign = "left";
  pen.direction = !isCode && /^\\P{L}*[\\p{sc=Arabic}\\p{sc=Hebrew}]/u.test(Module.penText) ? "rtl" : "ltr";
  return pen.measureText(Module.penText).width;
});

EM_JS(void, paintPreparedText, (unsigned rgb, int left, int baseline, int width, int height, void* pixels), {
  const pen = Module.pen;
  pen.clearRect(0, 0, width, height);
  pen.fillStyle = "#" + rgb.toString(16).padStart(6, "0");
  pen.fillText(Module.penText, left, baseline);
  HEAPU8.set(pen.getImageData(0, 0, width, height).data, pixels);
});
// clang-format on

namespace loopscope::ui {
namespace {

float prepare(std::string_view text, Font font, int width, int height) {
  return prepareText(text.data(), static_cast<int>(text.size()), font.size, font.isCode(), font.isOfPage(),
                     font.isBold(), width, height);
}

}  // namespace

float measureText(std::string_view text, Font font) {
  return prepare(text, font, 0, 0);
}

void paintText(std::string_view text, Font font, Color color, TextBitmap& bitmap) {
  prepare(text, font, bitmap.width, bitmap.height);
  paintPreparedText(color.rgb, bitmap.left, bitmap.baseline, bitmap.width, bitmap.height,
                    bitmap.pixels.data());
}

}  // namespace loopscope::ui
