// WebAssembly cannot switch stacks. In engine-threads.wasm, which is engine.wasm after Binaryen's Asyncify
// pass, a fiber unwinds its calls into a buffer, and later rewinds them from there. Emscripten's own fibers
// work the same way, but would need a second link, with a Binaryen that cannot do this to code that has
// exceptions.

#include <emscripten.h>

#include <cstddef>
#include <utility>

#include "loop/threads/fiber.h"

using FiberEntry = void (*)(void* fiber);

// clang-format off
EM_JS_DEPS(fibers, "$stackSave,$stackRestore,$getWasmTableEntry");
EM_JS(bool, canUnwind, (), {
  return 'asyncify_get_state' in wasmExports;
});
// `fiber` points at the three words with which a Context begins.
EM_JS(void, driveFibers, (FiberEntry enter, void* fiber), {
  const wasm = wasmExports;
  const suspended = new Set();
  const top = stackSave();
  HEAPU32[(fiber >> 2) + 2] = top;
  for (;;) {
    stackRestore(HEAPU32[(fiber >> 2) + 2]);
    if (suspended.has(fiber)) wasm['asyncify_start_rewind'](fiber);
    getWasmTableEntry(enter)(fiber);
    if (wasm['asyncify_get_state']() === 0) return stackRestore(top);
    wasm['asyncify_stop_unwind']();
    suspended.add(fiber);
    fiber = Module['nextFiber'];
  }
});
// It is called twice for each switch: to unwind, and at the end of the rewind.
EM_JS(void, leaveFiber, (void* fiber, void* next), {
  const wasm = wasmExports;
  if (wasm['asyncify_get_state']() !== 0) return wasm['asyncify_stop_rewind']();
  HEAPU32[(fiber >> 2) + 2] = stackSave();
  Module['nextFiber'] = next;
  wasm['asyncify_start_unwind'](fiber);
});
// clang-format on

namespace loopscope::loop {
namespace {

constexpr std::size_t kStackBytes = std::size_t{2} << 20U;  // As the link gives the first.
constexpr std::size_t kUnwoundBytes = std::size_t{1} << 20U;

}  // namespace

struct Fiber::Context {
  static void enter(void* context) { static_cast<Context*>(context)->body(); }

  void allocate(std::size_t stackBytes) {
    memory.reset(new std::byte[kUnwoundBytes + stackBytes]);  // NOLINT(modernize-make-unique)
    unwound = memory.get();
    unwoundEnd = unwound + kUnwoundBytes;
    // A stack grows down, in steps of 16.
    stackPointer = reinterpret_cast<std::uintptr_t>(unwoundEnd + stackBytes) & ~std::uintptr_t{15};
  }

  std::byte* unwound = nullptr;
  std::byte* unwoundEnd = nullptr;
  std::uintptr_t stackPointer = 0;
  std::function<void()> body;
  std::unique_ptr<std::byte[]> memory;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page.
};

bool Fiber::areAvailable() {
  static const bool kCanUnwind = canUnwind();
  return kCanUnwind;
}

void Fiber::host(const std::function<void(Fiber& own)>& body) {
  Fiber own;
  if (!areAvailable()) return body(own);
  own.context_->allocate(0);
  own.context_->body = [&] { body(own); };
  driveFibers(Context::enter, own.context_.get());
}

Fiber::Fiber() : context_(std::make_unique<Context>()) {}

Fiber::Fiber(std::function<void()> body) : Fiber() {
  context_->body = std::move(body);
  context_->allocate(kStackBytes);
}

Fiber::~Fiber() = default;

void Fiber::switchTo(Fiber& next) {
  leaveFiber(context_.get(), next.context_.get());
}

}  // namespace loopscope::loop
