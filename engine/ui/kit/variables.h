// A frame's variables, in one column or several.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/folds.h"
#include "ui/kit/view.h"

namespace loopscope::ui {

// The name of the row whose value lists functions.
inline constexpr std::string_view kFunctionsName = "ƒ";

struct VariableRow {
  std::string name;  // Empty for a remark on those that are not known. It comes last.
  std::string value;
  std::string scope{};  // Said for a closed-over variable.
  bool isUnset = false;
  bool justChanged = false;
  trace::VariableId opens = 0;  // Set if it holds an object.

  std::string spelled() const;
};

// Those that are shown, and their place among all.
struct VariableBlock {
  std::vector<VariableRow> rows;
  std::size_t columns = 1;
  Fold fold;

  std::size_t lines() const { return linesFor(rows.size(), columns); }
  static std::size_t linesFor(std::size_t count, std::size_t columns) {
    return (count + columns - 1) / columns;
  }
};

float variableLineHeight(Style style);

// Of the widest variable of the run, within reason.
float variableWidth(const Offer& offer);

// As many as go on `lines` lines, and among them one that has just changed.
VariableBlock fitVariables(const Scene& scene, std::vector<VariableRow> all, std::size_t columns,
                           std::size_t lines, std::uint64_t list);

// Variables that are not `isLive` are only a picture: those of a card that flies or fades.
void drawVariables(Scene& scene, Rect area, const VariableBlock& block, float opacity = 1,
                   bool isLive = true);

}  // namespace loopscope::ui
