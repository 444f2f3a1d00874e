#ifdef __APPLE__
#define _XOPEN_SOURCE 600
#endif
#include <ucontext.h>

#include <cstddef>
#include <utility>

#include "loop/threads/fiber.h"

// AddressSanitizer must be told of each switch. Without it, these two are null.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {
[[gnu::weak]] void __sanitizer_start_switch_fiber(void** saved, const void* bottom, std::size_t size);
[[gnu::weak]] void __sanitizer_finish_switch_fiber(void* saved, const void** bottom, std::size_t* size);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace loopscope::loop {
namespace {

// As much as a main thread has. Only the pages that are used take memory.
constexpr std::size_t kStackBytes = std::size_t{8} << 20U;

}  // namespace

struct Fiber::Context {
  // makecontext can pass no pointer.
  static inline thread_local Context* entered = nullptr;

  static void enter() {
    entered->arrive(nullptr);
    entered->body();
  }

  void arrive(void* saved) const {
    if (__sanitizer_finish_switch_fiber != nullptr)
      __sanitizer_finish_switch_fiber(saved, &cameFrom->bottom, &cameFrom->size);
  }

  ucontext_t registers{};
  std::function<void()> body;
  std::unique_ptr<std::byte[]> stack;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page.
  const void* bottom = nullptr;
  std::size_t size = 0;
  Context* cameFrom = nullptr;
};

bool Fiber::areAvailable() {
  return true;
}

void Fiber::host(const std::function<void(Fiber& own)>& body) {
  Fiber own;
  body(own);
}

Fiber::Fiber() : context_(std::make_unique<Context>()) {}

Fiber::Fiber(std::function<void()> body) : Fiber() {
  Context& context = *context_;
  context.body = std::move(body);
  context.stack.reset(new std::byte[kStackBytes]);  // NOLINT(modernize-make-unique): likewise.
  getcontext(&context.registers);
  context.bottom = context.registers.uc_stack.ss_sp = context.stack.get();
  context.size = context.registers.uc_stack.ss_size = kStackBytes;
  makecontext(&context.registers, Context::enter, 0);
}

Fiber::~Fiber() = default;

void Fiber::switchTo(Fiber& next) {
  Context& target = *next.context_;
  target.cameFrom = context_.get();
  Context::entered = &target;
  void* saved = nullptr;
  if (__sanitizer_start_switch_fiber != nullptr)
    __sanitizer_start_switch_fiber(&saved, target.bottom, target.size);
  swapcontext(&context_->registers, &target.registers);
  context_->arrive(saved);
}

}  // namespace loopscope::loop
