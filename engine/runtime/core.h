// The inside of a Realm, for the runtime's own files.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "runtime/belief/believer.h"
#include "runtime/code/code.h"
#include "runtime/duktape/runtime.h"
#include "runtime/endless/watch.h"
#include "runtime/fast/fast_path.h"
#include "runtime/heap/budget.h"
#include "runtime/heap/heap.h"
#include "runtime/natives/js_value.h"
#include "runtime/realm.h"
#include "runtime/shared/sharing.h"
#include "runtime/stack/call_stack.h"
#include "runtime/stack/stack_recorder.h"
#include "runtime/stack/work_cost.h"
#include "runtime/values/variables.h"

namespace loopscope::runtime {

namespace memory {
class Journal;
}

// Date.now() when a run starts: 2025-01-01T12:00:00Z.
inline constexpr double kEpochMs = 1'735'732'800'000;

struct Core {
  Core(Realm& owner, loop::Thread& itsThread, RealmOptions itsOptions);

  compile::Tables& tables() { return code.tables(); }

  // The one way into JavaScript. What `body` throws goes to `hooks.uncaught`, and what it leaves on the value
  // stack is dropped. Does nothing once the thread is halted.
  void enter(const std::function<void(duk_context*)>& body);
  void throwIfHalted() const {
    if (thread.halted()) duk_abandon();
  }

  // An action that calls the function with the argument, once, in the async context that there is now.
  loop::Action actionOf(JsValue function, JsValue argument);

  trace::Trace& trace() const { return thread.machine().trace(); }
  trace::TextId intern(std::string_view text) const { return thread.machine().intern(text); }

  Realm& realm;
  loop::Thread& thread;
  RealmOptions options;
  Code code;
  Budget budget;
  Variables variables;
  Frames frames;
  Progress progress;
  Folding folding;
  WorkCost cost;
  StackRecorder recorder;
  CallStack stack;
  Sharing sharing;
  endless::Watch endless;
  fast::FastPath fast;
  Heap::Loan heap;
  memory::Journal* journal = nullptr;  // Only in a run whose memory is asked for.
  std::unique_ptr<Believer> believer;  // Only in a run under a wrong belief.

  std::uint64_t randomState;
  // What AsyncLocalStorage keeps, by its number. A job inherits it from the code that made it.
  std::uint32_t asyncContext = 0;
  std::unordered_map<trace::JobId, std::uint32_t> contextsOfReactions;  // Those that wait, and have one.
  int previewDepth = 0;
  bool isInCheckpoint = false;
  bool wantsAfterCheckpoint = false;

 private:
  void enterProtected(const std::function<void(duk_context*)>& body);

  bool isEntered_ = false;
  duk_uarridx_t actionSlots_ = 0;
  std::vector<duk_uarridx_t> freeActionSlots_;
};

// Null in the parser's heap, and while a heap is being prepared.
Core* findCore(duk_context* ctx);
// Throws an Error there.
Core& coreOf(duk_context* ctx);

}  // namespace loopscope::runtime
