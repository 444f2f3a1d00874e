// Shared memory, the cores and a deadlock.
#include <algorithm>

#include "base/text.h"
#include "model/thread_turns.h"
#include "teach/words/core_users.h"
#include "teach/words/shared_words.h"
#include "ui/text_view/sections.h"

namespace loopscope::ui {

void addShared(TextScene& scene) {
  const trace::Trace& trace = scene.trace();
  const teach::SharedWording name(trace, scene.words);
  const trace::Event& event = scene.player.replay().event();
  std::vector<trace::CellId> cells;
  for (trace::CellId id = 1; id < scene.state().cells.size(); ++id) {
    if (scene.state().cells[id].latest != 0) cells.push_back(id);
  }
  scene.add({.id = "shared",
             .title = scene.say("shared.title"),
             .note = cells.empty() ? scene.say("shared.empty") : ""},
            cells.size(), [&](std::size_t index) {
              const trace::CellId id = cells[index];
              const trace::CellState& cell = scene.state().cells[id];
              return TextItem{.name = name.value(id, trace.accesses[cell.latest].after),
                              .text = dotted(name.cell("", id).text, text::join(name.history(cell), " · ")),
                              .isCurrent = trace.accesses[event.access()].cell == id};
            });

  const std::vector<trace::ThreadId> free = model::threadsThatCanGo(scene.player.replay());
  scene.add({.id = "scheduler", .title = scene.say("shared.threads")}, trace.threads.size(),
            [&](std::size_t index) {
              const auto id = static_cast<trace::ThreadId>(index);
              return TextItem{.name = std::string(trace.text(trace.threads[id].name)),
                              .text = name.activity(scene.state(), id),
                              .thread = std::ranges::count(free, id) != 0 ? std::optional(id) : std::nullopt,
                              .isCurrent = event.thread == id};
            });
}

void addCores(TextScene& scene) {
  const teach::CoreUsers users = teach::coreUsersOf(scene.trace(), scene.state(), scene.words);
  const std::size_t running = users.running.size();
  scene.add({.id = "cores",
             .title = scene.say("shared.cores.title"),
             .note = scene.say("ui.pool.busy", {{"busy", running}, {"size", scene.trace().setup.cores}})},
            running + users.ready.size(), [&](std::size_t index) {
              return TextItem{
                  .name = index < running ? users.running[index] : users.ready[index - running],
                  .text = scene.say(index < running ? "shared.cores.running" : "shared.cores.ready")};
            });
}

void addDeadlock(TextScene& scene) {
  if (scene.trace().circle.empty() || scene.player.step() != scene.player.lastStep()) return;
  const teach::SharedWording name(scene.trace(), scene.words);
  scene.add({.id = "deadlock", .title = scene.say("shared.deadlock")}, scene.trace().circle.size(),
            [&](std::size_t link) { return TextItem{.text = name.describeLink(link)}; });
}

}  // namespace loopscope::ui
