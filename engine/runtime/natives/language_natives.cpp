// The native half of the support that compiled code calls. The other half is js/language/.

#include <variant>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/black_box.h"
#include "runtime/duktape/language.h"
#include "runtime/natives/core_natives.h"

namespace loopscope::runtime {
namespace {

using compile::Diagnostic;

// A real engine loads code far sooner than Duktape does, so this is not counted as the program's work.
bool pushLibraryShell(duk_context* ctx, compile::UnitId id) {
  Core& core = coreOf(ctx);
  const Budget::Unmetered unmetered(core.budget, ctx);
  const Heap::Untimed untimed(*core.heap);
  return core.code.libraries().pushShell(ctx, id);
}

// The unit's shell. It closes over what `closure` does, if that is a function.
JsValue instantiate(duk_context* ctx, compile::UnitId id, JsValue closure) {
  if (pushLibraryShell(ctx, id)) return JsValue::top(ctx);
  const compile::Unit& unit = coreOf(ctx).tables().units.at(id);
  pushUtf8(ctx, unit.fileName);
  if (duk_pcompile_lstring_filename(ctx, DUK_COMPILE_FUNCTION, unit.code.data(), unit.code.size()) != 0) {
    // Lowering adds levels, so code within our own limits can still be past Duktape's.
    throwIfHalted(ctx);
    refuse(ctx,
           text::concat("The code is too long or nested too deeply (", duk_safe_to_string(ctx, -1), ")"));
  }
  const JsValue shell = JsValue::top(ctx);
  if (closure.isFunction()) duk_share_scope(ctx, shell.index(), closure.index());
  return shell;
}

// A unit, or the message of a syntax error. An indirect eval has no scope.
std::variant<compile::UnitId, std::string> compileEval(duk_context* ctx, std::string_view source,
                                                       std::optional<compile::ScopeId> scope) {
  constexpr std::uint64_t kWorkPerUnit = 20'000;
  if (!chargeWork(ctx, kWorkPerUnit + workOfParsing(source))) throwIfHalted(ctx);
  Core& core = coreOf(ctx);
  const compile::Options options{
      .fileName = "eval", .goal = compile::Goal::Eval, .enclosingScope = scope.value_or(compile::kNone)};
  // What a library writes, such as a compiled template, is a part of it.
  const auto result = core.stack.isInLibrary()
                          ? core.code.compileLibrary(
                                {.name = options.fileName, .text = std::string(source), .goal = options.goal},
                                core.code.libraries().titleOf(core.frames.top().library))
                          : compile::compile(source, options, core.code.parser(), core.tables());
  const auto* diagnostic = std::get_if<Diagnostic>(&result);
  if (diagnostic == nullptr) return std::get<compile::UnitId>(result);
  throwIfHalted(ctx);
  // Its range is of no file, so the learner's present line is blamed.
  if (diagnostic->kind != Diagnostic::Kind::Syntax) refuse(ctx, diagnostic->message);
  return diagnostic->message;
}

void declareBeside(JsValue closure, JsValue name) {
  duk_declare_beside(closure.context(), closure.index(), name.index());
}

std::optional<std::string_view> sourceOf(JsValue function) {
  const compile::FunctionId id = functionIdOf(function);
  if (id == compile::kNone) return std::nullopt;
  return coreOf(function.context()).tables().sourceOf(id);
}

// Whether it is an ordinary function of the learner's, outside strict mode.
bool isSloppy(JsValue value) {
  const compile::FunctionId id = functionIdOf(value);
  if (id == compile::kNone) return false;
  const compile::Tables& tables = coreOf(value.context()).tables();
  const compile::Function& function = tables.functions[id];
  return function.kind == compile::FunctionKind::Function && !function.isAsync && !function.isGenerator &&
         !tables.scopes[function.scope].isStrict;
}

bool isConstructor(JsValue value) {
  return duk_is_constructable(value.context(), value.index()) != 0;
}

void makeWrapper(JsValue wrapper, JsValue body) {
  duk_make_wrapper(wrapper.context(), wrapper.index(), body.index());
}

template <bool Creates>
JsValue slotsOf(JsValue object) {
  duk_push_slots(object.context(), object.index(), Creates);
  return JsValue::top(object.context());
}

void enterLibraryBody(Core& core, JsValue body, bool isCall) {
  core.stack.enterLibraryBody(body.context(), body.index(), isCall);
}

bool isStandIn(JsValue object, JsValue key) {
  return duk_is_stand_in(object.context(), object.index(), key.index());
}

constexpr std::array kNatives{
    bind<instantiate>("instantiate"),     bind<compileEval>("compileEval"),
    bind<declareBeside>("declareBeside"), bind<sourceOf>("sourceOf"),
    bind<isSloppy>("isSloppy"),           bind<isConstructor>("isConstructor"),
    bind<makeWrapper>("makeWrapper"),     bind<slotsOf<false>>("slotsOf"),
    bind<slotsOf<true>>("ensureSlots"),   bind<enterLibraryBody>("enterLibraryBody"),
    bind<isStandIn>("isStandIn"),
};

}  // namespace

std::span<const Native> languageNatives() {
  return kNatives;
}

compile::FunctionId functionIdOf(JsValue value) {
  const duk_int_t id = duk_function_id(value.context(), value.index());
  return id < 0 ? compile::kNone : static_cast<compile::FunctionId>(id);
}

}  // namespace loopscope::runtime
