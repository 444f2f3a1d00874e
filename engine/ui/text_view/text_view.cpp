#include "ui/text_view/text_view.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/json.h"
#include "base/text.h"
#include "trace/quiet.h"
#include "ui/kit/panel_looks.h"
#include "ui/text_view/sections.h"

namespace loopscope::ui {
namespace {

// These are read first, in this order, and the other panels after them.
constexpr std::array kFirstPanels{Panel::Loop,      Panel::Stack,      Panel::Variables,
                                  Panel::NextTicks, Panel::Microtasks, Panel::Tasks};

void writeItems(json::Writer& out, const std::vector<TextItem>& items) {
  out.beginArray();
  for (const TextItem& item : items) {
    out.beginObject().field("name", item.name).field("text", item.text).field("job", item.job);
    if (item.step) out.field("step", *item.step);
    if (item.thread) out.field("thread", *item.thread);
    if (!item.value.key.empty()) write(out.key("value"), item.value);
    writeItems(out.field("isCurrent", item.isCurrent).key("parts"), item.parts);
    out.endObject();
  }
  out.endArray();
}

}  // namespace

std::string dotted(std::string_view first, std::string_view second) {
  return text::concat(first, first.empty() || second.empty() ? "" : " · ", second);
}

void TextScene::add(TextSection section, std::size_t count,
                    const std::function<TextItem(std::size_t)>& itemAt) {
  const std::size_t shown = std::min(count, limitOf(section.id));
  for (std::size_t index = 0; index < shown; ++index) section.items.push_back(itemAt(index));
  if (shown < count) section.more = say("text.more", {{"count", count - shown}});
  if (count == 0 && section.note.empty()) section.note = say("ui.queue.empty");
  section.panel = panel;
  sections.push_back(std::move(section));
}

void TextScene::add(TextSection section, const std::vector<TextItem>& items) {
  add(std::move(section), items.size(), [&](std::size_t index) { return items[index]; });
}

TextItem TextScene::queuedItem(trace::JobId id) const {
  const teach::CardName card = player.names().job(id, words);
  return {.name = card.title, .text = card.detail, .job = id};
}

TextItem TextScene::waitingItem(trace::JobId id) const {
  const teach::CardName card = player.names().waiting(id, words);
  const double left = trace().jobs[id].due - player.replay().event().time;
  const bool isDue = trace::countsDown(trace().jobs[id]) && left > 0;
  const std::string due = isDue ? say("text.dueIn", {{"time", words.duration(left)}}) : "";
  return {.name = card.title, .text = dotted(card.detail, due), .job = id};
}

std::vector<TextSection> TextView::sections(const PanelSet& panels, const teach::Catalogue& words,
                                            const OpenedFolds& folds) {
  std::vector<TextSection> own = wordPanels(panels, words, folds);
  if (words.language() == "en") return own;
  // A title may be made of several names, so the English ones are worded as the reader's were.
  const std::vector<TextSection> english = wordPanels(panels, teach::Catalogue::english(), {});
  for (std::size_t i = 0; i < std::min(own.size(), english.size()); ++i) {
    if (addsToName(own[i].title, english[i].title)) own[i].englishTitle = english[i].title;
  }
  return own;
}

std::vector<TextSection> TextView::wordPanels(const PanelSet& panels, const teach::Catalogue& words,
                                              const OpenedFolds& folds) {
  TextScene scene{*player_, words, folds, panels.has(Panel::Variables), values_};
  const auto add = [&](Panel panel) {
    if (!panels.has(panel)) return;
    scene.panel = enums::name(panel);
    // There is no default, so that the compiler asks for each new panel's section.
    switch (panel) {
      case Panel::Loop: return addLoop(scene);
      case Panel::Stack: return addStack(scene, 0);
      case Panel::Variables: return addGlobals(scene, 0);
      case Panel::Apis:
      case Panel::Awaiting:
      case Panel::NextFrame: return addWaiting(scene, panel);
      case Panel::Pool: return addPool(scene);
      case Panel::Locks: return addLocks(scene);
      case Panel::NextTicks: return addQueue(scene, 0, trace::Queue::NextTick);
      case Panel::Microtasks: return addQueue(scene, 0, trace::Queue::Microtask);
      case Panel::Tasks: return addTaskQueues(scene);
      case Panel::Workers: return addWorkers(scene);
      case Panel::Page: return addPage(scene);
      case Panel::Shared: return addShared(scene);
      case Panel::Cores: return addCores(scene);
      case Panel::Requests: return addRequests(scene);
      case Panel::Streams: return addStreams(scene);
      case Panel::Alive: return addAlive(scene);
      case Panel::Dispatch: return addDispatch(scene);
      case Panel::Memory: return memory_ == nullptr ? void() : addMemory(scene, *memory_);
      case Panel::Promises: return addPromises(scene, chains_ ? *chains_ : chains_.emplace(scene.trace()));
      case Panel::Timeline:
        return addTimeline(scene,
                           timeline_ ? *timeline_ : timeline_.emplace(timelineEntriesOf(scene.trace())));
    }
  };
  scene.panel = enums::name(Panel::Locks);
  addDeadlock(scene);
  for (const Panel panel : kFirstPanels) add(panel);
  for (const Panel panel : enums::kAll<Panel>) {
    if (std::ranges::count(kFirstPanels, panel) == 0) add(panel);
  }
  return std::move(scene.sections);
}

std::string toJson(const std::vector<TextSection>& sections) {
  json::Writer out;
  out.beginArray();
  for (const TextSection& section : sections) {
    out.beginObject().field("id", section.id).field("title", section.title).field("note", section.note);
    out.field("englishTitle", section.englishTitle).field("panel", section.panel);
    writeItems(out.field("more", section.more).key("items"), section.items);
    out.endObject();
  }
  return out.endArray().text();
}

}  // namespace loopscope::ui
