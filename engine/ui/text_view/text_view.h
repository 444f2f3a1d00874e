// The picture in words, for screen readers and for where nothing can be drawn. Each panel has its sections.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/player.h"
#include "model/value_tree.h"
#include "teach/timeline/promise_chains.h"
#include "teach/timeline/tracks.h"
#include "ui/options.h"

namespace loopscope::model {
class MemoryStore;
class OpenedValues;
}  // namespace loopscope::model

namespace loopscope::ui {

struct TextItem {
  std::string name{};  // A card's title, a variable, an element: shown as code.
  std::string text{};
  trace::JobId job = 0;                     // What Why? is asked of.
  std::optional<std::size_t> step{};        // Where it can take the player.
  std::optional<trace::ThreadId> thread{};  // One that can be chosen to go next.
  bool isCurrent = false;                   // It runs now, or this step changed it.
  std::vector<TextItem> parts{};
  model::ValueTree value{};  // What a variable holds.
};

struct TextSection {
  std::string id{};  // The same at every step.
  std::string title{};
  std::string note{};  // The panel's state, or what it says while it is empty.
  std::vector<TextItem> items{};
  std::string more{};          // The label of its fold, if items are left out.
  std::string englishTitle{};  // Empty where it adds nothing.
  std::string_view panel{};    // The name by which the glossary finds its entry.
};

inline constexpr std::size_t kTextItemsAtFirst = 20;

// How many items each section may have, by its id, if not the usual number.
using OpenedFolds = std::map<std::string, std::size_t, std::less<>>;

// A span of the timeline, at the event from which it is listed.
struct TimelineEntry {
  teach::EventIndex from = 0;
  teach::Span span;
  std::size_t owner = 0;  // A thread, or one of the pool's.
};

// It lasts for one run of the player's.
class TextView {
 public:
  explicit TextView(const model::Player& player) : player_(&player) {}

  void readMemoryFrom(model::MemoryStore& store) { memory_ = &store; }
  void openValuesIn(model::OpenedValues& values) { values_ = &values; }

  std::vector<TextSection> sections(const PanelSet& panels, const teach::Catalogue& words,
                                    const OpenedFolds& folds = {});

 private:
  std::vector<TextSection> wordPanels(const PanelSet& panels, const teach::Catalogue& words,
                                      const OpenedFolds& folds);

  const model::Player* player_;
  model::MemoryStore* memory_ = nullptr;
  model::OpenedValues* values_ = nullptr;
  // Each reads the whole run, so it waits until its panel is asked for.
  std::optional<teach::PromiseChains> chains_;
  std::optional<std::vector<TimelineEntry>> timeline_;
};

// web/src/model/state.ts has the shape.
std::string toJson(const std::vector<TextSection>& sections);

}  // namespace loopscope::ui
