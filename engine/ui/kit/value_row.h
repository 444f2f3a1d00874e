// One row of an opened value, on the stage or in the desktop's console.
#pragma once

#include <string>
#include <string_view>

#include "model/value_tree.h"
#include "ui/kit/controls.h"

namespace loopscope::ui {

// Returns whether all of it could be read.
bool drawValueRow(Canvas& canvas, Rect area, const model::ValueRow& row, float typeSize, bool isStale);

// "city: "London"", without its note.
std::string spelled(const model::ValueRow& row);

inline bool isUsable(const model::ValueRow& row) {
  return row.canOpen || row.kind == model::ValueRowKind::More;
}

// How far to scroll down when a row is opened, so that the first rows inside it show, and it does too.
float scrollToReveal(Rect row, float viewTop, float viewBottom);

// Of a variable in its frame, and of a row on the sheet.
ControlId controlOfVariable(Panel panel, trace::VariableId variable);
ControlId controlOfValueRow(std::string_view key);

void drawDisclosure(Canvas& canvas, Point centre, bool isOpen, Color color);

}  // namespace loopscope::ui
