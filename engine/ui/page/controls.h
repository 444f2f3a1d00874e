// The elements that a browser draws itself: buttons, fields, ticks and bars.
#pragma once

#include <cstdint>
#include <optional>

#include "trace/trace.h"
#include "ui/page/page_style.h"

namespace loopscope::ui {

enum class FormControl : std::uint8_t { Button, Field, TextArea, List, Checkbox, Radio, Bar, Image };

std::optional<FormControl> controlOf(const trace::Trace& trace, const trace::PageNode& node);

// Whether a control shows its child nodes, as <button> does, and not a value.
bool hasContent(const trace::Trace& trace, const trace::PageNode& node);

Sides paddingOf(FormControl control);
Point sizeOf(FormControl control, float textWidth, const TextStyle& style);

// An element's background and border, from its style and else from the kind of control that it is.
BoxStyle lookOf(const PageStyle& style, std::optional<FormControl> control);

// Draws what is inside a control's border.
void drawControl(Canvas& canvas, const trace::Trace& trace, const trace::PageNode& node, Rect area,
                 const TextStyle& style);

}  // namespace loopscope::ui
