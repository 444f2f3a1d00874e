#include "runtime/endless/memory.h"

#include <algorithm>
#include <string_view>

#include "compile/tables.h"

namespace loopscope::runtime::endless {
namespace {

// Reading a longer string would take time, and only its length is kept.
constexpr duk_size_t kLongestReadText = 1000;

Possible valueOnTop(duk_context* ctx) {
  if (duk_is_undefined(ctx, -1) != 0) return {.kinds = Possible::kUndefined};
  if (duk_is_null(ctx, -1) != 0) return {.kinds = Possible::kNull};
  if (duk_is_boolean(ctx, -1) != 0) {
    return {.kinds = duk_get_boolean(ctx, -1) != 0 ? Possible::kTrue : Possible::kFalse};
  }
  if (duk_is_number(ctx, -1) != 0) return Possible::number(duk_get_number(ctx, -1));
  if (duk_is_object(ctx, -1) != 0) return {.kinds = Possible::kObject, .object = duk_get_heapptr(ctx, -1)};
  // A BigInt passes for a symbol here, so no proof computes with one.
  if (duk_is_string(ctx, -1) == 0 || duk_is_symbol(ctx, -1) != 0) return {.kinds = Possible::kAnything};
  if (const duk_size_t length = duk_get_length(ctx, -1); length > kLongestReadText) {
    return {.kinds = Possible::kString,
            .lengths = {static_cast<double>(length), static_cast<double>(length)}};
  }
  duk_size_t size = 0;
  const char* const bytes = duk_get_lstring(ctx, -1, &size);
  const std::string_view text(bytes, size);
  return text == compile::kUninitialized ? Possible{.kinds = Possible::kUninitialized}
                                         : Possible::string(text);
}

}  // namespace

Cell Memory::variable(const Origin& origin, const std::string& storage) {
  duk_push_lstring(ctx_, storage.data(), storage.size());
  const auto cell = take(duk_look_at_variable(ctx_, origin.thread, origin.frame, origin.closure), storage);
  require(cell.has_value());
  return *cell;
}

std::optional<Cell> Memory::property(void* object, const std::string& key) {
  duk_push_lstring(ctx_, key.data(), key.size());
  return take(duk_look_at_property(ctx_, object), key);
}

Cell Memory::local(const void* declaration) {
  return {indexOf(declaration, {}, {})};
}

std::optional<Cell> Memory::take(duk_sight sight, const std::string& key) {
  Possible value = valueOnTop(ctx_);
  duk_pop(ctx_);
  require(sight.is_known);
  if (sight.holder == nullptr) return std::nullopt;
  return Cell{indexOf(sight.holder, key, std::move(value)), sight.is_writable};
}

std::size_t Memory::indexOf(const void* holder, const std::string& key, Possible first) {
  const auto [entry, isNew] = indexes_.try_emplace({holder, key}, atStart_.size());
  if (isNew) atStart_.push_back(std::move(first));
  return entry->second;
}

const Possible& Memory::read(const Contents& contents, Cell cell) const {
  return (cell.index < contents.size() ? contents : atStart_)[cell.index];
}

void Memory::write(Contents& contents, Cell cell, Possible value) const {
  while (contents.size() <= cell.index) contents.push_back(atStart_[contents.size()]);
  contents[cell.index] = std::move(value);
}

Contents Memory::merge(Contents left, const Contents& right,
                       Possible (*how)(const Possible&, const Possible&)) const {
  for (Cell cell; cell.index < std::max(left.size(), right.size()); ++cell.index) {
    if (read(left, cell) != read(right, cell)) write(left, cell, how(read(left, cell), read(right, cell)));
  }
  return left;
}

bool Memory::covers(const Contents& wider, const Contents& narrower) const {
  for (Cell cell; cell.index < std::max(wider.size(), narrower.size()); ++cell.index) {
    if (join(read(wider, cell), read(narrower, cell)) != read(wider, cell)) return false;
  }
  return true;
}

bool Memory::isAsAtStart(const Contents& contents) const {
  return std::equal(
      contents.begin(), contents.end(), atStart_.begin(),
      [](const Possible& now, const Possible& first) { return first.kinds == 0 || now == first; });
}

Possible Memory::global(const char* name) {
  duk_push_global_object(ctx_);
  const Possible object = valueOnTop(ctx_);
  duk_pop(ctx_);
  return member(object, name);
}

Possible Memory::member(const Possible& object, const char* key) {
  require(object.is(Possible::kObject));
  const std::optional<Cell> cell = property(object.object, key);
  require(cell.has_value());
  return atStart_[cell->index];
}

}  // namespace loopscope::runtime::endless
