// What a job or a frame looks like.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/kit/icons.h"
#include "ui/kit/view.h"

namespace loopscope::ui {

Hue hueOf(trace::Queue queue);
Icon iconOf(trace::Queue queue);

struct VariableRow {
  std::string name;  // Empty for a remark, such as how many more there are.
  std::string value;
  std::string scope;  // Said for a closed-over variable.
  bool isUnset = false;
  bool justChanged = false;
  std::size_t standsFor = 1;  // How many variables, if it is the remark that counts them.
};

inline constexpr float kVariableRowHeight = 19;
inline constexpr float kVariablesPadding = 9;  // What a card needs besides its head and its rows.
void drawVariables(Scene& scene, Rect area, const std::vector<VariableRow>& rows, float opacity = 1);

struct Card {
  std::uint64_t key = 0;  // The same at every step of its life.
  trace::JobId job = 0;
  trace::FrameId frame = 0;
  trace::ThreadId sender = 0;
  std::string title;
  std::string subtitle;
  std::string aside;  // A countdown or a line number.
  std::vector<VariableRow> variables;
  Hue hue = Hue::Task;
  Icon icon = Icon::Function;
  float progress = 0;
  float headHeight = 0;    // Of the part above the variables; 0 for the whole card.
  bool isRunning = false;  // The top of a stack.
  bool isHollow = false;   // A job that has the thread, but no frame of its own.

  // What a click selects.
  model::Selection selection() const { return {job, job == 0 ? frame : 0}; }
};

Card jobCard(const Scene& scene, trace::JobId id);
Card frameCard(const Scene& scene, trace::FrameId id);

// It has two lines if `area` is tall enough. Views do not call this: they give their cards to Cards.
void drawCard(Scene& scene, const Card& card, Rect area, float opacity, bool isLifted);

}  // namespace loopscope::ui
