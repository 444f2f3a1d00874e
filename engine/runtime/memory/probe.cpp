#include "runtime/memory/probe.h"

#include <algorithm>
#include <map>

#include "runtime/core.h"
#include "runtime/memory/opened_values.h"
#include "runtime/memory/picture.h"

namespace loopscope::runtime::memory {
namespace {

using trace::EventKind;

// No other kind of watcher exists.
Probe* probeOf(Core& core) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-static-cast-downcast)
  return static_cast<Probe*>(core.thread.machine().watcher());
}

}  // namespace

struct Probe::State {
  struct Stop {
    trace::EventMark mark;
    std::size_t index = 0;  // Among the question's steps, and then its values.
  };
  struct Watched {
    Core* core = nullptr;
    Journal journal;
  };

  std::span<const Reading> before(std::size_t index) const {
    const std::size_t count = std::min<std::size_t>(index, trace::kLingerSteps);
    return std::span(readings).subspan(index - count, count);
  }

  Core* coreOf(trace::ThreadId thread) {
    const auto found = threads.find(thread);
    return found == threads.end() ? nullptr : found->second.core;
  }

  void read(std::size_t index, const trace::Event& event, Object logged) {
    if (index < readings.size()) {
      if (Core* const core = coreOf(event.thread))
        readings[index] = readStep(HeapView(*core, event), before(index));
      return;
    }
    Core* core = coreOf(event.thread);
    const trace::ValuePlace& place = question->values[index - readings.size()].place;
    if (place.object != 0) {
      core = coreOf(partsOf(place.object).thread);
    } else if (place.variable != 0 && core != nullptr) {
      core = coreOf(core->trace().variables[place.variable].thread);
    }
    if (core != nullptr) values[index - readings.size()] = openValue(HeapView(*core, event), place, logged);
  }

  const trace::MemoryQuestion* question = nullptr;
  std::multimap<double, Stop> stops;  // Those still to come, by time.
  std::map<trace::ThreadId, Watched> threads;
  std::vector<Reading> readings;
  std::vector<std::vector<trace::OpenedValue>> values;
};

Probe::Probe(const trace::MemoryQuestion& question) : state_(std::make_unique<State>()) {
  state_->question = &question;
  const auto addStop = [&](const trace::EventMark& mark) {
    state_->stops.emplace(mark.kind == EventKind::End ? trace::kNever : mark.time,
                          State::Stop{mark, state_->stops.size()});
  };
  for (const trace::EventMark& mark : question.steps) {
    addStop(mark);
    state_->readings.push_back({.memory = {.thread = mark.thread}});
  }
  for (const trace::MemoryQuestion::Value& value : question.values) {
    addStop(value.mark);
    state_->values.push_back({{value.place}});
  }
}

Probe::~Probe() = default;

void Probe::attach(Core& core) {
  Probe* const probe = probeOf(core);
  if (probe == nullptr) return;
  const auto entry =
      probe->state_->threads.insert_or_assign(core.thread.id(), State::Watched{&core, Journal(core)});
  core.journal = &entry.first->second.journal;
}

// The End event is made after the heaps are gone. One that has run out of memory may be in mid-change.
void Probe::detach(Core& core) {
  Probe* const probe = probeOf(core);
  if (probe == nullptr) return;
  if (core.trace().outcome.ending != trace::Ending::OutOfMemory)
    probe->see(trace::Event::ofEnd().on(core.thread.id(), trace::kNever));
  core.journal = nullptr;
  probe->state_->threads.erase(core.thread.id());
}

void Probe::see(const trace::Event& event) {
  Object logged = nullptr;
  if (Core* const core =
          event.is(EventKind::Cancel, EventKind::Log) ? state_->coreOf(event.thread) : nullptr) {
    if (event.is(EventKind::Cancel)) core->journal->noteCancel(event.job());
    if (event.is(EventKind::Log)) logged = core->journal->takeLogged();
  }
  auto [stop, end] = state_->stops.equal_range(event.time);
  while (stop != end) {
    trace::EventMark& mark = stop->second.mark;
    const bool isAlike = mark.thread == event.thread && mark.kind == event.kind && mark.job == event.job();
    if (isAlike && mark.nth-- == 0) {
      state_->read(stop->second.index, event, logged);
      stop = state_->stops.erase(stop);
    } else {
      ++stop;
    }
  }
}

bool Probe::hasSeenAll() const {
  return state_->stops.empty();
}

trace::MemoryAnswer Probe::takeAnswer() {
  trace::MemoryAnswer answer;
  for (std::size_t index = state_->question->leadIn; index < state_->readings.size(); ++index) {
    answer.pictures.push_back(pictureOf(state_->readings[index], state_->before(index)));
    answer.pictures.back().step = state_->question->firstStep + static_cast<std::uint32_t>(index);
  }
  for (std::vector<trace::OpenedValue>& opened : state_->values)
    answer.values.push_back(std::move(opened.front()));
  for (std::vector<trace::OpenedValue>& opened : state_->values)
    std::move(opened.begin() + 1, opened.end(), std::back_inserter(answer.values));
  return answer;
}

}  // namespace loopscope::runtime::memory
