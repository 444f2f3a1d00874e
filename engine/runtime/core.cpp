#include "runtime/core.h"

#include <utility>

#include "runtime/memory/journal.h"

namespace loopscope::runtime {
namespace {

using Body = std::function<void(duk_context*)>;

// Recording a job, and finding it again, in bytecode instructions.
constexpr std::uint64_t kWorkPerAction = 60;

}  // namespace

Core* findCore(duk_context* ctx) {
  const Heap* heap = Heap::of(ctx);
  return heap != nullptr ? heap->core() : nullptr;
}

Core& coreOf(duk_context* ctx) {
  Core* core = findCore(ctx);
  if (core == nullptr) (void)duk_generic_error(ctx, "An entry may only define things: there is no run yet");
  return *core;
}

Core::Core(Realm& owner, loop::Thread& itsThread, RealmOptions itsOptions)
    : realm(owner),
      thread(itsThread),
      options(std::move(itsOptions)),
      code(itsThread),
      budget(*this),
      variables(*this),
      frames(thread, code),
      progress(thread),
      folding(thread, code, frames, progress),
      cost(thread, code, options.costs, frames, progress),
      recorder(*this),
      stack(*this),
      sharing(*this, options.scheduler),
      endless(*this),
      fast(*this),
      heap(Heap::borrow(*this, options)),
      randomState(options.seed) {}

void Core::enter(const Body& body) {
  if (thread.halted()) return;
  if (isEntered_) {
    // Only the outermost entry may go on after the heap has been abandoned.
    enterProtected(body);
    return;
  }
  isEntered_ = true;
  budget.beginTurn();
  auto turn = [&] { enterProtected(body); };
  duk_run_abandonable([](void* data) { (*static_cast<decltype(turn)*>(data))(); }, &turn);
  budget.endTurn();
  isEntered_ = false;
}

void Core::enterProtected(const Body& body) {
  duk_context* const ctx = heap->context();
  duk_require_stack(ctx, DUK_API_ENTRY_STACK);
  const Body* data = &body;
  const auto call = [](duk_context* inner, void* pointer) -> duk_ret_t {
    (**static_cast<const Body**>(pointer))(inner);
    return 0;
  };
  if (duk_safe_call(ctx, call, static_cast<void*>(&data), 0, 1) != DUK_EXEC_SUCCESS) {
    heap->pushRoot(ctx, "uncaught");
    duk_insert(ctx, -2);
    duk_pcall(ctx, 1);
  }
  duk_pop(ctx);
}

// Each slot is two elements of the root `actions`, which keep the function and its argument alive.
loop::Action Core::actionOf(JsValue function, JsValue argument) {
  duk_context* const ctx = function.context();
  budget.charge(kWorkPerAction);
  if (freeActionSlots_.empty()) freeActionSlots_.push_back(2 * actionSlots_++);
  const duk_uarridx_t slot = freeActionSlots_.back();
  freeActionSlots_.pop_back();
  if (journal != nullptr) journal->noteAction(slot, argument);

  heap->pushRoot(ctx, "actions");
  function.push();
  duk_put_prop_index(ctx, -2, slot);
  argument.push();
  duk_put_prop_index(ctx, -2, slot + 1);
  duk_pop(ctx);

  return [this, slot, context = asyncContext] {
    progress.beginJob();
    const std::uint32_t outer = std::exchange(asyncContext, context);
    enter([this, slot](duk_context* inner) {
      heap->pushRoot(inner, "actions");
      const duk_idx_t actions = duk_get_top_index(inner);
      for (const duk_uarridx_t element : {slot, slot + 1}) {
        duk_get_prop_index(inner, actions, element);
        duk_push_undefined(inner);
        duk_put_prop_index(inner, actions, element);
      }
      freeActionSlots_.push_back(slot);
      duk_call(inner, 1);
    });
    asyncContext = outer;
  };
}

}  // namespace loopscope::runtime
