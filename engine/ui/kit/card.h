// What a job or a frame looks like.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/kit/icons.h"
#include "ui/kit/tip.h"
#include "ui/kit/variables.h"
#include "ui/kit/view.h"

namespace loopscope::ui {

Hue hueOf(trace::Queue queue);
Icon iconOf(trace::Queue queue);

inline constexpr float kVariablesPadding = 7;  // What a card needs besides its head and its lines.

struct Card {
  std::uint64_t key = 0;  // The same at every step of its life.
  trace::JobId job = 0;
  trace::FrameId frame = 0;
  trace::ThreadId sender = 0;
  teach::CardName name;
  std::string aside;  // A countdown or a line number.
  std::vector<VariableRow> variables;
  VariableBlock shownVariables;
  Hue hue = Hue::Task;
  Icon icon = Icon::Function;
  float progress = 0;
  float headHeight = 0;    // Of the part above the variables; 0 for the whole card.
  bool isRunning = false;  // The top of a stack.
  bool isHollow = false;   // A job that has the thread, but no frame of its own.
  bool isQuiet = false;    // One of Node's own, beside which the program's should stand out.

  // What a click selects.
  model::Selection selection() const { return {job, job == 0 ? frame : 0}; }
};

Card jobCard(const Scene& scene, trace::JobId id);
Card frameCard(const Scene& scene, trace::FrameId id);

// With a countdown, if its time is known.
Card waitingCard(const Scene& scene, trace::JobId id);

// The width that shows a card's title alone, with its icon and countdown, and with its detail as well.
enum class CardWidth : std::uint8_t { Bare, Usual, Full };
float widthOf(Scene& scene, const Card& card, CardWidth kind);

// The usual width of a card whose texts are that many ems wide.
float usualCardWidth(Style style, float ems);

// All that there is to say of it.
std::vector<TipLine> describe(const Scene& scene, const Card& card);

struct CardState {
  float opacity = 1;
  bool isLifted = false;
  bool isLive = true;  // It is where it belongs, and can be used.
};

// It has two lines if `area` is tall enough. Views do not call this: they give their cards to Cards.
void drawCard(Scene& scene, const Card& card, Rect area, CardState state);

}  // namespace loopscope::ui
