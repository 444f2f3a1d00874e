// Records what each frame can see, by comparing the previews of its variables from one step to the next.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "runtime/call_stack.h"

namespace loopscope::runtime {

class Variables {
 public:
  explicit Variables(Core& core) : core_(&core) {}

  // A script's top level is about to run.
  void noteGlobals(compile::FunctionId script);
  // Records what has changed, in those frames and among the globals.
  void show(duk_context* ctx, std::span<const Frame> frames);
  void forget(trace::FrameId frame) { frames_.erase(frame); }

 private:
  struct Watch {
    compile::ScopeId scope = compile::kNone;  // None for a `this` that the function does not mention.
    std::uint32_t binding = 0;
    trace::VariableGroup group = trace::VariableGroup::Local;
    trace::VariableId id = 0;
    std::optional<trace::TextId> preview;  // Empty while it is not shown.
    bool isInScope = true;
  };
  struct Watches {
    compile::ScopeId scope = compile::kNone;
    std::vector<Watch> all;
  };

  const compile::Binding& bindingOf(const Watch& watch) const;
  std::vector<Watch> visibleFrom(compile::ScopeId innermost) const;
  void moveTo(Watches& watches, compile::ScopeId scope);
  bool pushValue(duk_context* ctx, const Frame& frame, const Watch& watch) const;
  void update(duk_context* ctx, const Frame& frame, Watch& watch);
  void drop(Watch& watch);
  void dropAll();

  Core* core_;
  std::unordered_map<trace::FrameId, Watches> frames_;
  std::vector<Watch> globals_;
  std::string text_;
  std::uint64_t effort_ = 0;
};

}  // namespace loopscope::runtime
