#include <doctest/doctest.h>

#include <random>
#include <string>
#include <vector>

#include "trace/apply.h"
#include "trace/bytes.h"
#include "trace/recorder.h"
#include "trace/replay.h"

using namespace loopscope::trace;

namespace {

Recorder withMainThread() {
  Recorder recorder;
  recorder.trace().threads.push_back({.name = recorder.intern("main")});
  return recorder;
}

template <typename Enum>
Enum pastTheLast() {
  return static_cast<Enum>(loopscope::enums::kCount<Enum>);
}

// Calls, returns and the lives of jobs, at random.
Trace randomTrace(unsigned seed, int events) {
  Recorder recorder = withMainThread();
  Trace& trace = recorder.trace();
  std::mt19937 random(seed);
  JobId queued = 0;
  JobId started = 0;
  for (int index = 0; index < events; ++index) {
    const auto record = [&](const Event& event) { recorder.record(event.on(0, index * 0.5)); };
    const auto dice = random() % 5;
    if (dice == 0) record(Event::ofCall(trace.frames.add({}), 0));
    if (dice == 1) record(Event::ofReturn(0, 0, Completion::Returned));
    if (dice == 2) record(Event::ofJob(EventKind::Wait, trace.jobs.add({.queue = Queue::Timer})));
    if (dice == 3 && queued + 1 < trace.jobs.rows.size()) record(Event::ofJob(EventKind::Enqueue, ++queued));
    if (dice == 4 && started < queued) {
      record(Event::ofJob(EventKind::Start, ++started));
      record(Event::ofJob(EventKind::Finish, started));
    }
  }
  return recorder.finish(0);
}

std::vector<std::uint32_t> summary(const State& state) {
  const ThreadState& thread = state.threads.front();
  std::vector<std::uint32_t> ids(thread.running.begin(), thread.running.end());
  for (const auto* jobs : {&thread.waiting, &thread.queue(Queue::Timer)}) {
    ids.push_back(0);
    ids.insert(ids.end(), jobs->begin(), jobs->end());
  }
  for (const StackEntry& entry : thread.stack) ids.push_back(entry.frame);
  return ids;
}

}  // namespace

TEST_CASE("a seek, in either direction, gives the state that playing from the start gives") {
  const Trace trace = randomTrace(1, 40'000);
  constexpr std::size_t kStride = 997;
  std::vector<std::vector<std::uint32_t>> played;
  State state = initialState(trace);
  for (std::size_t index = 0; index < trace.events.size(); ++index) {
    apply(trace, trace.events[index], state);
    if (index % kStride == 0) played.push_back(summary(state));
  }
  Replay replay(trace);
  std::mt19937 random(2);
  for (int round = 0; round < 100; ++round) {
    const std::size_t sample = random() % played.size();
    replay.seek(sample * kStride);
    REQUIRE(summary(replay.state()) == played[sample]);
  }
  replay.seek(trace.steps.size() + 5);
  CHECK(replay.event().kind == EventKind::End);
}

TEST_CASE("a variable shows its value as of the step, and is marked only when that is replaced") {
  Recorder recorder = withMainThread();
  const VariableId count = recorder.trace().variables.add({.name = recorder.intern("count")});
  for (const char* value : {"", "1", "2"}) {
    recorder.record(Event::ofSetVariable(count, recorder.intern(value)).asStep(true));
  }
  recorder.record({});
  recorder.record(Event::ofDropVariable(count).asStep(true));
  const Trace trace = recorder.finish(0);

  Replay replay(trace);
  std::string shown;
  for (std::size_t step = 0; step < 5; ++step) {
    replay.seek(step);
    for (const VariableState& variable : replay.globals(0)) {
      shown += std::string(trace.text(variable.preview)) + (variable.justChanged ? "*" : "");
    }
    shown += '|';
  }
  CHECK(shown == "|1*|2*|2||");
}

TEST_CASE("threads are merged by time, and nothing follows the end") {
  Recorder recorder = withMainThread();
  recorder.trace().threads.emplace_back();
  const auto log = [&](double time, ThreadId thread, const char* text) {
    recorder.record(Event::ofLog(LogLevel::Log, recorder.intern(text)).on(thread, time));
  };
  log(1, 0, "a");
  log(5, 0, "c");
  log(3, 1, "b");
  log(9, 1, "too late");
  CHECK(output(recorder.finish(0, 6)) == std::vector<std::string>{"a", "b", "c"});
}

TEST_CASE("partial writes join up to their line break, and uncaught errors are not output") {
  Recorder recorder = withMainThread();
  const auto log = [&](LogLevel level, const char* text) {
    recorder.record(Event::ofLog(level, recorder.intern(text)));
  };
  log(LogLevel::Partial, "a");
  log(LogLevel::Log, "b");
  log(LogLevel::Partial, "c\n");
  log(LogLevel::Uncaught, "Uncaught 1");
  CHECK(output(recorder.finish(0)) == std::vector<std::string>{"ab", "c"});
}

TEST_CASE("equal texts share an id, however many there are") {
  Recorder recorder;
  std::vector<TextId> ids;
  for (int index = 0; index < 2000; ++index) ids.push_back(recorder.intern(std::to_string(index)));
  for (int index = 0; index < 2000; ++index) REQUIRE(recorder.intern(std::to_string(index)) == ids[index]);
  CHECK(recorder.trace().text(ids[1234]) == "1234");
}

TEST_CASE("a trace survives its bytes, and damaged bytes are refused or safe to replay") {
  const std::string bytes = toBytes(randomTrace(3, 200));
  REQUIRE(fromBytes(bytes));
  CHECK(toBytes(*fromBytes(bytes)) == bytes);
  CHECK_FALSE(fromBytes(bytes + "x"));
  for (std::size_t size = 0; size < bytes.size(); size += 37) REQUIRE_FALSE(fromBytes(bytes.substr(0, size)));

  std::mt19937 random(4);
  for (int round = 0; round < 300; ++round) {
    std::string damaged = bytes;
    damaged[random() % damaged.size()] = static_cast<char>(random());
    if (const auto trace = fromBytes(damaged)) {
      Replay replay(*trace);
      replay.seek(replay.stepCount());
      REQUIRE(replay.step() == replay.stepCount() - 1);
    }
  }
}

TEST_CASE("bytes with a role or a kind that does not exist are refused") {
  const auto accepts = [](const Event& event, JobRole jobRole = {}, ApiRole apiRole = {}) {
    Recorder recorder = withMainThread();
    recorder.trace().jobs.add({.role = jobRole});
    recorder.trace().frames.add({.role = apiRole});
    recorder.record(event);
    return fromBytes(toBytes(recorder.finish(0))).has_value();
  };
  CHECK(accepts(Event::ofUncaught(UncaughtKind::Overflow, 0), JobRole::Combinator, ApiRole::Sync));
  CHECK_FALSE(accepts({}, pastTheLast<JobRole>()));
  CHECK_FALSE(accepts({}, JobRole::Plain, pastTheLast<ApiRole>()));
  CHECK_FALSE(accepts(Event::ofJob(pastTheLast<EventKind>(), 0)));
  CHECK_FALSE(accepts(Event::ofReturn(0, 0, pastTheLast<Completion>())));
  CHECK_FALSE(accepts(Event::ofBlock(pastTheLast<BlockCause>(), 0, 1)));
  CHECK_FALSE(accepts(Event::ofThreadEnd(pastTheLast<ThreadEnding>())));
  CHECK_FALSE(accepts(Event::ofUncaught(pastTheLast<UncaughtKind>(), 0)));
  CHECK_FALSE(accepts(Event::ofNote(0, 0, pastTheLast<NoteRole>())));
  CHECK_FALSE(accepts(Event::ofDispatchStop(pastTheLast<StopKind>())));
}

TEST_CASE("an accessor that an event's kind does not have gives nothing") {
  const Event event = Event::ofReturn(7, 8, Completion::Overflowed);
  CHECK(event.frame() == 7);
  CHECK(event.preview() == 8);
  CHECK(event.threw());
  CHECK(event.job() == 0);
  CHECK(event.resumer() == 0);
  CHECK_FALSE(event.isRejected());
}
