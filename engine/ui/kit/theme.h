// Every colour, font and radius of the picture.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace loopscope::ui {

struct Color {
  std::uint32_t rgb = 0;  // 0xRRGGBB
  float alpha = 0;        // So Color{} is clear.

  constexpr Color faded(float opacity) const { return {rgb, alpha * opacity}; }
  constexpr std::array<float, 4> channels() const {
    return {static_cast<float>(rgb >> 16U) / 255, static_cast<float>((rgb >> 8U) & 0xFFU) / 255,
            static_cast<float>(rgb & 0xFFU) / 255, alpha};
  }
};

constexpr Color opaque(std::uint32_t rgb) {
  return {rgb, 1};
}

// A family of jobs. Each also has an icon, so that colour is never the only signal.
enum class Hue : std::uint8_t {
  Task,
  Microtask,
  Tick,
  Timer,
  Input,
  Network,
  Render,
  Message,
  Neutral,
  Danger
};

// `ink` and the theme's text colours are readable on `fill` and on a panel; `onAccent` is readable on `ink`.
struct Swatch {
  Color ink;
  Color fill;
};

struct Theme {
  Color background;
  Color panel;
  Color sunken;
  Color border;
  Color path;  // Of the diagram, while no card travels it.
  Color shadow;
  Color text;
  Color muted;
  Color accent;
  Color onAccent;
  Color highlight;  // Behind the running range, and what has just changed.
  std::array<Swatch, static_cast<std::size_t>(Hue::Danger) + 1> swatches;

  const Swatch& operator[](Hue hue) const { return swatches[static_cast<std::size_t>(hue)]; }
};

inline constexpr Theme kLightTheme{
    .background = opaque(0xF3F5F9),
    .panel = opaque(0xFFFFFF),
    .sunken = opaque(0xF1F4F8),
    .border = opaque(0xD9DFE9),
    .path = opaque(0xA3AEC2),
    .shadow = {0x1B2333, 0.10F},
    .text = opaque(0x1B2333),
    .muted = opaque(0x566178),
    .accent = opaque(0x3556D4),
    .onAccent = opaque(0xFFFFFF),
    .highlight = opaque(0xFFEFB0),
    .swatches = {{
        {opaque(0x3556D4), opaque(0xEAEFFF)},  // Task
        {opaque(0x7A3CC9), opaque(0xF3EBFF)},  // Microtask
        {opaque(0xA8431A), opaque(0xFFECE3)},  // Tick
        {opaque(0x985200), opaque(0xFFF3DC)},  // Timer
        {opaque(0xB42B72), opaque(0xFFEAF4)},  // Input
        {opaque(0x0A6F7C), opaque(0xE0F6F8)},  // Network
        {opaque(0x1D7338), opaque(0xE4F7E9)},  // Render
        {opaque(0x0F66A8), opaque(0xE2F2FF)},  // Message
        {opaque(0x566178), opaque(0xF1F4F8)},  // Neutral
        {opaque(0xBE2A35), opaque(0xFFEBEC)},  // Danger
    }},
};

inline constexpr Theme kDarkTheme{
    .background = opaque(0x0F131A),
    .panel = opaque(0x181E28),
    .sunken = opaque(0x121720),
    .border = opaque(0x2B3444),
    .path = opaque(0x536078),
    .shadow = {0x000000, 0.40F},
    .text = opaque(0xE8ECF4),
    .muted = opaque(0x9DA9BE),
    .accent = opaque(0x8FA8FF),
    .onAccent = opaque(0x0F131A),
    .highlight = opaque(0x4A3F12),
    .swatches = {{
        {opaque(0x8FA8FF), opaque(0x212B4B)},  // Task
        {opaque(0xC5A3FF), opaque(0x2F254A)},  // Microtask
        {opaque(0xFFA580), opaque(0x3E2820)},  // Tick
        {opaque(0xF5B85C), opaque(0x392D19)},  // Timer
        {opaque(0xFF94C6), opaque(0x3E2234)},  // Input
        {opaque(0x5FD3E0), opaque(0x15343C)},  // Network
        {opaque(0x73D792), opaque(0x193426)},  // Render
        {opaque(0x7CC4FF), opaque(0x183048)},  // Message
        {opaque(0x9DA9BE), opaque(0x232B39)},  // Neutral
        {opaque(0xFF8D94), opaque(0x422229)},  // Danger
    }},
};

// The code faces always run left to right. The others follow their first letter. Those of a page have
// the widths that its layout assumes, if the machine has such a font.
enum class Face : std::uint8_t { Plain, Bold, Code, BoldCode, Page, BoldPage };

struct Font {
  Face face = Face::Plain;
  float size = 14;  // Of the em.

  constexpr bool isCode() const { return face == Face::Code || face == Face::BoldCode; }
  constexpr bool isOfPage() const { return face == Face::Page || face == Face::BoldPage; }
  constexpr bool isBold() const {
    return face == Face::Bold || face == Face::BoldCode || face == Face::BoldPage;
  }
};

inline constexpr Font kTitleFont{Face::Bold, 14};
inline constexpr Font kBodyFont{Face::Plain, 14};
inline constexpr Font kSmallFont{Face::Plain, 12};
inline constexpr Font kLabelFont{Face::Bold, 12};
inline constexpr Font kCodeFont{Face::Code, 13};
inline constexpr Font kSmallCodeFont{Face::Code, 11.5F};

inline constexpr float kPanelRadius = 12;
inline constexpr float kCardRadius = 8;
inline constexpr float kCardGap = 6;

}  // namespace loopscope::ui
