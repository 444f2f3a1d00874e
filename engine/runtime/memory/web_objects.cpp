#include "runtime/memory/web_objects.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "runtime/values/preview.h"

namespace loopscope::runtime::memory {
namespace {

using trace::SlotKind;

constexpr std::string_view kWebSlotsKey = DUK_HIDDEN_SYMBOL("webSlots");
constexpr std::size_t kLongestNodeText = 40;
constexpr std::size_t kFullStartTag = 48;

// By brand, the fields that a program reads under the same names. An event's are all but the engine's own.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kPublicFields{{
    {"AbortController", " signal "},
    {"AbortSignal", " aborted reason "},
    {"Blob", " name size type lastModified "},
    {"DOMException", " name message code "},
    {"Event", ""},
    {"MutationRecord", " type target addedNodes removedNodes attributeName oldValue "},
    {"Request", " method url headers signal "},
    {"Response", " type url redirected status ok statusText headers "},
}};
constexpr std::string_view kEngineFieldsOfEvents =
    " brand path isStopped isStoppedAtOnce isInPassiveListener ";

// The TreeNode of hosts/browser/js/dom/tree/tree.js, given itself or its wrapper.
Object treeNodeOf(Object object) {
  const Object slots = fieldOf(object, kWebSlotsKey);
  const Object record = slots != nullptr ? slots : object;
  const auto has = [&](std::string_view key) { return duk_raw_find(record, key).type == DUK_RAW_NUMBER; };
  return has("staleness") && has("nodeType") && has("elementCount") ? record : nullptr;
}

void addWebField(SlotPage& page, std::string name, Raw value) {
  if (value.type != DUK_RAW_MISSING) page.add({SlotKind::Property, std::move(name), value});
}

void listNode(const HeapView& heap, Object node, SlotPage& page) {
  const Raw attributes = duk_raw_find(node, "attributes");
  if (heap.shapeOf(attributes.object).property_count > 0) addWebField(page, "attributes", attributes);
  if (const Raw data = duk_raw_find(node, "data"); !data.bytes.empty()) addWebField(page, "data", data);
  // These two are there once they have parted from their attributes.
  if (const Raw value = duk_raw_find(node, "value"); value.type == DUK_RAW_STRING)
    addWebField(page, "value", value);
  if (const Raw isOn = duk_raw_find(node, "isOn"); isOn.type == DUK_RAW_BOOLEAN)
    addWebField(page, duk_raw_find(node, "tag").bytes == "option" ? "selected" : "checked", isOn);
  addWebField(page, "isConnected", duk_raw_find(node, "isConnected"));
  std::size_t index = 0;
  for (Object child = fieldOf(node, "first"); child != nullptr; child = fieldOf(child, "next")) {
    const Object wrapper = fieldOf(child, "wrapper");
    addWebField(page, text::concat("childNodes[", index++, ']'), rawOf(wrapper != nullptr ? wrapper : child));
  }
}

void listHeaders(const HeapView& heap, Object list, SlotPage& page) {
  for (duk_uint_t at = 0; at < heap.shapeOf(list).element_count; ++at) {
    const Object pair = duk_raw_element(list, at).object;
    if (pair != nullptr) page.add({SlotKind::Entry, "", duk_raw_element(pair, 1), duk_raw_element(pair, 0)});
  }
}

}  // namespace

std::string nodeSummary(const HeapView& heap, Object object) {
  const Object node = treeNodeOf(object);
  if (node == nullptr) return {};
  const std::string data = quotedText(duk_raw_find(node, "data").bytes, kLongestNodeText);
  switch (static_cast<int>(duk_raw_find(node, "nodeType").number)) {
    case 1: break;
    case 3: return "#text " + data;
    case 8: return "#comment " + data;
    case 9: return "#document";
    default: return "#document-fragment";
  }
  std::string tag = "<" + stringText(duk_raw_find(node, "tag").bytes);
  const Object attributes = fieldOf(node, "attributes");
  for (duk_uint_t at = 0; at < heap.shapeOf(attributes).property_count; ++at) {
    const duk_raw_property attribute = duk_raw_property_at(attributes, at);
    if (attribute.value.type != DUK_RAW_STRING) continue;
    if (tag.size() >= kFullStartTag) return tag + " …>";
    tag += text::concat(' ', stringText(attribute.key), '=',
                        quotedText(attribute.value.bytes, kLongestNodeText));
  }
  return tag + '>';
}

bool listWebFields(const HeapView& heap, Object object, SlotPage& page) {
  if (const Object node = treeNodeOf(object)) {
    listNode(heap, node, page);
    return node == object;
  }
  const Object record = fieldOf(object, kWebSlotsKey);
  const std::string_view brand = duk_raw_find(record, "brand").bytes;
  if (brand == "Headers") listHeaders(heap, fieldOf(record, "list"), page);
  const auto known = std::ranges::find_if(kPublicFields, [&](const auto& row) { return row.first == brand; });
  for (duk_uint_t at = 0; known != kPublicFields.end() && at < heap.shapeOf(record).property_count; ++at) {
    const duk_raw_property field = duk_raw_property_at(record, at);
    const auto isAmong = [&](std::string_view names) {
      return names.find(text::concat(' ', field.key, ' ')) != std::string_view::npos;
    };
    if (brand == "Event" ? !isAmong(kEngineFieldsOfEvents) : isAmong(known->second))
      addWebField(page, stringText(field.key), field.value);
  }
  return false;
}

}  // namespace loopscope::runtime::memory
