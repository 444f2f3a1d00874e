// The loops of Array's methods, for as long as their callback runs on the fast path.

#include <algorithm>
#include <array>

#include "runtime/fast/callback.h"
#include "runtime/library/parts.h"

namespace loopscope::runtime {
namespace {

using fast::Value;

// See HotPass in js/library/natives.d.ts.
enum class Pass : std::uint8_t { Visit, Map, Generate, Filter, Reduce, UntilTruthy, UntilFalsy };

// A slice cannot make an array grow, so that is done between stretches of items, once the first has gone
// well.
constexpr double kFirstStretch = 4;
constexpr double kStretch = 4096;

struct ListCall {
  Pass pass;
  Value list;
  Value self;
  Value output;
};

// False if the item is left to the script.
bool passItem(const ListCall& given, double at, fast::Callback& callback, duk_fast_journal& reader) {
  const Pass pass = given.pass;
  const Value item =
      (pass == Pass::Generate ? duk_fast_get_element : duk_fast_get_present)(&reader, given.list, at, 0);
  if (fast::isFailed(item)) return false;
  const Value result =
      pass == Pass::Reduce
          ? callback.call(std::array{given.self, duk_fast_get_present(&reader, given.output, 0, 0), item, at,
                                     given.list})
          : callback.call(
                std::array{given.self, item, at, pass == Pass::Generate ? fast::undefined() : given.list});
  if (fast::isFailed(result)) return false;
  const auto isTruthy = [&] { return duk_fast_truth(nullptr, result, 0, 0) != 0; };
  switch (pass) {
    case Pass::Visit: return true;
    case Pass::Map:
    case Pass::Generate:
      return !fast::isFailed(duk_fast_set_element(callback.journal(), given.output, at, result));
    case Pass::Filter:
      return !isTruthy() || !fast::isFailed(duk_fast_append(callback.journal(), given.output, item, 0));
    case Pass::Reduce:
      return !fast::isFailed(duk_fast_set_element(callback.journal(), given.output, 0, result));
    case Pass::UntilTruthy: return !isTruthy();
    case Pass::UntilFalsy: return isTruthy();
  }
  return false;
}

// Gives the position of the first item that it has not passed, which is at most the last.
double passHotItems(duk_context* ctx, Pass pass, JsValue list, JsValue function, JsValue self, double at,
                    double length, JsValue output) {
  const double last = length - 1;
  const auto valueOf = [&](JsValue value) { return fast::Callback::valueAt(ctx, value.index()); };
  const ListCall given{pass, valueOf(list), valueOf(self), valueOf(output)};
  fast::Callback callback(ctx, function.index());
  duk_fast_journal reader{.ctx = ctx};
  for (double roomUntil = at + kFirstStretch; at < last && passItem(given, at, callback, reader);) {
    callback.commit();
    if (++at < roomUntil) continue;
    callback.settle();
    roomUntil = std::min(at + kStretch, last);
    if (given.pass == Pass::Map || given.pass == Pass::Generate) {
      duk_fast_reserve(ctx, given.output, static_cast<std::uint32_t>(roomUntil));
    } else if (given.pass == Pass::Filter) {
      const double length = duk_fast_get_length(&reader, given.output, 0, 0);
      duk_fast_reserve(ctx, given.output, static_cast<std::uint32_t>(length + roomUntil - at));
    }
  }
  callback.settle();
  return at;
}

constexpr std::array kNatives{bind<passHotItems>("passHotItems")};

}  // namespace

std::span<const Native> hotListNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
