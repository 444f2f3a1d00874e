// Answers a MemoryQuestion, as the watcher of a run that repeats the one it was made from.
#pragma once

#include <memory>

#include "loop/watcher.h"
#include "trace/memory.h"

namespace loopscope::runtime {
struct Core;
}

namespace loopscope::runtime::memory {

class Probe : public loop::Watcher {
 public:
  // The question must outlive it.
  explicit Probe(const trace::MemoryQuestion& question);
  ~Probe() override;
  Probe(const Probe&) = delete;
  Probe& operator=(const Probe&) = delete;

  // As a realm begins and ends. They do nothing in a run that has no probe.
  static void attach(Core& core);
  static void detach(Core& core);

  void see(const trace::Event& event) override;
  bool hasSeenAll() const;
  trace::MemoryAnswer takeAnswer();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace loopscope::runtime::memory
