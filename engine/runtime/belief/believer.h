// The few points at which the engine lets a wrong belief step in: see Seams in beliefs.js. Only a run under a
// belief has a Believer.
#pragma once

#include <duktape.h>

#include <functional>
#include <span>
#include <string>

#include "compile/tables.h"
#include "runtime/realm.h"

namespace loopscope::runtime {

class Believer {
 public:
  Believer(Core& core, const std::string& belief);

  // In place of loop::Thread::drain.
  void drainMicrotasks();
  void beforeSite(compile::SiteId id);
  // For a loop that cannot end by itself. False unless a timer has now interrupted it.
  bool awaitInterruption();

 private:
  void interrupt();
  std::string rewriteTree(std::string tree);
  // `use` finds the seam's function on top of the value stack.
  void withSeam(const char* name, const std::function<void(duk_context*)>& use);
  bool hasSeam(const char* name);

  Core* core_;
  bool drains_ = false;
  bool interrupts_ = false;
  double nextInterruption_ = 0;  // None comes sooner.
};

// What beliefs.js can do to the loop.
std::span<const Native> beliefNatives();

}  // namespace loopscope::runtime
