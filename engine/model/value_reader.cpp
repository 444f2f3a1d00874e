#include "model/value_reader.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/enums.h"
#include "base/text.h"
#include "model/memory_store.h"

namespace loopscope::model {
namespace {

using trace::MemoryId;
using trace::MemoryNode;
using trace::MemorySlot;
using trace::MemoryValue;
using trace::NodeKind;
using trace::SlotKind;
using trace::ValueKind;
using trace::ValuePlace;

bool isReference(const MemoryValue& value) {
  return value.kind == ValueKind::Reference && value.target != 0;
}

// As DevTools and the standard write what JavaScript has no name for.
std::string internalName(std::string_view name) {
  return text::concat("[[", name, "]]:");
}

class ValueReader {
 public:
  ValueReader(MemoryStore& memory, const OpenRows& open, const teach::Catalogue& words)
      : memory_(&memory), open_(&open), words_(&words) {}

  ValueReading read(const ValuePlace& place, const std::string& key) && {
    root_ = place;
    const Level top{key, 0};
    place.variable == 0 ? addArguments(top) : addInside(place, top);
    return std::move(reading_);
  }

 private:
  // Where rows go: inside the row with that key.
  struct Level {
    std::string key;
    std::uint32_t depth = 0;

    ValueRow row(std::string_view id, ValueRowKind kind = ValueRowKind::Property) const {
      return {.key = text::concat(key, kKeySeparator, id), .kind = kind, .depth = depth};
    }
  };

  void remark(const Level& level, std::string_view wordsKey) {
    ValueRow row = level.row("remark", ValueRowKind::Remark);
    row.text = words_->text(wordsKey);
    reading_.rows.push_back(std::move(row));
  }

  // Null once a remark has said why not.
  const MemoryNode* fetch(const ValuePlace& place, const Level& level) {
    reading_.places.push_back(place);
    const trace::OpenedValue* value = memory_->open(place);
    if (value != nullptr && value->isKnown) return &value->node;
    const bool isAwaited = value == nullptr && !memory_->hasFailed();
    reading_.isWhole &= !isAwaited;
    remark(level, isAwaited ? "value.reading" : "value.unknown");
    return nullptr;
  }

  // The line has shown the primitives in full, and a lone object needs no row of its own.
  void addArguments(const Level& level) {
    const MemoryNode* call = fetch(root_, level);
    if (call == nullptr) return;
    std::vector<MemorySlot> objects = call->slots;
    std::erase_if(objects, [](const MemorySlot& slot) { return !isReference(slot.value); });
    if (objects.empty()) return remark(level, "value.unknown");
    if (objects.size() == 1) return addInside(root_.inside(objects.front().value.target), level);
    for (const MemorySlot& slot : objects) addValue(level.row(slot.name), slot.value);
  }

  void addInside(const ValuePlace& place, const Level& level) {
    const MemoryNode* node = fetch(place, level);
    if (node == nullptr) return;
    const std::size_t rowsBefore = reading_.rows.size();
    ancestors_.push_back(node->id);
    if (node->kind == NodeKind::Promise) {
      ValueRow state = level.row("state", ValueRowKind::Internal);
      state.name = internalName("state");
      addValue(std::move(state), {ValueKind::String, std::string(enums::name(node->status))});
    }
    addPages(place, *node, level);
    if (node->scope != 0) {
      ValueRow scope = level.row("scope", ValueRowKind::Internal);
      scope.name = internalName("scope");
      scope.note = words_->text(isScope(node->kind) ? "value.outerScope" : "value.scope");
      addValue(std::move(scope), {ValueKind::Reference, "", node->scope});
    }
    ancestors_.pop_back();
    if (reading_.rows.size() == rowsBefore)
      remark(level, node->kind == NodeKind::Closed || node->kind == NodeKind::Generator ? "value.closed"
                                                                                        : "value.empty");
  }

  void addPages(const ValuePlace& place, const MemoryNode& first, const Level& level) {
    // Names may repeat: two of a Map's keys can look alike, and so can two symbols.
    std::map<std::string, int> seen;
    const MemoryNode* page = &first;
    for (std::uint32_t pages = open_->at(level.key); page != nullptr; --pages) {
      for (const MemorySlot& slot : page->slots) {
        const std::string id = text::concat(static_cast<int>(slot.kind), slot.name);
        addSlot(level, text::concat(seen[id]++, ' ', id), slot);
      }
      const std::uint32_t left = page->slotsLeftOut();
      if (left == 0 || page->slots.empty()) return;
      if (pages == 1) return addMore(level, left);
      page = fetch(place.from(page->slotCount - left), level);
    }
  }

  void addMore(const Level& level, std::uint32_t left) {
    ValueRow row = level.row("", ValueRowKind::More);
    row.text = left <= trace::kSlotsPerPage
                   ? words_->text("value.rest", {{"count", left}})
                   : words_->text("value.more", {{"page", trace::kSlotsPerPage}, {"count", left}});
    reading_.rows.push_back(std::move(row));
  }

  void addSlot(const Level& level, std::string_view id, const MemorySlot& slot) {
    const bool isInternal = slot.kind == SlotKind::Internal;
    ValueRow row = level.row(id, isInternal ? ValueRowKind::Internal : ValueRowKind::Property);
    row.name =
        isInternal ? internalName(slot.name) : slot.name + (slot.kind == SlotKind::Entry ? " =>" : ":");
    std::ranges::replace(row.name, '\n', ' ');
    if (slot.kind != SlotKind::Entry || !isReference(slot.key)) return addValue(std::move(row), slot.value);

    // Its key can be opened too, so each gets a row.
    row.text = slot.value.text;
    row.canOpen = true;
    const Level inside{row.key, row.depth + 1};
    if (!add(std::move(row))) return;
    for (const auto& [name, value] : {std::pair("key", &slot.key), std::pair("value", &slot.value)}) {
      ValueRow part = inside.row(name, ValueRowKind::Internal);
      part.name = internalName(name);
      addValue(std::move(part), *value);
    }
  }

  void addValue(ValueRow row, const MemoryValue& value) {
    row.text = value.text;
    if (value.kind == ValueKind::Accessor) row.note = words_->text("value.accessor");
    if (value.kind == ValueKind::Hole) row.note = words_->text("value.hole");
    if (value.kind == ValueKind::Uninitialized) row.note = words_->text("ui.variables.unset");
    const bool isCircular = isReference(value) && std::ranges::count(ancestors_, value.target) > 0;
    if (isCircular) row.note = words_->text("value.circular");
    row.canOpen = isReference(value) && !isCircular;
    const Level inside{row.key, row.depth + 1};
    if (add(std::move(row))) addInside(root_.inside(value.target), inside);
  }

  // True if it is open.
  bool add(ValueRow row) {
    row.isOpen = row.canOpen && open_->contains(row.key);
    return reading_.rows.emplace_back(std::move(row)).isOpen;
  }

  MemoryStore* memory_;
  const OpenRows* open_;
  const teach::Catalogue* words_;
  ValuePlace root_;
  std::vector<MemoryId> ancestors_;
  ValueReading reading_;
};

}  // namespace

ValueReading readValue(MemoryStore& memory, const ValuePlace& place, const std::string& key,
                       const OpenRows& open, const teach::Catalogue& words) {
  return ValueReader(memory, open, words).read(place, key);
}

}  // namespace loopscope::model
