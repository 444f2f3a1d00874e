// For loading and calling the learner's code.

#include <algorithm>

#include "base/text.h"
#include "runtime/core.h"
#include "runtime/engine_natives.h"
#include "runtime/natives.h"

namespace loopscope::runtime {
namespace {

// In bytecode instructions: about what the parser spends.
constexpr std::uint64_t kWorkPerByte = 200;

compile::Range originIn(std::string_view file, std::uint32_t offset) {
  const std::string_view before = file.substr(0, text::byteOffsetOfUtf16(file, offset));
  const std::string_view lastLine = before.substr(before.rfind('\n') + 1);
  return {.start = offset,
          .end = offset,
          .line = static_cast<std::uint32_t>(1 + std::count(before.begin(), before.end(), '\n')),
          .column = static_cast<std::uint32_t>(1 + text::utf16Length(lastLine))};
}

// load(name, text, goal, fileText, offset, throws)
duk_ret_t load(duk_context* ctx) {
  Core& core = coreOf(ctx);
  Source source{.name = toUtf8(ctx, 0),
                .text = toUtf8(ctx, 1),
                .goal = enumAt<compile::Goal>(ctx, 2),
                .fileText = toUtf8(ctx, 3)};
  source.origin = originIn(source.fileText, duk_get_uint(ctx, 4));
  const bool throws = duk_to_boolean(ctx, 5) != 0;
  if (throws) core.budget.charge(kWorkPerByte * std::min(source.text.size(), compile::kMaxSourceBytes));

  const auto result = core.code.compile(source);
  if (const auto* diagnostic = std::get_if<compile::Diagnostic>(&result)) {
    if (throws && diagnostic->kind == compile::Diagnostic::Kind::Syntax) {
      return duk_syntax_error(ctx, "%s", text::toCesu8(diagnostic->message).c_str());
    }
    core.code.stopAt(source, *diagnostic);
    core.throwIfHalted();
  }
  duk_push_uint(ctx, std::get<compile::UnitId>(result));
  return 1;
}

// loadModule(specifier, importerFile)
duk_ret_t loadModule(duk_context* ctx) {
  Core& core = coreOf(ctx);
  std::optional<Source> source;
  if (core.options.findModule) source = core.options.findModule(toUtf8(ctx, 0), toUtf8(ctx, 1));
  if (!source) return 0;
  const std::optional<compile::UnitId> unit = core.code.loadModule(std::move(*source));
  core.throwIfHalted();
  duk_push_uint(ctx, unit.value_or(0));
  return 1;
}

const compile::Unit& unitAt(duk_context* ctx) {
  return coreOf(ctx).tables().units.at(duk_require_uint(ctx, 0));
}

duk_ret_t goalOf(duk_context* ctx) {
  pushUtf8(ctx, enums::name(unitAt(ctx).goal));
  return 1;
}

duk_ret_t fileOf(duk_context* ctx) {
  pushUtf8(ctx, unitAt(ctx).fileName);
  return 1;
}

// pointAtImport(unit, specifier)
duk_ret_t pointAtImport(duk_context* ctx) {
  Core& core = coreOf(ctx);
  trace::RangeId range = 0;
  for (const compile::Specifier& specifier : unitAt(ctx).imports) {
    if (duk_is_string(ctx, 1) && specifier.name == toUtf8(ctx, 1)) {
      range = core.code.rangeIn(duk_get_uint(ctx, 0), specifier.range);
    }
  }
  core.stack.pointAtImport(range);
  return 0;
}

duk_ret_t expectCallback(duk_context* ctx) {
  coreOf(ctx).stack.expectCallback(duk_get_uint(ctx, 0));
  return 0;
}

duk_ret_t forgetCallback(duk_context* ctx) {
  coreOf(ctx).stack.forgetCallback();
  return 0;
}

duk_ret_t suspend(duk_context* ctx) {
  duk_push_uint(ctx, coreOf(ctx).stack.suspend(ctx));
  return 1;
}

duk_ret_t resume(duk_context* ctx) {
  coreOf(ctx).stack.resume(ctx, duk_get_uint(ctx, 0));
  return 0;
}

duk_ret_t callDepthLimit(duk_context* ctx) {
  duk_push_uint(ctx, coreOf(ctx).thread.machine().limits().callDepth);
  return 1;
}

duk_ret_t skipIterations(duk_context* ctx) {
  if (const double count = duk_require_number(ctx, 0); count > 0) coreOf(ctx).stack.skipIterations(count);
  throwIfHalted(ctx);
  return 0;
}

duk_ret_t isStackEmpty(duk_context* ctx) {
  duk_push_boolean(ctx, realmOf(ctx).isStackEmpty());
  return 1;
}

duk_ret_t checkpoint(duk_context* ctx) {
  realmOf(ctx).checkpoint();
  throwIfHalted(ctx);
  return 0;
}

duk_ret_t requestAfterCheckpoint(duk_context* ctx) {
  coreOf(ctx).wantsAfterCheckpoint = true;
  return 0;
}

duk_ret_t refuseWith(duk_context* ctx) {
  refuse(ctx, toUtf8(ctx, 0));
}

duk_ret_t leaveIfHalted(duk_context* ctx) {
  throwIfHalted(ctx);
  return 0;
}

constexpr std::array kNatives{
    Native{"load", load, 6},
    Native{"loadModule", loadModule, 2},
    Native{"goalOf", goalOf, 1},
    Native{"fileOf", fileOf, 1},
    Native{"pointAtImport", pointAtImport, 2},
    Native{"expectCallback", expectCallback, 1},
    Native{"forgetCallback", forgetCallback, 0},
    Native{"suspend", suspend, 0},
    Native{"resume", resume, 1},
    Native{"callDepthLimit", callDepthLimit, 0},
    Native{"skipIterations", skipIterations, 1},
    Native{"isStackEmpty", isStackEmpty, 0},
    Native{"checkpoint", checkpoint, 0},
    Native{"requestAfterCheckpoint", requestAfterCheckpoint, 0},
    Native{"refuse", refuseWith, 1},
    Native{"throwIfHalted", leaveIfHalted, 0},
};

}  // namespace

std::span<const Native> runNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime
