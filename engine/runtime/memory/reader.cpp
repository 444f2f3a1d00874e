#include "runtime/memory/reader.h"

#include <cmath>
#include <cstring>

#include "base/enums.h"
#include "base/text.h"
#include "runtime/core.h"
#include "runtime/duktape/bigint.h"
#include "runtime/memory/web_objects.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime::memory {
namespace {

using trace::MemoryId;
using trace::NodeKind;
using trace::SlotKind;
using trace::ValueKind;

constexpr std::size_t kLongestString = 40;
constexpr std::size_t kLongestOpenedString = 300;
// A summary takes no further item once it has so many, or is this long in bytes.
constexpr std::uint32_t kMostSummarized = 10;
constexpr std::size_t kFullSummary = 48;

ValueKind valueKindOf(Raw value) {
  switch (value.type) {
    case DUK_RAW_MISSING: return ValueKind::Hole;
    case DUK_RAW_UNDEFINED: return ValueKind::Undefined;
    case DUK_RAW_NULL: return ValueKind::Null;
    case DUK_RAW_BOOLEAN: return ValueKind::Boolean;
    case DUK_RAW_NUMBER: return ValueKind::Number;
    case DUK_RAW_OBJECT: return ValueKind::Reference;
    case DUK_RAW_INT64:
    case DUK_RAW_UINT64: return ValueKind::BigInt;
    case DUK_RAW_STRING: break;
  }
  if (value.bytes == compile::kUninitialized) return ValueKind::Uninitialized;
  if (value.bytes.starts_with(static_cast<char>(DUK_BIGINT_MARKER))) return ValueKind::BigInt;
  return isSymbolOrBigInt(value.bytes) ? ValueKind::Symbol : ValueKind::String;
}

std::string wideText(Raw value) {
  std::int64_t bits = 0;
  std::memcpy(&bits, value.bytes.data(), sizeof(bits));
  return value.type == DUK_RAW_INT64 ? text::concat(bits, 'n')
                                     : text::concat(static_cast<std::uint64_t>(bits), 'n');
}

}  // namespace

PromiseState stateOf(Object promise) {
  constexpr unsigned kStateBits = 3;
  const auto bits = static_cast<std::uint32_t>(duk_raw_find(promise, kPromiseStatusKey).number);
  return {static_cast<trace::PromiseStatus>(bits & 3U), bits >> kStateBits};
}

const Reach& Reader::reach() {
  if (!reach_) reach_.emplace(*heap_);
  return *reach_;
}

MemoryId Reader::add(Object object) {
  const MemoryId id = heap_->idOf(object);
  objects_[id] = object;
  return id;
}

Object Reader::objectOf(MemoryId id) const {
  const auto found = objects_.find(id);
  return found == objects_.end() ? nullptr : found->second;
}

bool Reader::search(MemoryId id) {
  const IdParts wanted = partsOf(id);
  const auto isAdded = [&] { return objects_.contains(id) || scopes_.contains(id); };
  if (wanted.scope != 0) {
    addTopScopes();
    for (const Frame& frame : heap_->core().frames.all()) {
      if (!frame.isApi() && !isAdded()) addFrame(frame);
    }
  }
  duk_context* const ctx = heap_->context();
  for (Object object = nullptr; !isAdded() && (object = duk_raw_next_object(ctx, object)) != nullptr;) {
    if (wanted.scope == 0) {
      if (heap_->idOf(object) == id) add(object);
    } else if (const duk_raw_shape shape = heap_->shapeOf(object);
               shape.function_id >= 0 && shape.inside != nullptr) {
      addClosure(object);
    } else if (const Frame* frame =
                   heap_->journal().suspendedOn(static_cast<duk_context*>(static_cast<void*>(object)))) {
      addFrame(*frame);
    }
  }
  return isAdded();
}

trace::MemoryNode Reader::node(MemoryId id, std::uint32_t firstSlot, std::uint32_t mostSlots) {
  SlotPage page{firstSlot, mostSlots};
  trace::MemoryNode node;
  if (const auto scope = scopes_.find(id); scope != scopes_.end()) {
    node = scope->second.node;
    for (const RawSlot& variable : scope->second.variables) page.add(variable);
  } else {
    const Object object = objects_.at(id);
    const ObjectKind kind = kindOf(*heap_, object);
    node = {.id = id, .kind = kind.kind, .label = kind.label, .isAnonymous = kind.isAnonymous};
    listSlots(object, kind, page);
    if (kind.kind == NodeKind::Promise) {
      node.status = stateOf(object).status;
      node.promise = stateOf(object).id;
    } else if (kind.kind == NodeKind::Function || kind.kind == NodeKind::Class) {
      node.scope = addClosure(object);
      node.range = heap_->core().code.bodyOf(heap_->shapeOf(object).function_id);
    } else if (kind.kind == NodeKind::Generator) {
      void* const thread = fieldOf(coroutineOf(object), "thread");
      const Frame* const frame = heap_->journal().suspendedOn(static_cast<duk_context*>(thread));
      const std::vector<MemoryId> scopes = frame == nullptr ? std::vector<MemoryId>() : addFrame(*frame);
      node.scope = scopes.empty() ? 0 : scopes.back();
    }
  }
  node.slotCount = page.total;
  node.firstSlot = std::min(firstSlot, page.total);
  for (const RawSlot& slot : page.slots) node.slots.push_back(finish(slot));
  return node;
}

trace::MemorySlot Reader::finish(const RawSlot& slot) {
  trace::MemorySlot done{.kind = slot.kind,
                         .name = slot.name,
                         .job = slot.job,
                         .isShadowed = slot.isShadowed,
                         .isHoisted = slot.isHoisted};
  if (slot.accessor != nullptr) {
    done.value = {ValueKind::Accessor, slot.accessor};
  } else if (slot.scope != 0) {
    done.value = {ValueKind::Reference, scopes_.at(slot.scope).node.label, slot.scope};
  } else {
    done.value = valueOf(slot.value);
  }
  if (slot.kind == SlotKind::Entry) {
    done.key = valueOf(slot.key);
    done.name = done.key.text;
  }
  return done;
}

trace::MemoryValue Reader::valueOf(Raw value) {
  return {valueKindOf(value), textOf(value, 0), value.object == nullptr ? 0 : add(value.object)};
}

std::string Reader::textOf(Raw value, int depth) {
  switch (valueKindOf(value)) {
    case ValueKind::Undefined: return "undefined";
    case ValueKind::Null: return "null";
    case ValueKind::Boolean: return value.number != 0 ? "true" : "false";
    case ValueKind::Number:
      return value.number == 0 && std::signbit(value.number) ? "-0" : text::number(value.number);
    case ValueKind::BigInt:
      return value.type == DUK_RAW_STRING ? stringText(value.bytes, "n") : wideText(value);
    case ValueKind::String:
      return quotedText(value.bytes,
                        depth == 0 && detail_ == Detail::Opened ? kLongestOpenedString : kLongestString);
    case ValueKind::Symbol: return stringText(value.bytes);
    case ValueKind::Reference: return summaryOf(value.object, depth);
    default: return depth == 0 ? "" : "empty";
  }
}

// It reads as the previews of values/preview.h do, which cannot serve here because they run scripts.
std::string Reader::summaryOf(Object object, int depth) {
  if (std::string node = detail_ == Detail::Opened ? nodeSummary(*heap_, object) : ""; !node.empty())
    return node;
  const ObjectKind kind = kindOf(*heap_, object);
  switch (kind.kind) {
    case NodeKind::Closed: return kind.label;
    case NodeKind::Function: return kind.isAnonymous ? "ƒ (anonymous)" : text::concat("ƒ ", kind.label, "()");
    case NodeKind::Class: return text::concat("class ", kind.isAnonymous ? "(anonymous)" : kind.label);
    case NodeKind::Generator: return "Generator";
    case NodeKind::Promise: return text::concat(kind.label, " {<", enums::name(stateOf(object).status), ">}");
    default: break;
  }
  const bool isArray = kind.kind == NodeKind::Array;
  const std::string name = kind.label == "Object" || kind.label == "Array" ? "" : kind.label + " ";
  if (isArray && heap_->shapeOf(object).element_count == 0) return name + "[]";
  if (depth > 0) return name + (isArray ? "[…]" : "{…}");

  SlotPage page{0, kMostSummarized};
  isArray ? listElements(object, page) : listSlots(object, kind, page);
  std::string items;
  std::uint32_t shown = 0;
  for (const RawSlot& slot : page.slots) {
    if (items.size() >= kFullSummary) break;
    ++shown;
    if (slot.kind == SlotKind::Internal) continue;
    if (!items.empty()) items += ", ";
    if (slot.kind == SlotKind::Property) items += text::ellipsize(slot.name, kLongestString) + ": ";
    if (slot.kind == SlotKind::Entry) items += textOf(slot.key, 1) + " => ";
    items += slot.accessor != nullptr ? "(…)" : textOf(slot.value, 1);
  }
  const bool isCut = shown < page.total;
  if (isCut) items += ", …";
  if (!isArray) return text::concat(name, '{', items, '}');
  return text::concat(name, isCut ? text::concat('(', page.total, ") ") : "", '[', items, ']');
}

}  // namespace loopscope::runtime::memory
