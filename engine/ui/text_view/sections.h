// The sections of each panel. A new panel adds a function here, and its case in text_view.cpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/text_view/text_view.h"

namespace loopscope::ui {

// What a panel's function reads, and where it writes.
struct TextScene {
  const model::Player& player;
  const teach::Catalogue& words;
  const OpenedFolds& folds;
  bool showsVariables = true;
  model::OpenedValues* values = nullptr;
  std::vector<TextSection> sections{};
  std::string_view panel{};  // The name of the one that is being worded.

  const trace::Trace& trace() const { return player.trace(); }
  const trace::State& state() const { return player.state(); }
  std::string say(std::string_view key, teach::Arguments arguments = {}) const {
    return words.text(key, arguments);
  }
  std::size_t limitOf(std::string_view id) const {
    const auto fold = folds.find(id);
    return fold == folds.end() ? kTextItemsAtFirst : fold->second;
  }

  // Adds a section of `count` items, and asks only for those that are not folded away.
  void add(TextSection section, std::size_t count, const std::function<TextItem(std::size_t)>& itemAt);
  void add(TextSection section, const std::vector<TextItem>& items);

  TextItem queuedItem(trace::JobId id) const;
  TextItem waitingItem(trace::JobId id) const;
};

// "a · b". Either may be empty.
std::string dotted(std::string_view first, std::string_view second);

// thread_sections.cpp
void addLoop(TextScene& scene);
void addStack(TextScene& scene, trace::ThreadId thread);
void addGlobals(TextScene& scene, trace::ThreadId thread);
void addWaiting(TextScene& scene, Panel place);
void addQueue(TextScene& scene, trace::ThreadId thread, trace::Queue queue);
void addTaskQueues(TextScene& scene);
void addWorkers(TextScene& scene);
void addPool(TextScene& scene);
void addLocks(TextScene& scene);

// shared_sections.cpp
void addShared(TextScene& scene);
void addCores(TextScene& scene);
void addDeadlock(TextScene& scene);

// node_sections.cpp
void addRequests(TextScene& scene);
void addStreams(TextScene& scene);
void addAlive(TextScene& scene);

// page_sections.cpp
void addPage(TextScene& scene);
void addDispatch(TextScene& scene);

// memory_section.cpp
void addMemory(TextScene& scene, model::MemoryStore& store);

// history_sections.cpp
void addPromises(TextScene& scene, const teach::PromiseChains& chains);
std::vector<TimelineEntry> timelineEntriesOf(const trace::Trace& trace);
void addTimeline(TextScene& scene, const std::vector<TimelineEntry>& entries);

}  // namespace loopscope::ui
