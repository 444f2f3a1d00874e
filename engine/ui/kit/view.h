// What each panel's view implements, and what it is given to draw with.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/player.h"
#include "ui/kit/canvas.h"
#include "ui/kit/input.h"
#include "ui/kit/need.h"
#include "ui/options.h"

namespace loopscope::model {
class OpenedValues;
}

namespace loopscope::ui {

class Cards;
class Controls;
class Folds;
class Tip;

enum class Cursor : std::uint8_t { Arrow, Hand, Text, Sideways, UpAndDown };

// What the views need from the page or the window that shows them. It starts blank in each frame.
struct ViewNeeds {
  Cursor cursor = Cursor::Arrow;
  bool anotherFrame = false;  // Something is moving.
  bool wheel = false;         // The pointer is over something that scrolls or zooms.
  bool scrollsDown = false;   // And so does a finger that moves up or down.
  bool wheelUp = false;       // It can go that way, and like any page does so without a click first.
  bool wheelDown = false;
  bool drags = false;                         // It is over something that a finger drags, too.
  bool keys = false;                          // Something has the focus, and takes every key.
  std::vector<std::string_view> shortcuts{};  // The keys that a view takes otherwise.
  trace::RangeId pointedSite = 0;             // The source of the card under the pointer.
  std::optional<Panel> togglesFilling{};      // It is to have the stage to itself, or to give it back.
  std::optional<Panel> looksUp{};             // The glossary is to open at its entry.
};

struct Scene {
  Canvas& canvas;
  Cards& cards;
  Controls& controls;
  Folds& folds;
  Tip& tip;
  model::Player& player;
  const Usage& usage;
  const Options& options;
  const Input& input;
  ViewNeeds& needs;
  float elapsedMs = 0;
  bool isCompact = false;  // An embed or a phone: less padding, smaller type.
  bool hasSideTitles = false;
  bool showsVariables = true;
  bool isFilled = false;                  // One panel has the stage to itself.
  Panel panel = Panel::Stack;             // The one that is being drawn.
  model::OpenedValues* values = nullptr;  // Without it, no variable opens.

  Style style() const { return {isCompact, hasSideTitles}; }
  Offer offer(float width) const { return {usage, style(), width, showsVariables}; }
  const Theme& theme() const { return canvas.theme(); }
  const trace::Trace& trace() const { return player.trace(); }
  const trace::State& state() const { return player.state(); }
  const trace::ThreadState& mainThread() const { return state().threads.front(); }

  const teach::Catalogue& words() const { return *options.words; }
  std::string say(std::string_view key, teach::Arguments arguments = {}) const {
    return words().text(key, arguments);
  }
};

class View {
 public:
  virtual ~View() = default;

  // Called for each new run, before it is first asked or drawn. The trace lasts until the next call.
  virtual void load(const trace::Trace& /*trace*/) {}

  virtual Need need(const Offer& offer) const = 0;

  // `area` is the whole panel, frame and title included.
  virtual void draw(Scene& scene, Rect area) = 0;
};

}  // namespace loopscope::ui
