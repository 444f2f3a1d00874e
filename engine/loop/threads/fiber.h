// A stack of its own, on which a thread can stay suspended in mid-task. All fibers share one real thread.
#pragma once

#include <functional>
#include <memory>

namespace loopscope::loop {

class Fiber {
 public:
  // The page's first engine has none. A run that misses them says so, and is repeated by a slower engine that
  // has: see web/src/entries/worker.ts.
  static bool areAvailable();
  static inline bool wereMissed = false;

  // Calls `body` with a fiber that stands for the caller's stack. It is the only one that may return.
  static void host(const std::function<void(Fiber& own)>& body);

  // `body` starts at the first switch to it, and must neither return nor throw.
  explicit Fiber(std::function<void()> body);
  ~Fiber();
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;

  // This must be the running one, and not inside a `catch`. Returns when another switches back to it.
  void switchTo(Fiber& next);

 private:
  struct Context;

  Fiber();

  std::unique_ptr<Context> context_;
};

}  // namespace loopscope::loop
