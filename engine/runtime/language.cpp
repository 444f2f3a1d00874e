#include "runtime/language.h"

#include <algorithm>
#include <array>
#include <variant>

#include "runtime/duktape/language.h"
#include "runtime/natives.h"

namespace loopscope::runtime {
namespace {

using compile::Diagnostic;

/// instantiate(unit, closure?): the unit's shell, which closes over what `closure` does.
duk_ret_t instantiate(duk_context* ctx) {
  LanguageHost& host = languageHostOf(ctx);
  const compile::Unit& unit = host.tables().units.at(duk_require_uint(ctx, 0));
  pushUtf8(ctx, unit.fileName);
  if (duk_pcompile_lstring_filename(ctx, DUK_COMPILE_FUNCTION, unit.code.data(), unit.code.size()) != 0) {
    // Lowering adds levels, so code within our own limits can still be past Duktape's.
    throwIfHalted(ctx);
    host.refuse({.kind = Diagnostic::Kind::Limit,
                 .message = "The code is too long or nested too deeply (" +
                            std::string(duk_safe_to_string(ctx, -1)) + ")"});
    return duk_throw(ctx);
  }
  if (duk_is_function(ctx, 1)) duk_share_scope(ctx, -1, 1);
  return 1;
}

/// compileEval(source, scope): a unit, or the message of a syntax error. An indirect eval has no scope.
duk_ret_t compileEval(duk_context* ctx) {
  /// In bytecode instructions: about what the parser spends on a byte.
  constexpr std::uint64_t kWorkPerByte = 200;
  constexpr std::uint64_t kWorkPerUnit = 20'000;
  LanguageHost& host = languageHostOf(ctx);
  const std::string source = toUtf8(ctx, 0);
  if (!chargeWork(ctx, kWorkPerUnit + kWorkPerByte * std::min(source.size(), compile::kMaxSourceBytes)))
    throwIfHalted(ctx);
  const compile::Options options{.fileName = "eval",
                                 .goal = compile::Goal::Eval,
                                 .enclosingScope = duk_get_uint_default(ctx, 1, compile::kNone)};
  const auto result = compile::compile(source, options, host.parser(), host.tables());
  if (const auto* diagnostic = std::get_if<Diagnostic>(&result)) {
    if (diagnostic->kind != Diagnostic::Kind::Syntax) host.refuse(*diagnostic);
    throwIfHalted(ctx);
    pushUtf8(ctx, diagnostic->message);
  } else {
    duk_push_uint(ctx, std::get<compile::UnitId>(result));
  }
  return 1;
}

duk_ret_t declareBeside(duk_context* ctx) {
  duk_declare_beside(ctx, 0, 1);
  return 0;
}

duk_ret_t sourceOf(duk_context* ctx) {
  const duk_int_t function = duk_function_id(ctx, 0);
  if (function < 0) return 0;
  pushUtf8(ctx, languageHostOf(ctx).tables().sourceOf(static_cast<compile::FunctionId>(function)));
  return 1;
}

/// Whether it is an ordinary function of the learner's, outside strict mode.
duk_ret_t isSloppy(duk_context* ctx) {
  const duk_int_t id = duk_function_id(ctx, 0);
  if (id < 0) return 0;
  const compile::Tables& tables = languageHostOf(ctx).tables();
  const compile::Function& function = tables.functions[static_cast<compile::FunctionId>(id)];
  duk_push_boolean(ctx, function.kind == compile::FunctionKind::Function && !function.isAsync &&
                            !function.isGenerator && !tables.scopes[function.scope].isStrict);
  return 1;
}

duk_ret_t isConstructor(duk_context* ctx) {
  duk_push_boolean(ctx, duk_is_constructable(ctx, 0));
  return 1;
}

/// makeWrapper(wrapper, body)
duk_ret_t makeWrapper(duk_context* ctx) {
  duk_make_wrapper(ctx, 0, 1);
  return 0;
}

duk_ret_t slotsOf(duk_context* ctx) {
  duk_push_slots(ctx, 0, 0);
  return 1;
}

duk_ret_t ensureSlots(duk_context* ctx) {
  duk_push_slots(ctx, 0, 1);
  return 1;
}

constexpr std::array kLanguageNatives{
    Native{"instantiate", instantiate, 2},     Native{"compileEval", compileEval, 2},
    Native{"declareBeside", declareBeside, 2}, Native{"sourceOf", sourceOf, 1},
    Native{"isSloppy", isSloppy, 1},           Native{"isConstructor", isConstructor, 1},
    Native{"makeWrapper", makeWrapper, 2},     Native{"slotsOf", slotsOf, 1},
    Native{"ensureSlots", ensureSlots, 1},
};

}  // namespace

void pushLanguageNatives(duk_context* ctx) {
  duk_push_bare_object(ctx);
  for (const Native& native : kLanguageNatives) {
    duk_push_c_function(ctx, native.function, native.argumentCount);
    duk_put_prop_string(ctx, -2, native.name);
  }
}

}  // namespace loopscope::runtime
