// The memory of the run on screen: pictures of its steps, and values that are opened. It asks the engine for
// what it lacks and never waits, so a view simply calls it each time that it draws. A program whose memory
// nobody looks at costs nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "model/session.h"
#include "trace/memory.h"

namespace loopscope::model {

class MemoryStore {
 public:
  MemoryStore(Session& session, Engine& engine) : session_(&session), engine_(&engine) {}

  // The picture of the player's step. While that is on its way it is the last that was given, whose `step`
  // differs, or null if there has been none of this run. The steps around are fetched too, so that playing
  // seldom waits. It is valid until the engine next replies, or update() is called.
  const trace::Memory* picture();

  // That of another step, if it came along. It asks for nothing.
  const trace::Memory* fetched(std::size_t step) const { return find(step); }

  // Null while it is on its way: the next update() asks for all that were missed, in one run. It is valid as
  // long as a picture is. To open a variable, and then the first thing in it:
  //
  //   const auto place = ValuePlace::ofVariable(trace.steps[step], id);
  //   if (const auto* outer = store.open(place)) store.open(place.inside(outer->node.slots[0].value.target));
  const trace::OpenedValue* open(const trace::ValuePlace& place);

  // The engine has not answered yet. The front end draws again when it does, as after any reply.
  bool isWaiting() const { return isWaiting_; }
  // The engine failed on this run, so what is missing will stay so.
  bool hasFailed() const { return hasFailed_; }
  // Counts up with each answer, and when all is forgotten for a new run.
  unsigned version() const { return version_; }

  // Follows the session. True if an answer has come since the last call. Application::update() calls it.
  bool update();

 private:
  void followRun();
  const trace::Memory* find(std::size_t step) const;
  void ask();
  void take(std::optional<trace::MemoryAnswer> answer);

  Session* session_;
  Engine* engine_;
  std::deque<trace::Memory> pictures_;  // Both have the oldest first.
  std::deque<trace::OpenedValue> values_;
  std::optional<std::size_t> givenStep_;
  std::vector<trace::ValuePlace> wantedValues_;
  unsigned knownRun_ = 0;
  unsigned version_ = 0;
  unsigned updatedVersion_ = 0;
  bool wantsPicture_ = false;
  bool isWaiting_ = false;
  bool hasFailed_ = false;
};

}  // namespace loopscope::model
