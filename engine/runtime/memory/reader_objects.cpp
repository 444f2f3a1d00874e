#include <algorithm>
#include <charconv>

#include "runtime/core.h"
#include "runtime/memory/reader.h"
#include "runtime/memory/web_objects.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime::memory {
namespace {

using trace::NodeKind;
using trace::SlotKind;

constexpr std::uint32_t kNoIndex = UINT32_MAX;
constexpr duk_uint_t kMostListeners = 100'000;

std::uint32_t indexOf(std::string_view key) {
  std::uint32_t index = kNoIndex;
  const bool isWhole =
      std::from_chars(key.data(), key.data() + key.size(), index).ptr == key.data() + key.size();
  return isWhole && (key.size() == 1 || !key.starts_with('0')) ? index : kNoIndex;
}

const char* accessorText(const duk_raw_property& property) {
  if (property.getter == nullptr) return property.setter == nullptr ? nullptr : "[Setter]";
  return property.setter == nullptr ? "[Getter]" : "[Getter/Setter]";
}

void addInternal(SlotPage& page, const char* name, Raw value) {
  if (value.type != DUK_RAW_MISSING) page.add({SlotKind::Internal, name, value});
}

}  // namespace

void Reader::listSlots(Object object, const ObjectKind& kind, SlotPage& page) {
  if (detail_ == Detail::Opened && listWebFields(*heap_, object, page)) return;
  if (kind.kind == NodeKind::Array) listElements(object, page);
  if (kind.kind == NodeKind::Map || kind.kind == NodeKind::Set) listEntries(fieldOf(object, kTableKey), page);
  if (kind.kind == NodeKind::Promise) listOutcome(object, page);
  if (kind.kind == NodeKind::Closed) listInsides(object, page);
  if (kind.kind == NodeKind::Closed && kind.isOfLibrary && detail_ == Detail::Picture) return;
  if (kind.kind == NodeKind::Closed && detail_ == Detail::Picture) listCallbacks(object, 0, page);
  listProperties(object, kind, page);
  listPrivateFields(object, page);
  listPrototype(object, kind, page);
}

void Reader::listElements(Object list, SlotPage& page) const {
  page.total = heap_->shapeOf(list).element_count;
  for (std::uint32_t at = page.first; at < page.total && page.slots.size() < page.most; ++at)
    page.slots.push_back({SlotKind::Element, std::to_string(at), duk_raw_element(list, at)});
}

void Reader::listEntries(Object table, SlotPage& page) {
  const std::string_view kind = duk_raw_find(table, "kind").bytes;
  const Object keys = fieldOf(table, "keys");
  const Object values = fieldOf(table, "values");
  const duk_uint_t count = heap_->shapeOf(keys).element_count;
  for (duk_uint_t at = 0; at < count; ++at) {
    const Raw key = duk_raw_element(keys, at);
    if (key.object != nullptr && heap_->isBuiltIn(key.object) &&
        duk_raw_find(key.object, "isDeletedEntry").type != DUK_RAW_MISSING)
      continue;
    if (key.object != nullptr && kind.starts_with("Weak") && !reach().has(key.object)) continue;
    RawSlot* const slot = page.next();
    if (slot == nullptr) continue;
    *slot = kind.ends_with("Map") ? RawSlot{SlotKind::Entry, "", duk_raw_element(values, at), key}
                                  : RawSlot{SlotKind::Element, std::to_string(page.total - 1), key};
  }
}

// In the order of Object.keys().
void Reader::listProperties(Object object, const ObjectKind& kind, SlotPage& page) const {
  const duk_raw_shape shape = heap_->shapeOf(object);
  const bool isShut = kind.kind == NodeKind::Closed && detail_ == Detail::Picture;
  if (isShut && object == duk_raw_global(heap_->context())) return;
  const auto isShown = [&](const duk_raw_property& property) {
    if (isShut) {
      return property.is_enumerable && !property.key.starts_with('_') && !isSymbolOrBigInt(property.key) &&
             property.value.object != nullptr &&
             kindOf(*heap_, property.value.object).kind != NodeKind::Closed;
    }
    const bool isStatic = kind.kind == NodeKind::Class && property.value.object != nullptr &&
                          heap_->shapeOf(property.value.object).function_id >= 0 &&
                          !property.key.starts_with('\x82');
    const bool isOfError = shape.class_name == "Error" &&
                           (property.key == "message" || property.key == "cause" || property.key == "errors");
    return property.is_enumerable || isStatic || isOfError;
  };

  for (duk_uint_t at = 0; shape.kind != DUK_RAW_LIST && at < shape.element_count; ++at) {
    const Raw value = duk_raw_element(object, at);
    if (value.type != DUK_RAW_MISSING) page.add({SlotKind::Property, std::to_string(at), value});
  }
  std::vector<std::pair<std::uint32_t, duk_uint_t>> order;
  for (duk_uint_t at = 0; at < shape.property_count; ++at) {
    const duk_raw_property property = duk_raw_property_at(object, at);
    const std::uint32_t index = indexOf(property.key);
    if ((index == kNoIndex || shape.kind != DUK_RAW_LIST) && isShown(property)) order.emplace_back(index, at);
  }
  std::ranges::sort(order);
  for (const auto& [index, at] : order) {
    RawSlot* const slot = page.next();
    if (slot == nullptr) continue;
    const duk_raw_property property = duk_raw_property_at(object, at);
    *slot = {SlotKind::Property, stringText(property.key), property.value};
    slot->accessor = accessorText(property);
  }
}

// See privateName() in js/language/classes.js.
void Reader::listPrivateFields(Object object, SlotPage& page) const {
  const Object slots = fieldOf(object, kSlotsKey);
  const duk_uint_t count = slots == nullptr ? 0 : heap_->shapeOf(slots).property_count;
  for (duk_uint_t at = 0; at < count; ++at) {
    const duk_raw_property field = duk_raw_property_at(slots, at);
    if (field.key.starts_with('#') && !field.key.ends_with(')'))
      page.add({SlotKind::Property, stringText(field.key.substr(field.key.rfind('#'))), field.value});
  }
}

// A class's has only methods, which are not enumerable, and its name is on the box.
void Reader::listPrototype(Object object, const ObjectKind& kind, SlotPage& page) const {
  if (kind.kind != NodeKind::Object && kind.kind != NodeKind::Function) return;
  const Object prototype =
      kind.kind == NodeKind::Object ? heap_->shapeOf(object).prototype : fieldOf(object, "prototype");
  if (prototype == nullptr || kindOf(*heap_, prototype).kind == NodeKind::Closed) return;
  for (duk_uint_t at = heap_->shapeOf(prototype).property_count; at-- > 0;) {
    if (duk_raw_property_at(prototype, at).is_enumerable)
      return addInternal(page, "prototype", rawOf(prototype));
  }
}

void Reader::listInsides(Object closed, SlotPage& page) const {
  const duk_raw_shape shape = heap_->shapeOf(closed);
  if (const Object traps = trapsOf(shape)) {
    addInternal(page, "target", duk_raw_find(traps, "target"));
    if (!heap_->journal().isMadeByLibrary(fieldOf(traps, "handler")))
      addInternal(page, "handler", duk_raw_find(traps, "handler"));
  } else if (shape.kind == DUK_RAW_BOUND_FUNCTION) {
    if (shape.inside == nullptr || heap_->shapeOf(shape.inside).is_of_library) return;
    addInternal(page, "target", rawOf(shape.inside));
    addInternal(page, "this", duk_raw_bound(closed, 0));
    for (duk_uint_t at = 1; duk_raw_bound(closed, at).type != DUK_RAW_MISSING; ++at)
      addInternal(page, "argument", duk_raw_bound(closed, at));
  } else {
    addInternal(page, "holds", rawOf(promiseSettledBy(closed)));
  }
}

// The learner's functions in what is private to the host, such as an EventEmitter's `_events`.
void Reader::listCallbacks(Object object, int depth, SlotPage& page) const {
  constexpr int kDeepest = 2;
  const auto follow = [&](Object member) {
    const NodeKind kind = member == nullptr ? NodeKind::Closed : kindOf(*heap_, member).kind;
    if (kind == NodeKind::Function) addInternal(page, "holds", rawOf(member));
    if ((kind == NodeKind::Object || kind == NodeKind::Array) && depth < kDeepest)
      listCallbacks(member, depth + 1, page);
  };
  const duk_raw_shape shape = heap_->shapeOf(object);
  for (duk_uint_t at = 0; depth > 0 && at < std::min(shape.element_count, kMostListeners); ++at)
    follow(duk_raw_element(object, at).object);
  for (duk_uint_t at = 0; at < shape.property_count; ++at) {
    const duk_raw_property property = duk_raw_property_at(object, at);
    if (property.is_enumerable && (depth > 0 || property.key.starts_with('_'))) follow(property.value.object);
  }
}

void Reader::listOutcome(Object promise, SlotPage& page) {
  const Raw result = duk_raw_find(promise, kPromiseResultKey);
  const trace::PromiseStatus status = stateOf(promise).status;
  if (status != trace::PromiseStatus::Pending)
    return addInternal(page, status == trace::PromiseStatus::Fulfilled ? "value" : "reason", result);
  std::vector<Object> reactions;
  for (Object reaction = result.object; reaction != nullptr; reaction = fieldOf(reaction, "next"))
    reactions.push_back(reaction);
  for (auto reaction = reactions.rbegin(); reaction != reactions.rend(); ++reaction) {
    if (RawSlot slot = slotOfReaction(*reaction); slot.scope != 0 || slot.value.object != nullptr)
      page.add(std::move(slot));
  }
}

// Where the handlers are the engine's, it points to what they serve.
RawSlot Reader::slotOfReaction(Object reaction) {
  RawSlot slot{.name = "reaction", .job = static_cast<trace::JobId>(duk_raw_find(reaction, "job").number)};
  const Object onFulfilled = fieldOf(reaction, "onFulfilled");
  Object target = heap_->journal().find(heap_->journal().noteOf(slot.job).callback);
  if (duk_raw_find(reaction, "areCallbacks").number != 0)
    target = onFulfilled != nullptr ? onFulfilled : fieldOf(reaction, "onRejected");
  slot.value = rawOf(target != nullptr ? target : promiseSettledBy(onFulfilled));
  slot.scope = addSuspended(heap_->core().trace().jobs[slot.job].frame);
  return slot;
}

}  // namespace loopscope::runtime::memory
