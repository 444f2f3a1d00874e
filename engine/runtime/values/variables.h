// Records what each frame can see, by comparing the previews of its variables from one step to the next.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "runtime/stack/frames.h"

namespace loopscope::runtime {

struct Core;

class Variables {
 public:
  // Effort is counted in characters of preview.
  static constexpr std::uint64_t kEffortPerEvent = 40;

  explicit Variables(Core& core) : core_(&core) {}

  // A script's top level is about to run.
  void noteGlobals(compile::FunctionId script);
  // Records what has changed, among the globals and in the frames that are on the trace's stack: the first
  // `shownCount`. Once its effort is exhausted, it hides the variables instead.
  void show(duk_context* ctx, std::span<const Frame> frames, std::size_t shownCount);
  bool isExhausted() const;
  // Shows them even then, and returns the effort, for the caller to bound.
  std::uint64_t showAtStop(duk_context* ctx, std::span<const Frame> frames);
  // Until they are next shown.
  void hide(trace::Omission why);
  bool areShown() const { return omission_ == trace::Omission::None; }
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
    std::uint32_t unlisted = 0;
  };
  struct Visible {
    std::vector<Watch> listed;
    std::uint32_t unlisted = 0;
  };

  const compile::Binding& bindingOf(const Watch& watch) const;
  const Visible& visibleFrom(compile::ScopeId innermost);
  void moveTo(Watches& watches, const Frame& frame, compile::ScopeId scope);
  bool pushValue(duk_context* ctx, const Frame& frame, const Watch& watch) const;
  void update(duk_context* ctx, const Frame& frame, Watch& watch);
  void drop(Watch& watch);
  void read(duk_context* ctx, std::span<const Frame> frames, std::size_t shownCount);

  Core* core_;
  std::unordered_map<trace::FrameId, Watches> frames_;
  std::unordered_map<compile::ScopeId, Visible> visible_;
  std::vector<Watch> globals_;
  std::unordered_set<std::string> globalNames_;
  trace::Omission omission_ = trace::Omission::None;
  std::string text_;
  std::uint64_t effort_ = 0;
};

}  // namespace loopscope::runtime
