// The memory: each box with its rows, where they point, and what there is to learn from it.
#include <algorithm>
#include <map>

#include "base/text.h"
#include "model/memory_store.h"
#include "ui/memory/box_shape.h"
#include "ui/memory/sentences.h"
#include "ui/text_view/sections.h"

namespace loopscope::ui {
namespace {

// There are no arrows to tell namesakes apart, so they get numbers, from the oldest.
std::map<BoxKey, std::string> namesOfBoxes(const std::vector<MemoryBox>& boxes) {
  std::map<BoxKey, std::string> names;
  for (const MemoryBox& box : boxes) names[box.key] = box.title;
  std::map<std::string, std::size_t> counts;
  for (auto& [key, name] : names) {
    if (!name.empty() && std::ranges::count(boxes, name, &MemoryBox::title) > 1)
      name += text::concat(" #", ++counts[name]);
  }
  return names;
}

}  // namespace

void addMemory(TextScene& scene, model::MemoryStore& store) {
  TextSection section{.id = "memory", .title = scene.say("heap.title")};
  const trace::Memory* memory = store.picture();
  if (memory == nullptr || memory->step != scene.player.step()) {
    section.note = scene.say(store.hasFailed() ? "heap.failed" : "heap.reading");
    return scene.add(std::move(section), {});
  }
  const trace::Memory* before = memory->step == 0 ? nullptr : store.fetched(memory->step - 1);
  const std::vector<MemoryBox> boxes =
      boxesOf({.memory = *memory, .player = scene.player, .words = scene.words, .before = before});
  if (boxes.empty()) section.note = scene.say(memory->isKnown ? "heap.empty" : "heap.unknown");
  const std::map<BoxKey, std::string> names = namesOfBoxes(boxes);
  const MemorySentences sentences(*memory, scene.player, scene.words);

  scene.add(std::move(section), boxes.size(), [&](std::size_t index) {
    const MemoryBox& box = boxes[index];
    TextItem item = box.job != 0 ? scene.waitingItem(box.job) : TextItem{};
    item.name = names.at(box.key);
    item.text = dotted(dotted(box.aside, item.text), box.isUnreachable ? scene.say("heap.unreachable") : "");
    item.isCurrent = box.isNew;
    for (const MemoryRow& row : box.rows) {
      const std::string value =
          row.points() ? scene.say("heap.pointsTo", {{"box", names.at(row.target)}}) : row.text;
      item.parts.push_back({.name = row.name,
                            .text = dotted(value, markOf(row).empty() ? "" : scene.say(markOf(row))),
                            .isCurrent = row.isChanged});
    }
    for (std::string& sentence : sentences.about(box)) item.parts.push_back({.text = std::move(sentence)});
    return item;
  });
}

}  // namespace loopscope::ui
