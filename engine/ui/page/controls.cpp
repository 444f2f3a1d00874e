#include "ui/page/controls.h"

#include <algorithm>

#include "base/text.h"
#include "ui/kit/icons.h"

namespace loopscope::ui {
namespace {

// The page is the program's own, so it has a browser's colours and not the theme's.
constexpr Color kFace = opaque(0xEFEFEF);
constexpr Color kEdge = opaque(0x767676);
constexpr Color kChosen = opaque(0x0068E0);

constexpr float kFieldWidth = 150;
constexpr float kArrowWidth = 18;

void drawValue(Canvas& canvas, std::string_view value, Rect area, const TextStyle& style, bool hasCaret) {
  // As in a real field, the end stays in view.
  while (value.size() > 1 && canvas.measure(value, style.font) > area.width) {
    std::size_t length = 0;
    text::nextCodePoint(value, length);
    value.remove_prefix(length);
  }
  const float width = canvas.text(area, value, style.font, style.shown(style.color));
  if (hasCaret) canvas.fill({area.x + width, area.y + 2, 1, area.height - 4}, style.shown(style.color));
}

}  // namespace

std::optional<FormControl> controlOf(const trace::Trace& trace, const trace::PageNode& node) {
  const std::string_view tag = trace.text(node.tag);
  const std::string_view type = trace.text(node.type);
  if (tag == "button" || type == "button" || type == "submit" || type == "reset") return FormControl::Button;
  if (tag == "progress" || tag == "meter" || type == "range") return FormControl::Bar;
  if (type == "checkbox") return FormControl::Checkbox;
  if (type == "radio") return FormControl::Radio;
  if (tag == "input") return FormControl::Field;
  if (tag == "textarea") return FormControl::TextArea;
  if (tag == "select") return FormControl::List;
  if (tag == "img" || tag == "canvas" || tag == "video") return FormControl::Image;
  return std::nullopt;
}

bool hasContent(const trace::Trace& trace, const trace::PageNode& node) {
  return trace.text(node.tag) == "button";
}

Sides paddingOf(FormControl control) {
  if (control == FormControl::Button) return {3, 9, 3, 9};
  const bool isTick = control == FormControl::Checkbox || control == FormControl::Radio;
  return isTick || control == FormControl::Bar ? Sides{} : Sides{2, 4, 2, 4};
}

Point sizeOf(FormControl control, float textWidth, const TextStyle& style) {
  switch (control) {
    case FormControl::Button: return {textWidth, style.lineHeight()};
    case FormControl::Field: return {kFieldWidth, style.lineHeight()};
    case FormControl::TextArea: return {kFieldWidth, 2 * style.lineHeight()};
    case FormControl::List: return {textWidth + kArrowWidth, style.lineHeight()};
    case FormControl::Bar: return {kFieldWidth, 8};
    case FormControl::Image: return {std::max(textWidth, 32.0F), 32};
    default: return {14, 14};
  }
}

BoxStyle lookOf(const PageStyle& style, std::optional<FormControl> control) {
  BoxStyle look{.border = style.text().color, .radius = 0, .borderWidth = style.borderWidth()};
  if (control) {
    const bool isRaised =
        control == FormControl::Button || control == FormControl::Bar || control == FormControl::Image;
    look.fill = isRaised ? kFace : opaque(0xFFFFFF);
    look.border = kEdge;
    look.radius = control == FormControl::Radio ? 8 : 3;
    if (style["border-style"].empty()) look.borderWidth = 1;
  }
  look.fill = style.color("background-color").value_or(look.fill);
  look.border = style.color("border-color").value_or(look.border);
  look.isDashed = style["border-style"] == "dashed" || style["border-style"] == "dotted";
  return look;
}

void drawControl(Canvas& canvas, const trace::Trace& trace, const trace::PageNode& node, Rect area,
                 const TextStyle& style) {
  const std::optional<FormControl> control = controlOf(trace, node);
  if (!control) return;
  const std::string_view value = trace.text(node.text);
  const bool isHint = node.has(trace::PageFlag::Placeholder);
  const bool isFocused = node.has(trace::PageFlag::Focused);
  const Color ink = style.shown(isHint ? kEdge : style.color);
  Rect inner = area.inset(5, 3);

  switch (*control) {
    case FormControl::Button:
    case FormControl::Image: canvas.text(area, value, style.font, ink, Align::Centre); break;
    case FormControl::Field:
      if (isHint) canvas.text(inner, value, style.font, ink);
      drawValue(canvas, isHint ? "" : value, inner, style, isFocused);
      break;
    case FormControl::TextArea:
      for (const std::string_view line : canvas.wrap(value, style.font, inner.width)) {
        if (inner.height >= style.font.size)
          canvas.text(inner.cutTop(style.lineHeight()), line, style.font, ink);
      }
      break;
    case FormControl::List:
      drawIcon(canvas, Icon::Down, inner.cutRight(kArrowWidth - 4).centre(), 10, ink);
      canvas.text(inner, value, style.font, ink);
      break;
    case FormControl::Checkbox:
    case FormControl::Radio:
      if (!node.has(trace::PageFlag::Checked)) break;
      if (control == FormControl::Radio) canvas.disc(area.centre(), area.height * 0.3F, style.shown(kChosen));
      if (control == FormControl::Checkbox)
        drawIcon(canvas, Icon::Check, area.centre(), 12, style.shown(kChosen));
      break;
    case FormControl::Bar: {
      const auto share = static_cast<float>(std::clamp(text::parseNumber(value).value_or(0), 0.0, 1.0));
      canvas.fill(area.cutLeft(area.width * share), style.shown(kChosen), 3);
      return;
    }
  }
  if (isFocused) canvas.outline(area, style.shown(kChosen), 3, 1.5F);
  if (node.has(trace::PageFlag::Disabled)) canvas.fill(area, style.shown({0xFFFFFF, 0.55F}), 3);
}

}  // namespace loopscope::ui
