// Runs hot code inside a fold without Duktape, and counts what the slow path would have.
//
// It works in slices, each a transaction. A slice runs whole iterations of one loop, or whole calls of one
// function, on copies of the variables, and notes what it overwrites in the heap. If it meets anything that
// it cannot do, it takes back the unfinished iteration or call, and Duktape runs that one. So it never has to
// make up a frame, throw an error or record a step.
#pragma once

#include <duktape.h>

#include <cstdint>
#include <memory>
#include <vector>

#include "compile/tables.h"

namespace loopscope::runtime {
struct Core;
}  // namespace loopscope::runtime

namespace loopscope::runtime::fast {

class FastPath {
 public:
  explicit FastPath(Core& core);
  ~FastPath();
  FastPath(const FastPath&) = delete;
  FastPath& operator=(const FastPath&) = delete;

  // For the site hook, in a fold. After a LoopIteration, it may run any number of iterations.
  void runIterations(duk_context* ctx, compile::SiteId site);
  // Before an Enter. If true, the whole call has run, and the function returns as soon as the hook does.
  bool runCall(duk_context* ctx, compile::SiteId site);

 private:
  friend class Slice;
  struct Workspace;

  // It is large, and most runs need none.
  Workspace& workspace();

  Core* core_;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace loopscope::runtime::fast
