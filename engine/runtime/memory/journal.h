// What one thread's heap cannot tell by itself, noted as the run goes: which call is which, where suspended
// calls are, and what each job was given. It touches nothing that a program could notice.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "runtime/duktape/raw.h"
#include "runtime/natives/js_value.h"
#include "runtime/stack/frames.h"

namespace loopscope::runtime {
struct Core;
}

namespace loopscope::runtime::memory {

using Object = duk_hobject*;

// An object that may have been freed since.
struct Tracked {
  Object object = nullptr;
  std::uint32_t serial = 0;
};

struct JobNote {
  Tracked callback;
  trace::TextId callbackName = 0;
  Tracked record;  // What its action is called with: a reaction, say.
  Tracked target;  // Of a listener.
  std::vector<Tracked> arguments;
  std::int32_t actionSlot = -1;
};

class Journal {
 public:
  // A script or a module that has begun, or a CommonJS file that has ended and left closures.
  struct TopLevel {
    compile::ScopeKind kind = compile::ScopeKind::Global;  // A CommonJS file's is Function.
    compile::ScopeId scope = compile::kNone;
    Tracked environment;  // A script has none.
  };

  explicit Journal(Core& core) : core_(&core) {}

  // Of the block that the arena gives next.
  void noteAllocation();
  void noteEnter(const Frame& frame);
  void noteSuspend(const Frame& frame);
  void noteLeave(const Frame& frame);
  // The top frame is an API's, and the value stack has its body, its `this` and its arguments.
  void noteApiCall(duk_context* ctx);
  // Both are about the job that is made next.
  void noteCallback(JsValue callback, const trace::Job& job);
  void noteAction(std::uint32_t slot, JsValue argument);
  void noteCancel(trace::JobId job);
  // The list of values that the next Log event shows.
  void noteLogged(JsValue values) { logged_ = track(values); }
  // What the object's describer has just said. It is a script, so it cannot be asked later.
  void noteDescription(JsValue object, std::string_view text);
  // What a variable held when it was last previewed. No scope has an import from a library, say.
  void noteVariable(trace::VariableId variable, void* object) { variables_[variable] = track(object); }

  Object find(Tracked tracked) const;
  Object heldBy(trace::VariableId variable) const;
  bool isMadeByLibrary(Object object) const;
  const JobNote& noteOf(trace::JobId job) const;
  // Its slot among the `actions` is never cleared.
  bool isCancelledAction(std::uint32_t slot) const { return cancelledActions_.contains(slot); }
  // Where the call on that coroutine was last suspended, or null.
  const Frame* suspendedOn(duk_context* coroutine) const;
  const Frame* suspendedAs(trace::FrameId frame) const;
  std::string_view descriptionOf(Object object) const;
  Object takeLogged() { return find(std::exchange(logged_, {})); }

  const std::vector<TopLevel>& topLevels() const { return topLevels_; }
  Object lexicals() const { return lexicals_; }  // Holds the scripts' `let`, `const` and classes.
  bool isHostsGlobal(std::string_view name) const { return hostsGlobals_.contains(std::string(name)); }

 private:
  struct Suspension {
    Frame frame;
    Tracked coroutine;
  };

  Tracked track(void* object) const;
  Tracked track(JsValue value) const;
  JobNote& nextJob();
  void noteTopLevel(const Frame& frame);

  Core* core_;
  std::vector<bool> madeByLibrary_;  // By serial.
  std::vector<TopLevel> topLevels_;
  Object lexicals_ = nullptr;
  std::unordered_set<std::string> hostsGlobals_;
  std::unordered_map<duk_context*, Suspension> suspensions_;
  std::unordered_map<trace::FrameId, duk_context*> coroutines_;
  std::vector<Tracked> apiValues_;
  std::size_t apiDepth_ = 0;
  std::vector<JobNote> jobs_;
  std::unordered_set<std::uint32_t> cancelledActions_;
  std::unordered_map<std::uint32_t, std::string> descriptions_;  // By serial.
  std::unordered_map<trace::VariableId, Tracked> variables_;
  Tracked logged_;
};

}  // namespace loopscope::runtime::memory
