#include "ui/page/controls.h"

#include <algorithm>

#include "base/text.h"
#include "ui/kit/icons.h"
#include "ui/page/looks.h"

namespace loopscope::ui {
namespace {

using trace::BoxFlag;
using trace::BoxKind;

constexpr Color kPaper = opaque(0xFFFFFF);
constexpr Color kTrack = opaque(0xDDDDDD);
constexpr Color kEdge = opaque(0x767676);
constexpr Color kChosen = opaque(0x0068E0);
constexpr float kArrowWidth = 14;
constexpr float kLineHeight = 1.15F;

struct Pen {
  Canvas& canvas;
  Font font;
  Color ink;
  float opacity = 1;
};

// As in a real field, the end stays in view.
void drawValue(const Pen& pen, std::string_view value, Rect area, bool hasCaret) {
  while (value.size() > 1 && pen.canvas.measure(value, pen.font) > area.width) {
    std::size_t length = 0;
    text::nextCodePoint(value, length);
    value.remove_prefix(length);
  }
  const float width = pen.canvas.text(area, value, pen.font, pen.ink);
  if (hasCaret)
    pen.canvas.fill(Rect{area.x + width, area.y, 1, area.height}.centred(1, pen.font.size), pen.ink);
}

void drawLines(const Pen& pen, std::string_view value, Rect area, bool hasCaret) {
  const std::vector<std::string_view> lines = pen.canvas.wrap(value, pen.font, area.width);
  const float pitch = pen.font.size * kLineHeight;
  const auto inView = static_cast<std::size_t>(std::clamp(area.height / pitch + 0.2F, 1.0F, 1000.0F));
  const std::size_t first = hasCaret && lines.size() > inView ? lines.size() - inView : 0;
  for (std::size_t line = first; line < std::min(lines.size(), first + inView); ++line)
    drawValue(pen, lines[line], area.cutTop(pitch), hasCaret && line + 1 == lines.size());
}

void drawTick(const Pen& pen, const trace::PageBox& box, Rect area) {
  const bool isOn = box.has(BoxFlag::Checked);
  const bool isRadio = box.kind == BoxKind::Radio;
  const float radius = isRadio ? area.height / 2 : 2;
  pen.canvas.fill(area, (isOn && !isRadio ? kChosen : kPaper).faded(pen.opacity), radius);
  pen.canvas.outline(area, (isOn ? kChosen : kEdge).faded(pen.opacity), radius);
  if (isOn && isRadio) pen.canvas.disc(area.centre(), area.height * 0.3F, kChosen.faded(pen.opacity));
  if (isOn && !isRadio)
    drawIcon(pen.canvas, Icon::Check, area.centre(), area.height * 0.8F, kPaper.faded(pen.opacity));
}

void drawBar(const Pen& pen, std::string_view value, Rect area, bool hasThumb) {
  const auto share = static_cast<float>(std::clamp(text::parseNumber(value).value_or(0), 0.0, 1.0));
  const float thumb = hasThumb ? std::min(area.height, 16.0F) / 2 : 0;
  Rect track = area.centred(area.width, hasThumb ? 6 : area.height / 2);
  pen.canvas.fill(track, kTrack.faded(pen.opacity), track.height / 2);
  const Rect full = track.cutLeft(thumb + (area.width - 2 * thumb) * share);
  pen.canvas.fill(full, kChosen.faded(pen.opacity), full.height / 2);
  if (hasThumb) pen.canvas.disc({full.right(), full.centre().y}, thumb, kChosen.faded(pen.opacity));
}

}  // namespace

void drawControl(Canvas& canvas, const trace::Trace& trace, const trace::PlacedBox& placed, Rect area) {
  const trace::PageBox& box = *placed.box;
  const std::string_view value = trace.text(box.text);
  const bool isHint = box.has(BoxFlag::Placeholder);
  const bool isFocused = box.has(BoxFlag::Focused);
  const float opacity = placed.opacity * (box.has(BoxFlag::Disabled) ? 0.45F : 1);
  const Pen pen{canvas, fontOf(box), colorOf(box.ink, placed.opacity), opacity};
  Rect inner = area.inset(box.borders[3] + 3, box.borders[0] + 1);

  switch (box.kind) {
    case BoxKind::Button: canvas.text(area, value, pen.font, pen.ink, Align::Centre); break;
    case BoxKind::Image:
      canvas.outline(area, kTrack.faded(opacity));
      canvas.text(area, value, pen.font, kEdge.faded(opacity), Align::Centre);
      break;
    case BoxKind::Field:
      if (isHint) canvas.text(inner, value, pen.font, kEdge.faded(opacity));
      drawValue(pen, isHint ? "" : value, inner, isFocused);
      break;
    case BoxKind::TextArea:
      if (isHint) drawLines({canvas, pen.font, kEdge.faded(opacity)}, value, inner, false);
      drawLines(pen, isHint ? "" : value, inner, isFocused);
      break;
    case BoxKind::List:
      drawIcon(canvas, Icon::Down, inner.cutRight(kArrowWidth - 4).centre(), 9, pen.ink);
      canvas.text(inner, value, pen.font, pen.ink);
      break;
    case BoxKind::Checkbox:
    case BoxKind::Radio: drawTick(pen, box, area); break;
    case BoxKind::Slider:
    case BoxKind::Bar: drawBar(pen, value, area, box.kind == BoxKind::Slider); break;
    default: break;
  }
}

}  // namespace loopscope::ui
