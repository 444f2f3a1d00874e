// For loading and calling the learner's code.

#include <algorithm>
#include <utility>

#include "base/embedded.h"
#include "base/text.h"
#include "compile/syntax.h"
#include "runtime/black_box/absence.h"
#include "runtime/core.h"
#include "runtime/natives/core_natives.h"

namespace loopscope::runtime {

template <>
CallStack& provide<CallStack>(duk_context* ctx) {
  return coreOf(ctx).stack;
}

namespace {

using compile::UnitId;

UnitId load(duk_context* ctx, std::string name, std::string code, compile::Goal goal, std::string fileText,
            std::uint32_t offset, bool throws, compile::Toolchain toolchain) {
  Core& core = coreOf(ctx);
  Source source{.name = std::move(name),
                .text = std::move(code),
                .goal = goal,
                .fileText = std::move(fileText),
                .toolchain = toolchain};
  const auto [line, column] = text::locateUtf16(source.fileText, offset);
  source.origin = {.start = offset, .end = offset, .line = line, .column = column};
  if (throws) core.budget.charge(workOfParsing(source.text));

  const auto result = core.code.compile(source);
  if (const auto* diagnostic = std::get_if<compile::Diagnostic>(&result)) {
    if (throws && diagnostic->kind == compile::Diagnostic::Kind::Syntax) {
      (void)duk_syntax_error(ctx, "%s", text::toCesu8(diagnostic->message).c_str());
    }
    core.code.stopAt(source, *diagnostic);
    core.throwIfHalted();
  }
  return std::get<UnitId>(result);
}

std::optional<UnitId> loadModule(Core& core, std::string_view specifier, std::string_view importerFile) {
  std::optional<Source> source;
  if (core.options.findModule) source = core.options.findModule(specifier, importerFile);
  if (!source) return std::nullopt;
  const std::optional<UnitId> unit = core.code.loadModule(std::move(*source));
  core.throwIfHalted();
  return unit;
}

UnitId loadPack(duk_context* ctx, const std::string& pack, std::string_view title) {
  if (!embedded::find(pack))
    refuse(ctx, text::concat("This page was exported without ", title,
                             ". Run the program on the site, and export it again."));
  return coreOf(ctx).code.loadPack(pack, title);
}

bool isInLibrary(duk_context* ctx) {
  const Core* const core = findCore(ctx);
  return core != nullptr && core->stack.isInLibrary();
}

// A real engine is through a library's definitions in a moment.
JsValue runUncounted(Core& core, JsValue function) {
  const Budget::Unmetered unmetered(core.budget, function.context());
  const Heap::Untimed untimed(*core.heap);
  function.push();
  duk_call(function.context(), 0);
  return JsValue::top(function.context());
}

compile::Goal goalOf(Core& core, UnitId unit) {
  return core.tables().units.at(unit).goal;
}

bool hasTypesOrJsx(Core& core, std::string_view file) {
  return std::ranges::any_of(core.tables().units, [&](const compile::Unit& unit) {
    return unit.hasTypesOrJsx && unit.fileName == file;
  });
}

std::string_view fileOf(Core& core, UnitId unit) {
  return core.tables().units.at(unit).fileName;
}

void pointAtImport(Core& core, UnitId unit, const std::optional<std::string>& name) {
  trace::RangeId range = 0;
  for (const compile::Specifier& specifier : core.tables().units.at(unit).imports) {
    if (specifier.name == name) range = core.code.rangeIn(unit, specifier.range);
  }
  core.frames.pointAtImport(range);
}

// Whether the learner's running statement only reads something, as `void box.offsetWidth;` does.
bool isResultUnused(Core& core) {
  using compile::Type;
  const std::span<const Frame> frames = core.frames.all();
  const auto frame =
      std::find_if(frames.rbegin(), frames.rend(), [](const Frame& each) { return !each.isApi(); });
  if (frame == frames.rend()) return false;
  const compile::Site& statement = core.code.site(frame->statement);
  if (compile::syntaxOf(core.tables(), statement) == nullptr ||
      !compile::nodeOf(statement).is(Type::ExpressionStatement))
    return false;
  compile::Node read = compile::nodeOf(statement)["expression"];
  if (read.is(Type::UnaryExpression) && read.text("operator") == "void") read = read["argument"];
  // An inline script's sites are shifted in their file, and its nodes are not.
  const std::uint32_t shift = statement.range.start - compile::nodeOf(statement).start();
  const compile::Range& now = core.code.site(core.frames.siteOf(*frame)).range;
  return now.start == read.start() + shift &&
         (read.is(Type::MemberExpression) ||
          (read.is(Type::CallExpression) && now.end == read.end() + shift));
}

void expectListener(Core& core, JsValue listener, std::string_view event) {
  const compile::FunctionId function = functionIdOf(listener);
  if (function != compile::kNone && !core.folding.isOpen())
    core.stack.expectListener(function, core.intern(event));
}

std::uint32_t callDepthLimit(loop::Machine& machine) {
  return machine.limits().callDepth;
}

void skipIterations(Core& core, double count) {
  if (count > 0) core.stack.skipIterations(count);
  core.throwIfHalted();
}

void checkpoint(Core& core) {
  core.realm.checkpoint();
  core.throwIfHalted();
}

void requestAfterCheckpoint(Core& core) {
  core.wantsAfterCheckpoint = true;
}

constexpr std::array kNatives{
    bind<load>("load"),
    bind<loadModule>("loadModule"),
    bind<loadPack>("loadPack"),
    bind<isInLibrary>("isInLibrary"),
    bind<noteAbsence>("noteAbsence"),
    bind<runUncounted>("runUncounted"),
    bind<goalOf>("goalOf"),
    bind<fileOf>("fileOf"),
    bind<hasTypesOrJsx>("hasTypesOrJsx"),
    bind<pointAtImport>("pointAtImport"),
    bind<&CallStack::expectCallback>("expectCallback"),
    bind<&CallStack::forgetCallback>("forgetCallback"),
    bind<expectListener>("expectListener"),
    bind<&CallStack::suspend>("suspend"),
    bind<&CallStack::resume>("resume"),
    bind<isResultUnused>("isResultUnused"),
    bind<callDepthLimit>("callDepthLimit"),
    bind<skipIterations>("skipIterations"),
    bind<checkpoint>("checkpoint"),
    bind<requestAfterCheckpoint>("requestAfterCheckpoint"),
    bind<refuse>("refuse"),
    bind<throwIfHalted>("throwIfHalted"),
};

}  // namespace

std::span<const Native> runNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
