// The accessors that stand in for what is not simulated. A window needs a few thousand, so each is one bare
// native function: its prototype is the script's function that answers, and its magic says for which name.

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>
#include <vector>

#include "hosts/common/natives/natives.h"
#include "runtime/duktape/library.h"

namespace loopscope::hosts {
namespace {

using runtime::bind;
using runtime::Cesu8;
using runtime::JsValue;

// Both the getter and the setter. It passes on the value if there is one, so it has no signature to bind.
duk_ret_t askScript(duk_context* ctx) {
  const duk_idx_t valueCount = duk_get_top(ctx);
  const bool isForTypeof = valueCount == 0 && duk_is_read_for_typeof(ctx);
  duk_push_current_function(ctx);
  duk_get_prototype(ctx, -1);
  duk_push_this(ctx);
  duk_push_int(ctx, duk_get_current_magic(ctx));
  duk_push_boolean(ctx, static_cast<duk_bool_t>(isForTypeof));
  if (valueCount > 0) duk_dup(ctx, 0);
  duk_call_method(ctx, valueCount > 0 ? 3 : 2);
  return 1;
}

// Calls `visit` with each name's key on top of the stack.
template <typename Visit>
void forEachKey(duk_context* ctx, std::string_view names, Visit visit) {
  const duk_idx_t top = duk_get_top(ctx);
  while (!names.empty()) {
    const std::string_view name = names.substr(0, names.find(' '));
    names.remove_prefix(std::min(name.size() + 1, names.size()));
    if (name.starts_with("@@")) {
      duk_push_sprintf(ctx, DUK_WELLKNOWN_SYMBOL("Symbol.%.*s"), static_cast<int>(name.size() - 2), &name[2]);
    } else {
      duk_push_lstring(ctx, name.data(), name.size());
    }
    visit();
    duk_set_top(ctx, top);
  }
}

// Each of these takes the key from the top of the stack.

void setLength(duk_context* ctx, JsValue holder, int length) {
  if (!duk_push_own_function(ctx, holder.index())) return;
  duk_push_literal(ctx, "length");
  duk_push_int(ctx, length);
  duk_def_prop(ctx, -3, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_C | DUK_DEFPROP_FORCE);
}

void addStandIn(duk_context* ctx, JsValue holder, JsValue answer, int position, bool hasSetter) {
  if (duk_has_member(ctx, holder.index())) return;
  duk_push_c_function(ctx, askScript, DUK_VARARGS);
  duk_set_magic(ctx, -1, position);
  answer.push();
  duk_set_prototype(ctx, -2);
  if (hasSetter) duk_dup_top(ctx);
  const duk_uint_t setter = hasSetter ? DUK_DEFPROP_HAVE_SETTER : 0U;
  duk_def_prop(ctx, holder.index(), DUK_DEFPROP_HAVE_GETTER | setter | DUK_DEFPROP_SET_CONFIGURABLE);
}

// A run is "TYPE[/LENGTH] ACCESS [hidden] [fixed]: NAME NAME...". Positions count on from run to run.
void conformToRuns(duk_context* ctx, JsValue holder, const std::vector<Cesu8>& runs, JsValue answer,
                   bool areOwn) {
  int position = 0;
  for (const Cesu8 run : runs) {
    const std::string_view traits = run.bytes.substr(0, run.bytes.find(": "));
    const std::string_view names = run.bytes.substr(traits.size() + 2);
    const auto has = [&](std::string_view trait) { return traits.find(trait) != std::string_view::npos; };
    if (has("/")) {
      int length = 0;
      std::from_chars(&traits[traits.find('/') + 1], names.data(), length);
      forEachKey(ctx, names, [&] { setLength(ctx, holder, length); });
    }
    const bool hasSetter = !has(" readonly");
    forEachKey(ctx, names, [&] { addStandIn(ctx, holder, answer, position++, hasSetter); });
    if (areOwn && !has(" hidden")) forEachKey(ctx, names, [&] { duk_enumerate_last(ctx, holder.index()); });
  }
}

constexpr std::array kNatives{bind<conformToRuns>("conformToRuns")};

}  // namespace

std::span<const runtime::Native> surfaceNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts
