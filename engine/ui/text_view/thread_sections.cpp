// The loop, the stacks, the waiting jobs and the queues, of the main thread and the others.
#include <algorithm>
#include <iterator>

#include "base/text.h"
#include "model/opened_values.h"
#include "teach/words/wording.h"
#include "ui/diagram/loop_activity.h"
#include "ui/kit/panel_looks.h"
#include "ui/text_view/sections.h"
#include "ui/usage/usage.h"

namespace loopscope::ui {
namespace {

using trace::JobId;
using trace::Queue;
using trace::ThreadId;

// A worker's sections say whose they are.
TextSection sectionOf(const TextScene& scene, ThreadId thread, std::string_view id,
                      std::string_view titleKey) {
  if (thread == 0) return {.id = std::string(id), .title = scene.say(titleKey)};
  const teach::Argument worker = teach::Wording(scene.trace(), scene.words).thread("thread", thread);
  return {.id = text::concat(id, thread),
          .title = scene.say("text.ofThread", {worker, {"title", scene.words.phrase(titleKey)}})};
}

std::vector<TextItem> variableItems(const TextScene& scene, const std::vector<trace::VariableState>& states,
                                    trace::VariablesLeftOut leftOut) {
  std::vector<TextItem> items;
  if (!scene.showsVariables) return items;
  for (const trace::VariableState& state : states) {
    const trace::Variable& variable = scene.trace().variables[state.variable];
    const bool isSet = state.preview != 0;
    TextItem item{.name = std::string(scene.trace().text(variable.name)),
                  .isCurrent = state.justChanged && isSet};
    if (isSet) item.name += text::concat(" = ", scene.trace().text(state.preview));
    if (!isSet) item.text = scene.say("ui.variables.unset");
    if (variable.group == trace::VariableGroup::Closure)
      item.text = dotted(item.text, scene.say("ui.variables.closure"));
    if (item.isCurrent) item.text = dotted(item.text, scene.say("text.changed"));
    if (state.holdsObject && scene.values != nullptr) {
      item.value.key = scene.values->keyOfVariable(state.variable);
      if (const model::ValueTree* open = scene.values->find(item.value.key)) item.value = *open;
    }
    items.push_back(std::move(item));
  }
  if (leftOut.isAll())
    items.push_back({.text = scene.say(text::concat("ui.variables.", enums::name(leftOut.why)))});
  if (leftOut.count > 0)
    items.push_back({.text = scene.say("ui.variables.unlisted", {{"count", leftOut.count}})});
  return items;
}

// What the thread is doing: its phase, and the job that it runs.
void addPhase(TextScene& scene, ThreadId id, TextSection section) {
  const trace::ThreadState& thread = scene.state().threads[id];
  const auto nameOf = [&](trace::Phase phase) {
    return scene.say(text::concat("text.phase.", enums::name(phase)));
  };
  const bool isWithinPhase = thread.loopPhase != thread.phase && thread.loopPhase >= trace::Phase::Timers;
  section.note =
      dotted(section.note, dotted(isWithinPhase ? nameOf(thread.loopPhase) : "", nameOf(thread.phase)));
  const trace::Event& event = scene.player.replay().event();
  if (event.is(trace::EventKind::Block) && event.thread == id) {
    section.note = dotted(section.note, scene.say("ui.stack.blocked"));
  }
  scene.add(std::move(section), thread.running.size(), [&](std::size_t index) {
    TextItem item = scene.queuedItem(thread.running[index]);
    item.isCurrent = index + 1 == thread.running.size();
    return item;
  });
}

std::vector<JobId> waitingIn(const TextScene& scene, ThreadId thread, Panel place) {
  std::vector<JobId> jobs;
  std::ranges::copy_if(scene.state().threads[thread].waiting, std::back_inserter(jobs),
                       [&](JobId id) { return waitingPlace(scene.trace().jobs[id]) == place; });
  return jobs;
}

template <typename Jobs>
void addWaitingJobs(TextScene& scene, TextSection section, const Jobs& jobs) {
  if (jobs.empty()) section.note = scene.say("ui.apis.empty");
  scene.add(std::move(section), jobs.size(),
            [&](std::size_t index) { return scene.waitingItem(jobs[index]); });
}

}  // namespace

void addLoop(TextScene& scene) {
  const std::string time =
      scene.say("text.at", {{"time", scene.words.duration(scene.player.replay().event().time)}});
  const std::string activity = scene.say(keyOf(loopActivity(scene.player.replay()), scene.player.replay()));
  addPhase(scene, 0, {.id = "loop", .title = scene.say("ui.loop.title"), .note = dotted(activity, time)});
}

void addStack(TextScene& scene, ThreadId thread) {
  const std::vector<trace::StackEntry>& stack = scene.state().threads[thread].stack;
  const trace::Replay& replay = scene.player.replay();
  TextSection section = sectionOf(scene, thread, "stack", "ui.stack.title");
  if (stack.empty()) section.note = scene.say("ui.stack.empty");
  scene.add(std::move(section), stack.size(), [&](std::size_t index) {
    const trace::StackEntry& entry = stack[stack.size() - 1 - index];
    TextItem item{.name = scene.player.names().frame(entry.frame, scene.words).title,
                  .isCurrent = index == 0};
    if (scene.trace().frames[entry.frame].kind == trace::FrameKind::Api) return item;
    if (entry.position != 0)
      item.text = teach::Wording(scene.trace(), scene.words).place("", entry.position).text;
    if (item.name.ends_with(item.text)) item.text.clear();  // "timer, line 3" has said it.
    item.parts = variableItems(scene, replay.variables(entry.frame), replay.variablesLeftOut(entry.frame));
    return item;
  });
}

void addGlobals(TextScene& scene, ThreadId thread) {
  const trace::Replay& replay = scene.player.replay();
  const std::vector<TextItem> items =
      variableItems(scene, replay.globals(thread), replay.globalsLeftOut(thread));
  if (!items.empty()) scene.add(sectionOf(scene, thread, "globals", "ui.variables.global"), items);
}

void addWaiting(TextScene& scene, Panel place) {
  const std::string title(lookOf(place, scene.trace().setup.host).titleKey);
  addWaitingJobs(scene, sectionOf(scene, 0, enums::name(place), title), waitingIn(scene, 0, place));
  if (place == Panel::NextFrame && !scene.state().threads[0].queue(Queue::Frame).empty()) {
    addQueue(scene, 0, Queue::Frame);
  }
}

void addQueue(TextScene& scene, ThreadId thread, Queue queue) {
  const std::deque<JobId>& jobs = scene.state().threads[thread].queue(queue);
  const std::string id = text::concat("queue.", enums::name(queue));
  TextSection section = sectionOf(scene, thread, id, queue == Queue::Frame ? "ui.frame.this" : "ui." + id);
  if (isTaskQueue(queue))
    section.title = scene.say("text.taskQueue", {{"title", teach::Translated{section.title}}});
  scene.add(std::move(section), jobs.size(),
            [&](std::size_t index) { return scene.queuedItem(jobs[index]); });
}

void addTaskQueues(TextScene& scene) {
  const std::size_t before = scene.sections.size();
  for (const Queue queue : enums::kAll<Queue>) {
    if (isTaskQueue(queue) && !scene.state().threads[0].queue(queue).empty()) addQueue(scene, 0, queue);
  }
  if (scene.sections.size() == before) scene.add(sectionOf(scene, 0, "tasks", "ui.tasks.title"), {});
}

void addWorkers(TextScene& scene) {
  for (std::size_t index = 1; index < scene.state().threads.size(); ++index) {
    const auto id = static_cast<ThreadId>(index);
    const trace::ThreadState& thread = scene.state().threads[id];
    TextSection section = sectionOf(scene, id, "loop", "ui.loop.title");
    if (!thread.started || thread.ended) {
      section.note = scene.say(thread.ended ? "ui.workers.ended" : "ui.workers.notStarted");
      scene.add(std::move(section), {});
      if (thread.ended) continue;
    } else {
      addPhase(scene, id, std::move(section));
      addStack(scene, id);
      addGlobals(scene, id);
    }
    if (!thread.waiting.empty()) {
      addWaitingJobs(scene, sectionOf(scene, id, "waiting", "ui.workers.waiting"), thread.waiting);
    }
    for (const Queue queue : enums::kAll<Queue>) {
      if (!thread.queue(queue).empty()) addQueue(scene, id, queue);
    }
  }
}

void addPool(TextScene& scene) {
  const std::vector<JobId>& pool = scene.state().pool;
  std::vector<JobId> line = waitingIn(scene, 0, Panel::Pool);
  std::erase_if(line, [&](JobId job) { return std::ranges::count(pool, job) > 0; });
  const auto busy = std::ranges::count_if(pool, [](JobId job) { return job != 0; });
  TextSection section = sectionOf(scene, 0, "pool", "ui.pool.title");
  section.note = scene.say("ui.pool.busy", {{"busy", busy}, {"size", pool.size()}});
  scene.add(std::move(section), pool.size() + line.size(), [&](std::size_t index) {
    const bool isThread = index < pool.size();
    const JobId job = isThread ? pool[index] : line[index - pool.size()];
    TextItem item = job == 0 ? TextItem{.text = scene.say("ui.locks.free")} : scene.waitingItem(job);
    item.text =
        dotted(scene.say(isThread ? "ui.pool.thread" : "ui.pool.line", {{"number", index + 1}}), item.text);
    return item;
  });
}

void addLocks(TextScene& scene) {
  const std::vector<trace::LockState>& locks = scene.state().locks;
  TextSection section = sectionOf(scene, 0, "locks", "ui.locks.title");
  if (locks.empty()) section.note = scene.say("ui.locks.empty");
  scene.add(std::move(section), locks.size(), [&](std::size_t index) {
    const trace::LockState& lock = locks[index];
    const auto* key = !lock.isHeld    ? "text.lock.wanted"
                      : lock.isShared ? "ui.locks.sharedBy"
                                      : "ui.locks.heldBy";
    const std::string state = scene.say(key, {{"holder", scene.queuedItem(lock.job).name}});
    const teach::Wording name(scene.trace(), scene.words);
    const bool hasWorkers = scene.trace().threads.size() > 1;
    return TextItem{
        .name = std::string(scene.trace().text(lock.name)),
        .text = dotted(state, hasWorkers ? name.thread("", scene.trace().jobs[lock.job].thread).text : ""),
        .job = lock.job};
  });
}

}  // namespace loopscope::ui
