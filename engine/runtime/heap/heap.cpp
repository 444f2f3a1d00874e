#include "runtime/heap/heap.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>
#include <stdexcept>
#include <utility>
#include <vector>

#include "base/embedded.h"
#include "runtime/core.h"
#include "runtime/duktape/language.h"
#include "runtime/duktape/runtime.h"
#include "runtime/library/natives.h"
#include "runtime/memory/journal.h"
#include "runtime/natives/core_natives.h"

namespace loopscope::runtime {
namespace {

// What all realms of the process share.
struct Cache {
  std::mutex mutex;
  std::vector<std::unique_ptr<Heap>> idleHeaps;
  std::map<std::string, std::string> bytecode;  // Of each bundle that has been compiled.
};

Cache& cache() {
  static Cache instance;
  return instance;
}

void pushNatives(duk_context* ctx, const std::vector<std::span<const Native>>& tables) {
  duk_push_bare_object(ctx);
  for (const std::span<const Native> table : tables) {
    for (const Native& native : table) {
      duk_push_c_function(ctx, native.function, native.argumentCount);
      duk_put_prop_string(ctx, -2, native.name);
    }
  }
}

// Compiles in a heap of its own, so that a realm's work and memory are the same whether or not an earlier
// realm has needed the bundle.
std::string compileBundle(const std::string& name) {
  const std::string_view code = embedded::file(name);
  const std::unique_ptr<duk_context, void (*)(duk_context*)> heap(duk_create_heap_default(),
                                                                  duk_destroy_heap);
  duk_context* const ctx = heap.get();
  if (duk_pcompile_lstring(ctx, DUK_COMPILE_EVAL, code.data(), code.size()) != 0) {
    throw std::logic_error(name + ": " + duk_safe_to_string(ctx, -1));
  }
  duk_dump_function(ctx);
  duk_size_t size = 0;
  const void* const bytes = duk_get_buffer(ctx, -1, &size);
  return {static_cast<const char*>(bytes), size};
}

const std::string& bytecodeOf(const std::string& bundle) {
  const std::scoped_lock lock(cache().mutex);
  std::string& bytecode = cache().bytecode[bundle];
  if (bytecode.empty()) bytecode = compileBundle(bundle);
  return bytecode;
}

}  // namespace

Heap::Loan Heap::borrow(Core& core, const RealmOptions& options) {
  std::unique_ptr<Heap> heap;
  {
    const std::scoped_lock lock(cache().mutex);
    auto& idle = cache().idleHeaps;
    const auto found = std::find_if(idle.begin(), idle.end(), [&](const auto& each) {
      return each->bundle_ == options.bundle && each->preloads_ == options.preloads;
    });
    if (found != idle.end()) {
      heap = std::move(*found);
      idle.erase(found);
    }
  }
  if (!heap) heap.reset(new Heap(options));
  heap->core_ = &core;
  return Loan(heap.release());
}

void Heap::GiveBack::operator()(Heap* heap) const {
  heap->core_ = nullptr;
  heap->owedNanoseconds_ = 0;
  heap->arena_.restore();
  const std::scoped_lock lock(cache().mutex);
  cache().idleHeaps.emplace_back(heap);
}

Heap* Heap::of(duk_context* ctx) {
  return static_cast<Heap*>(duk_heap_user_data(ctx));
}

duk_context* Heap::context() const {
  return duk_running_thread(context_);
}

Heap::Heap(const RealmOptions& options) : bundle_(options.bundle), preloads_(options.preloads) {
  context_ = duk_create_heap(
      [](void* self, duk_size_t size) {
        Heap& heap = *static_cast<Heap*>(self);
        if (heap.core_ != nullptr && heap.core_->journal != nullptr) heap.core_->journal->noteAllocation();
        return heap.admits(size, nullptr) ? heap.arena_.allocate(size) : nullptr;
      },
      [](void* self, void* block, duk_size_t size) {
        Heap& heap = *static_cast<Heap*>(self);
        return heap.admits(size, block) ? heap.arena_.reallocate(block, size) : nullptr;
      },
      [](void* self, void* block) { static_cast<Heap*>(self)->arena_.release(block); }, this,
      [](void* /*self*/, const char* message) { throw std::logic_error(message); });
  if (context_ == nullptr) throw std::bad_alloc();
  install(options);
  duk_gc(context_, DUK_GC_COMPACT);
  arena_.save();
}

bool Heap::admits(std::size_t size, const void* replaced) const {
  return core_ == nullptr || size <= Arena::sizeOf(replaced) || core_->budget.admits(size);
}

// The clock moves in lumps, so that the engine's own use of built-ins does not show in a small program's
// times.
void Heap::spend(double nanoseconds) {
  constexpr double kLumpNanoseconds = 100'000;
  if (core_ == nullptr || untimed_ > 0 || core_->previewDepth > 0 || core_->frames.isEmpty()) return;
  owedNanoseconds_ += nanoseconds;
  if (owedNanoseconds_ < kLumpNanoseconds) return;
  // A built-in cannot be suspended, since it may be inside a `catch`.
  core_->thread.catchUp(core_->thread.now() + std::exchange(owedNanoseconds_, 0) / 1e6);
}

void Heap::install(const RealmOptions& options) {
  duk_context* const ctx = context_;
  std::vector<std::span<const Native>> hostNatives = options.natives;
  hostNatives.insert(hostNatives.end(), {libraryNatives(), atomicsNatives()});

  duk_push_heap_stash(ctx);
  pushEntry(ctx, "runtime.js");
  pushNatives(ctx, {definitionNatives(), jobNatives(), promiseNatives(), runNatives(), traceNatives()});
  pushNatives(ctx, hostNatives);
  pushNatives(ctx, {languageNatives()});
  duk_push_string(ctx, bundle_.c_str());
  if (duk_pcall(ctx, 4) != 0) throw std::logic_error(bundle_ + ": " + duk_safe_to_stacktrace(ctx, -1));
  roots_ = duk_get_heapptr(ctx, -1);
  duk_put_prop_literal(ctx, -2, "roots");
  pushRoot(ctx, "dialect");
  whenStuck_ = JsValue::top(ctx).field("whenStuck").as<std::string>();
  for (const std::string& name : preloads_) {
    pushRoot(ctx, "host");
    duk_push_literal(ctx, "preload");
    duk_push_string(ctx, name.c_str());
    if (duk_pcall_prop(ctx, -3, 1) != 0)
      throw std::logic_error(name + ": " + duk_safe_to_stacktrace(ctx, -1));
  }
  duk_set_top(ctx, 0);

  // Only the learner's code has sites, so there is a run by then.
  duk_set_site_hook(
      ctx, [](duk_context* thread, duk_uint_t site) { of(thread)->core_->stack.reach(thread, site); });
}

void Heap::pushRoot(duk_context* ctx, const char* name) const {
  duk_push_heapptr(ctx, roots_);
  duk_peek_property(ctx, -1, name, false);
  duk_remove(ctx, -2);
}

void Heap::pushEntry(duk_context* ctx, const std::string& bundle) {
  const std::string& bytecode = bytecodeOf(bundle);
  std::memcpy(duk_push_fixed_buffer(ctx, bytecode.size()), bytecode.data(), bytecode.size());
  duk_load_function(ctx);
  duk_call(ctx, 0);
}

}  // namespace loopscope::runtime
