// Duktape's sources of time and chance, its poll, and the ends of the calls that it watches. See
// duktape/config_overrides.h.

#include "runtime/code/duktape_parser.h"
#include "runtime/core.h"
#include "runtime/duktape/calls.h"
#include "runtime/duktape/meter.h"
#include "runtime/duktape/runtime.h"

namespace {

using loopscope::runtime::Core;
using loopscope::runtime::Heap;

Core* coreOfHeap(void* heap) {
  return heap == nullptr ? nullptr : static_cast<Heap*>(heap)->core();
}

}  // namespace

bool duk_runtime_poll(void* heap) {
  if (heap == nullptr) return loopscope::runtime::isParseAbandoned();
  if (Core* core = coreOfHeap(heap)) core->budget.poll();
  return false;
}

void duk_runtime_spend(void* heap, double nanoseconds) {
  if (heap != nullptr) static_cast<Heap*>(heap)->spend(nanoseconds);
}

void duk_runtime_call_returns(duk_context* ctx) {
  loopscope::runtime::coreOf(ctx).stack.leaveBuiltIn(ctx);
}

void duk_runtime_call_unwinds(void* heap) {
  if (Core* const core = coreOfHeap(heap)) core->stack.noteBuiltInUnwound();
}

double duk_runtime_now(duk_context* ctx) {
  Core* const core = loopscope::runtime::findCore(ctx);
  return loopscope::runtime::kEpochMs + (core == nullptr ? 0 : core->cost.readClock());
}

// SplitMix64: https://prng.di.unimi.it/splitmix64.c
double duk_runtime_random(void* heap) {
  Core* const core = coreOfHeap(heap);
  if (core == nullptr) return 0;
  std::uint64_t bits = core->randomState += 0x9E3779B97F4A7C15U;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}
