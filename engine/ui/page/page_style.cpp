#include "ui/page/page_style.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/text.h"

namespace loopscope::ui {
namespace {

constexpr float kRootFontSize = 16;
constexpr double kLargestNumber = 100'000;  // Keeps any sum of lengths finite.

// "1.5em" is 1.5 and "em".
std::pair<std::optional<float>, std::string_view> splitUnit(std::string_view value) {
  value = text::trim(value);
  const std::size_t unit = std::min(value.find_first_not_of("+-.0123456789"), value.size());
  const std::optional<double> number = text::parseNumber(value.substr(0, unit));
  if (!number) return {};
  return {static_cast<float>(std::clamp(*number, -kLargestNumber, kLargestNumber)), value.substr(unit)};
}

std::optional<float> toPixels(std::string_view value, float fontSize, float whole) {
  const auto [number, unit] = splitUnit(value);
  if (!number || unit == "px" || unit.empty()) return number;
  if (unit == "%") return *number * whole / 100;
  if (unit == "em") return *number * fontSize;
  if (unit == "rem") return *number * kRootFontSize;
  if (unit == "pt") return *number * 4 / 3;
  if (unit == "vw") return *number * kViewport.x / 100;
  if (unit == "vh") return *number * kViewport.y / 100;
  return std::nullopt;
}

Face faceOf(bool isCode, bool isBold) {
  if (isCode) return isBold ? Face::BoldCode : Face::Code;
  return isBold ? Face::Bold : Face::Plain;
}

}  // namespace

PageStyle::PageStyle(std::string_view declarations, const TextStyle& parent)
    : declarations_(declarations), text_(parent) {
  inherit();
}

std::string_view PageStyle::operator[](std::string_view name) const {
  for (std::string_view rest = declarations_; !rest.empty();) {
    const std::string_view declaration = rest.substr(0, rest.find(';'));
    if (declaration.starts_with(name) && declaration.substr(name.size()).starts_with(':')) {
      return declaration.substr(name.size() + 1);
    }
    rest.remove_prefix(std::min(declaration.size() + 1, rest.size()));
  }
  return {};
}

void PageStyle::inherit() {
  const PageStyle& style = *this;
  const std::string_view weight = style["font-weight"];
  const std::string_view family = style["font-family"];
  const bool isBold =
      weight.empty() ? text_.font.isBold() : weight.starts_with("bold") || splitUnit(weight).first >= 600.0F;
  const bool isCode = family.empty() ? text_.font.isCode() : family.find("mono") != std::string_view::npos;
  const float size = length("font-size", text_.font.size).value_or(text_.font.size);
  text_.font = {faceOf(isCode, isBold), std::clamp(size, 4.0F, 72.0F)};
  text_.color = color("color").value_or(text_.color);
  text_.opacity *= std::clamp(splitUnit(style["opacity"]).first.value_or(1), 0.0F, 1.0F);

  if (const auto align = style["text-align"]; !align.empty()) {
    text_.align = align == "center" ? Align::Centre : align == "right" ? Align::Right : Align::Left;
  }
  if (const auto value = style["visibility"]; !value.empty()) text_.isVisible = value == "visible";
  if (const auto value = style["white-space"]; !value.empty()) text_.keepsSpaces = value.starts_with("pre");
  if (const auto value = style["text-decoration"]; !value.empty()) text_.decoration = value;
  if (const auto value = style["list-style-type"]; !value.empty()) text_.listStyle = value;
}

std::optional<float> PageStyle::length(std::string_view name, float whole) const {
  return toPixels((*this)[name], text_.font.size, whole);
}

std::optional<Color> PageStyle::color(std::string_view name) const {
  const auto channels = text::split((*this)[name], ' ');
  if (channels.size() != 4) return std::nullopt;
  const auto channel = [&](std::size_t index, float most) {
    return std::clamp(splitUnit(channels[index]).first.value_or(0), 0.0F, most);
  };
  Color color{0, channel(3, 1)};
  for (std::size_t i = 0; i < 3; ++i)
    color.rgb = color.rgb << 8U | static_cast<std::uint32_t>(channel(i, 255));
  return color;
}

Sides PageStyle::sides(std::string_view name, float whole) const {
  const auto side = [&](const char* suffix) { return length(text::concat(name, suffix), whole).value_or(0); };
  return {side("-top"), side("-right"), side("-bottom"), side("-left")};
}

float PageStyle::borderWidth() const {
  const std::string_view line = (*this)["border-style"];
  return line.empty() || line == "none" ? 0 : std::max(length("border-width", 0).value_or(3), 0.0F);
}

Transform PageStyle::transform(Point size) const {
  Transform transform;
  for (const std::string_view call : text::split((*this)["transform"], ')')) {
    const auto parts = text::split(text::trim(call), '(');
    if (parts.size() != 2) continue;
    const auto arguments = text::split(parts[1], ',');
    const auto shift = [&](std::size_t index, float whole) {
      return index < arguments.size() ? toPixels(arguments[index], text_.font.size, whole).value_or(0) : 0;
    };
    if (parts[0] == "translateY") {
      transform.shift.y += shift(0, size.y);
    } else if (parts[0].starts_with("translate")) {
      transform.shift = transform.shift + Point{shift(0, size.x), shift(1, size.y)};
    } else if (const auto [angle, unit] = splitUnit(parts[1]); parts[0] == "rotate" && angle) {
      transform.turns += *angle / (unit == "turn" ? 1 : unit == "rad" ? 6.2832F : 360);
    }
  }
  return transform;
}

}  // namespace loopscope::ui
