// A Duktape heap in which the library and a host's bundle are installed. Preparing one takes many times
// longer than a run, so heaps are lent to one realm after another, and put back as they were in between.
#pragma once

#include <duktape.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/heap/arena.h"
#include "runtime/realm.h"

namespace loopscope::runtime {

class Heap {
 public:
  struct GiveBack {
    void operator()(Heap* heap) const;
  };
  using Loan = std::unique_ptr<Heap, GiveBack>;

  // Throws std::logic_error if a bundle fails.
  static Loan borrow(Core& core, const RealmOptions& options);

  // While one of these lives, built-ins take no virtual time.
  class Untimed {
   public:
    explicit Untimed(Heap& heap) : heap_(&heap) { ++heap_->untimed_; }
    ~Untimed() { --heap_->untimed_; }
    Untimed(const Untimed&) = delete;
    Untimed& operator=(const Untimed&) = delete;

   private:
    Heap* heap_;
  };

  // Null for a heap that is none of these: the parser's.
  static Heap* of(duk_context* ctx);

  // Null while the heap is being prepared.
  Core* core() const { return core_; }
  // From the host's Dialect (js/runtime.d.ts). It is needed when the heap cannot be looked into.
  const std::string& whenStuck() const { return whenStuck_; }
  const Arena& arena() const { return arena_; }
  Arena& arena() { return arena_; }
  // What a built-in would take in V8. See duktape/meter.h.
  void spend(double nanoseconds);
  // That of the running coroutine, if there is one.
  duk_context* context() const;

  void* roots() const { return roots_; }
  // Pushes a member of what runtime.entry.js returned.
  void pushRoot(duk_context* ctx, const char* name) const;
  // Pushes the default export of an embedded bundle.
  static void pushEntry(duk_context* ctx, const std::string& bundle);

 private:
  explicit Heap(const RealmOptions& options);
  void install(const RealmOptions& options);
  bool admits(std::size_t size, const void* replaced) const;

  Arena arena_;
  std::string bundle_;
  std::vector<std::string> preloads_;
  std::string whenStuck_;
  duk_context* context_ = nullptr;  // Never destroyed: it owns nothing outside the arena.
  void* roots_ = nullptr;
  Core* core_ = nullptr;
  double owedNanoseconds_ = 0;
  int untimed_ = 0;
};

}  // namespace loopscope::runtime
