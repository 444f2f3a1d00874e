// How large a box of the memory is, and where its rows are. No font is asked, so it is the same everywhere.
#pragma once

#include <cstddef>

#include "ui/kit/geometry.h"
#include "ui/kit/theme.h"
#include "ui/memory/boxes.h"

namespace loopscope::ui {

inline constexpr float kBoxHeadHeight = 21;
inline constexpr float kBoxRowHeight = 18;
inline constexpr float kBoxPadding = 6;
inline constexpr float kBoxNameGap = 8;
inline constexpr float kWidestTitle = 140;  // A longer one may be cut.
inline constexpr float kCardIconRoom = 16;
inline constexpr Font kBoxTitleFont{Face::BoldCode, 12};
inline constexpr Font kBoxCodeFont{Face::Code, 12};
inline constexpr Font kBoxWordFont{Face::Plain, 11};

// What a row says besides its name and its value: "shadowed", "hoisted". The key of that word, or empty.
std::string_view markOf(const MemoryRow& row);

// Gives it cells, if it is an array whose values are all short.
void chooseCells(MemoryBox& box);

float widthOf(const MemoryBox& box, float widest, const teach::Catalogue& words);
float heightOf(const MemoryBox& box, float width);

// Of a box that is drawn in `area`.
Rect rowArea(const MemoryBox& box, Rect area, std::size_t row);

}  // namespace loopscope::ui
