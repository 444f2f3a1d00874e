// The true call stack of one thread, whether or not the trace shows it, and where each frame is.
#pragma once

#include <duktape.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/code/code.h"

namespace loopscope::runtime {

struct Frame {
  // Of a function of the learner's.
  void* activation = nullptr;
  duk_context* coroutine = nullptr;
  compile::FunctionId function = compile::kNone;
  compile::SiteId statement = compile::kNone;
  // Of an API. The string lives as long as the call.
  const char* label = nullptr;
  trace::ApiRole role = trace::ApiRole::Plain;
  // Of an API that is one of the language's built-ins: its activation. See built_ins.h.
  void* builtIn = nullptr;
  bool constructs = false;
  // Of the one frame for a library's calls, which comes and goes as a built-in's does.
  LibraryId library = 0;

  trace::FrameId id = 0;  // 0 until it is first recorded.
  trace::JobId card = 0;
  trace::TextId event = 0;
  std::uint32_t callsInStatement = 0;

  bool isApi() const { return activation == nullptr; }
  bool isBuiltIn() const { return builtIn != nullptr; }
  bool isLibrary() const { return library != 0; }
};

class Frames {
 public:
  Frames(loop::Thread& thread, Code& code) : thread_(&thread), code_(&code) {}

  // Outermost first.
  std::span<const Frame> all() const { return frames_; }
  std::size_t depth() const { return frames_.size(); }
  // What counts towards loop::Limits::callDepth. Built-ins do not, since the fast path gives them no frame.
  std::size_t callDepth() const { return frames_.size() - builtIns_; }
  bool isEmpty() const { return frames_.empty(); }
  Frame& top() { return frames_.back(); }

  void push(const Frame& frame) {
    frames_.push_back(frame);
    if (frame.isBuiltIn()) ++builtIns_;
  }
  void pop() {
    if (top().isBuiltIn()) --builtIns_;
    frames_.pop_back();
  }
  void beginStatement(compile::SiteId id) {
    top().statement = id;
    top().callsInStatement = 0;
    isUnwinding_ = false;
  }
  // A statement has begun in a call that got no frame.
  void endUnwinding() { isUnwinding_ = false; }
  // The top frame is about to leave.
  void noteCompletion(bool hasThrown);

  // The frame's row of Trace::frames, which is added when it is first asked for.
  trace::FrameId idAt(std::size_t index);
  trace::FrameId idOfTop() { return isEmpty() ? 0 : idAt(depth() - 1); }

  // Where a frame of the learner's is, even in mid-statement.
  compile::SiteId siteOf(const Frame& frame) const;
  // The same as a range, or 0 for an API. A heap that has been abandoned cannot be asked, so then it is only
  // the statement.
  trace::RangeId placeOf(const Frame& frame, bool mayReadHeap = true) const;

  // Of the innermost frame of the learner's, or 0.
  trace::RangeId position() const { return innermostPlace(!thread_->halted()); }
  trace::RangeId lastStatement() const { return innermostPlace(false); }
  trace::RangeId lastThrow() const { return code_->rangeOf(lastThrow_); }
  // Imports are resolved before any frame exists, so this stands in for one.
  void pointAtImport(trace::RangeId range) { import_ = range; }

 private:
  trace::RangeId innermostPlace(bool mayReadHeap) const;

  loop::Thread* thread_;
  Code* code_;
  std::vector<Frame> frames_;
  std::size_t builtIns_ = 0;
  compile::SiteId lastThrow_ = compile::kNone;
  trace::RangeId import_ = 0;
  bool isUnwinding_ = false;
};

}  // namespace loopscope::runtime
