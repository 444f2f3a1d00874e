#include "runtime/realm.h"

#include <type_traits>
#include <utility>

#include "runtime/core.h"
#include "runtime/memory/probe.h"

namespace loopscope::runtime {
namespace {

Value valueAt(duk_context* ctx, duk_idx_t index) {
  if (duk_is_string(ctx, index)) return toUtf8(ctx, index);
  if (duk_is_number(ctx, index)) return duk_get_number(ctx, index);
  if (duk_is_boolean(ctx, index)) return duk_get_boolean(ctx, index) != 0;
  return {};
}

}  // namespace

Realm::Realm(loop::Thread& thread, RealmOptions options)
    : core_(std::make_unique<Core>(*this, thread, std::move(options))) {
  memory::Probe::attach(*core_);
}

Realm::~Realm() {
  memory::Probe::detach(*core_);
}

loop::Thread& Realm::thread() const {
  return core_->thread;
}

std::optional<compile::UnitId> Realm::load(const Source& source) {
  return core_->code.load(source);
}

const compile::Unit& Realm::unit(compile::UnitId id) const {
  return core_->tables().units[id];
}

trace::RangeId Realm::rangeIn(compile::UnitId id, const compile::Range& range) {
  return core_->code.rangeIn(id, range);
}

void Realm::run(compile::UnitId id) {
  core_->enter([&](duk_context* ctx) {
    core_->heap->pushRoot(ctx, "run");
    duk_push_uint(ctx, id);
    duk_call(ctx, 1);
  });
}

Value Realm::call(const char* name, std::initializer_list<Value> arguments) {
  Value result;
  core_->enter([&](duk_context* ctx) {
    core_->heap->pushRoot(ctx, "host");
    const duk_idx_t host = duk_get_top_index(ctx);
    duk_push_string(ctx, name);
    for (const Value& argument : arguments) Convert<Value>::push(ctx, argument);
    duk_call_prop(ctx, host, static_cast<duk_idx_t>(arguments.size()));
    result = valueAt(ctx, -1);
  });
  return result;
}

// https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
void Realm::checkpoint() {
  if (!core_->frames.isEmpty() || core_->isInCheckpoint) return;
  core_->isInCheckpoint = true;
  core_->believer ? core_->believer->drainMicrotasks() : core_->thread.drain();
  if (std::exchange(core_->wantsAfterCheckpoint, false)) {
    core_->enter([&](duk_context* ctx) {
      core_->heap->pushRoot(ctx, "afterCheckpoint");
      duk_call(ctx, 0);
    });
  }
  core_->isInCheckpoint = false;
}

double Realm::lastClockRead() const {
  return core_->cost.lastClockRead();
}

trace::RangeId Realm::site() {
  return core_->frames.position();
}

}  // namespace loopscope::runtime
