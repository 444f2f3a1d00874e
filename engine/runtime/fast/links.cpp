#include "runtime/fast/links.h"

#include <algorithm>

#include "compile/tables.h"

namespace loopscope::runtime::fast {
namespace {

bool isUninitialized(duk_context* ctx, Value value) {
  if (!isString(value) || duk_fast_get_length(nullptr, value, 0, 0) != 4) return false;
  duk_fast_push(ctx, value);
  const bool isHole = duk_get_string(ctx, -1) == compile::kUninitialized;
  duk_pop(ctx);
  return isHole;
}

Found foundIn(duk_context* ctx, duk_fast_cell cell) {
  if (cell.value == nullptr) return {};
  const Value value = duk_fast_load(cell.value);
  return isUninitialized(ctx, value) ? Found() : Found{value, cell};
}

bool isAsExpected(const Link& link, const Found& own, std::span<const Found> found) {
  return !isFailed(own.value) &&
         (link.callee.kind == DUK_FAST_OTHER || link.callee == duk_fast_identify(own.value)) &&
         (link.sameValueAs == kNoLink || bitsOf(found[link.sameValueAs].value) == bitsOf(own.value)) &&
         (link.sameCellAs == kNoLink || found[link.sameCellAs].cell.value == own.cell.value);
}

}  // namespace

Found follow(const Link& link, const Entry& entry, std::span<const Found> earlier) {
  duk_context* const ctx = entry.ctx;
  const Value from = link.from == kNoLink ? undefined() : earlier[link.from].value;
  duk_fast_journal reader{.ctx = ctx};
  switch (link.kind) {
    case Link::Kind::Function: return {entry.function};
    case Link::Kind::Argument: return {entry.argument(static_cast<std::size_t>(link.name))};
    case Link::Kind::InFrame: return foundIn(ctx, duk_fast_find_in_frame(ctx, link.name));
    case Link::Kind::InClosure: return foundIn(ctx, duk_fast_find_in_closure(ctx, from, link.name));
    case Link::Kind::OwnProperty: return foundIn(ctx, duk_fast_find_own(ctx, from, link.name));
    case Link::Kind::Property: return {duk_fast_get_element(&reader, from, link.name, 0)};
    case Link::Kind::FirstElement: return {duk_fast_get_element(&reader, from, 0, 0)};
    case Link::Kind::ArrayPrototype: return {duk_fast_array_prototype(ctx)};
  }
  return {};
}

bool followAll(const Region& region, const Entry& entry, std::vector<Found>& found) {
  found.resize(region.links.size());
  for (LinkId id = 0; id < found.size(); ++id) {
    if (region.links[id].isNeeded) found[id] = follow(region.links[id], entry, found);
  }
  for (LinkId id = 0; id < found.size(); ++id) {
    if (region.links[id].isNeeded && !isAsExpected(region.links[id], found[id], found)) return false;
  }
  // Two registers for one variable would each miss what is written to the other.
  return std::all_of(region.inputs.begin(), region.inputs.end(), [&](const Input& input) {
    const duk_fast_cell cell = found[input.link].cell;
    const auto sharesCell = [&](const Input& other) {
      return &other != &input && other.isVariable && found[other.link].cell.value == cell.value;
    };
    return !input.isWritten ||
           (cell.is_writable && std::none_of(region.inputs.begin(), region.inputs.end(), sharesCell));
  });
}

}  // namespace loopscope::runtime::fast
