// Marks all that is alive, also through the host and the libraries. Where it is unsure, a thing is alive.
// It follows V8 and not Duktape: a closure keeps only captured variables, and a weak collection no keys.
#pragma once

#include <functional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "runtime/memory/scope_chain.h"

namespace loopscope::runtime::memory {

class Reach {
 public:
  explicit Reach(const HeapView& heap);

  bool has(Object object) const { return marks_[heap_->serialOf(object)]; }
  bool has(trace::MemoryId id) const;

 private:
  void visit(Object object);
  void follow(Object object);
  void followScopes(const ScopeChain& chain, bool isInUse);
  void followCalls(duk_context* thread);
  void followLoops(const Frame& frame);
  void followActions(Object actions);
  void followWeakTables();

  const HeapView* heap_;
  std::vector<bool> marks_;  // By serial.
  std::unordered_set<trace::MemoryId> scopes_;
  std::vector<Object> unfollowed_;
  std::vector<Object> weakTables_;
  std::unordered_map<void*, const Frame*> frames_;  // By activation.
  std::function<void(Object)> visitor_ = [this](Object object) { visit(object); };
};

}  // namespace loopscope::runtime::memory
