// Follows the learner's code from site to site, and tells the other classes of this folder in turn.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "runtime/duktape/calls.h"
#include "runtime/stack/frames.h"

namespace loopscope::runtime {

struct Core;

class CallStack {
 public:
  // While one lives, APIs get no frames: the host is building something behind a getter.
  class Unseen {
   public:
    explicit Unseen(CallStack& stack) : stack_(&stack) { ++stack_->unseen_; }
    ~Unseen() { --stack_->unseen_; }
    Unseen(const Unseen&) = delete;
    Unseen& operator=(const Unseen&) = delete;

   private:
    CallStack* stack_;
  };

  explicit CallStack(Core& core) : core_(&core) {}

  // The site hook.
  void reach(duk_context* ctx, compile::SiteId id);

  // Pushes a frame and returns true, unless it is the engine that calls the API.
  bool enterApi(duk_context* ctx, const char* label, trace::ApiRole role);
  // The result or error is on top of the value stack.
  void leaveApi(duk_context* ctx, bool hasThrown);

  // A built-in gets its frame when it first calls the learner's code or an API. One of these two tells its
  // end. The result is on top of the value stack.
  void leaveBuiltIn(duk_context* ctx);
  // Nothing can be recorded while Duktape unwinds, so the frame leaves at the next hook.
  void noteBuiltInUnwound() { ++unwoundBuiltIns_; }

  // Whether the code that runs now is a library's, or an API that one has called.
  bool isInLibrary() const;
  // For a library's generator or async function, whose own call is suspended: the frame lasts as long as the
  // call that asks for it. `isCall` is false for a resumption.
  void enterLibraryBody(duk_context* ctx, duk_idx_t body, bool isCall);

  // The next frame is a callback, drawn as that job's card, or by default as the running job's.
  void expectCallback(trace::JobId card);
  void forgetCallback() { expectsCallback_ = false; }
  // If the next frame is that function's, it is called as a listener of that event.
  void expectListener(compile::FunctionId function, trace::TextId event) {
    expectedListener_ = {function, event};
  }

  // The top frame leaves the stack, and later comes back. `awaitWith` first names the job that resumes it.
  void awaitWith(trace::JobId job) { awaitingJob_ = job; }
  std::uint32_t suspend(duk_context* ctx);
  void resume(duk_context* ctx, std::uint32_t token);

  // In a fold: whether a call could now begin and end with nothing to do but count it.
  bool isCallHidden() const;

  // The innermost loop is empty, and has jumped ahead.
  void skipIterations(double count);

 private:
  struct Suspended {
    Frame frame;
    std::vector<compile::LoopId> loops;
    compile::SiteId site = compile::kNone;
  };

  void runStatement(duk_context* ctx, compile::SiteId id);
  void enterFunction(duk_context* ctx, compile::SiteId id);
  [[noreturn]] void overflow(duk_context* ctx);
  void enterBuiltIns(duk_context* ctx, duk_open_call callee);
  void leaveUnwoundBuiltIns(duk_context* ctx);
  void reachLibrary(duk_context* ctx);
  bool needsLibraryFrame(duk_context* ctx);
  void enterLibrary(duk_context* ctx, duk_idx_t function, duk_open_call call, bool isCall);
  void push(duk_context* ctx, Frame frame);
  void pop(duk_context* ctx);
  void closeFold(duk_context* ctx);

  Core* core_;
  std::unordered_map<std::uint32_t, Suspended> suspended_;
  std::uint32_t lastToken_ = 0;
  trace::JobId awaitingJob_ = 0;
  bool expectsCallback_ = false;
  trace::JobId expectedCard_ = 0;
  std::pair<compile::FunctionId, trace::TextId> expectedListener_;
  std::uint64_t libraryCalls_ = 0;
  std::uint32_t overflows_ = 0;
  std::uint32_t unwoundBuiltIns_ = 0;
  int unseen_ = 0;
};

}  // namespace loopscope::runtime
