#include "ui/memory/boxes.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

#include "base/enums.h"
#include "base/text.h"
#include "ui/memory/box_shape.h"

namespace loopscope::ui {
namespace {

using trace::MemoryId;
using trace::MemoryNode;
using trace::MemorySlot;
using trace::NodeKind;
using trace::SlotKind;
using trace::ValueKind;

constexpr std::size_t kRowsAtFirst = 6;
constexpr std::size_t kVariablesAtFirst = 12;
constexpr std::size_t kLeastFolded = 3;  // A fold of fewer would save no room.
constexpr std::size_t kCallsAtFirst = 5;
constexpr std::size_t kWaitingAtFirst = 5;
constexpr std::size_t kStrayBoxes = 8;  // Of those that no root leads to.

bool hasWord(std::string_view source, std::string_view word) {
  const auto isLetterAt = [&](std::size_t at) {
    return at < source.size() &&
           (std::isalnum(static_cast<unsigned char>(source[at])) != 0 || source[at] == '_');
  };
  for (std::size_t at = source.find(word); at != std::string_view::npos; at = source.find(word, at + 1)) {
    if (!isLetterAt(at - 1) && !isLetterAt(at + word.size())) return true;
  }
  return false;
}

// A reference's text is a preview, which changes with the object and not with the slot.
bool holdsSame(const MemorySlot& slot, const MemorySlot& other) {
  return slot.name == other.name && slot.key.target == other.key.target &&
         slot.value.kind == other.value.kind &&
         (slot.value.target != 0 ? slot.value.target == other.value.target
                                 : slot.value.text == other.value.text);
}

class BoxMaker {
 public:
  explicit BoxMaker(const BoxRequest& request) : request_(request), memory_(request.memory) {}

  std::vector<MemoryBox> make() {
    for (const MemoryId id : memory_.topScopes) addScopes({id}, BoxRole::TopScope);
    addCalls();
    addJobs();
    followPointers(0);
    addStrays();
    std::ranges::for_each(boxes_, chooseCells);
    return std::move(boxes_);
  }

 private:
  std::string say(std::string_view key, teach::Arguments arguments = {}) const {
    return request_.words.text(key, arguments);
  }

  std::uint32_t openings(BoxKey fold) const {
    if (request_.folds == nullptr) return 1;
    const auto found = request_.folds->find(fold);
    return found == request_.folds->end() ? 0 : found->second;
  }

  bool isTopScope(MemoryId id) const { return id == 0 || std::ranges::count(memory_.topScopes, id) > 0; }

  MemoryBox& add(MemoryBox box) {
    shown_.insert(box.key);
    return boxes_.emplace_back(std::move(box));
  }

  void addScopes(const std::vector<MemoryId>& scopes, BoxRole role) {
    MemoryId outer = 0;
    for (const MemoryId id : scopes) {
      const MemoryNode* node = memory_.find(id);
      if (node == nullptr || shown_.contains(id)) continue;
      MemoryBox& box = add(boxOf(*node, outer));
      box.role = role;
      box.isNested = std::exchange(outer, id) != 0;
      if (node->kind != NodeKind::ModuleScope) box.aside.clear();
    }
  }

  // Returns how many of `count` are shown. What the picture itself has left out cannot be opened.
  std::size_t foldRoots(MemoryBox& fold, std::size_t count, std::size_t atFirst, std::size_t leftOut,
                        std::string_view wordsKey) const {
    const bool isOpen = openings(fold.key) > 0;
    const bool canFold = count > atFirst + 1 && request_.folds != nullptr;
    const std::size_t shown = canFold && !isOpen ? atFirst : count;
    if (const std::size_t hidden = count - shown + leftOut; hidden > 0) {
      fold.rows.push_back({.kind = shown < count ? RowKind::More : RowKind::Note,
                           .text = say(wordsKey, {{"count", hidden}}),
                           .target = fold.key});
    }
    if (canFold && isOpen)
      fold.rows.push_back({.kind = RowKind::Fewer, .text = say("heap.fewer"), .target = fold.key});
    return shown;
  }

  void addCalls() {
    const std::size_t count = memory_.frames.size();
    MemoryBox fold{.key = kOuterCallsKey, .role = BoxRole::Call};
    const std::size_t shown = foldRoots(fold, count, kCallsAtFirst, memory_.framesLeftOut, "heap.moreFrames");
    if (!fold.rows.empty()) add(std::move(fold));
    for (std::size_t i = count - shown; i < count; ++i) {
      const trace::MemoryFrame& frame = memory_.frames[i];
      const std::size_t first = boxes_.size();
      addScopes(frame.scopes, BoxRole::Call);
      if (first == boxes_.size() || boxes_[first].kind != NodeKind::FunctionScope) continue;
      boxes_[first].frame = frame.frame;
      boxes_[first].title = request_.player.names().frame(frame.frame, request_.words).title;
    }
  }

  // The job that runs is no longer waiting. Its callback's call stands for it, once there is one.
  void addRunning(const trace::MemoryHolder& holder) {
    const auto call = std::ranges::find_if(boxes_, [&](const MemoryBox& box) {
      return box.frame != 0 && request_.player.trace().frames[box.frame].job == holder.job;
    });
    if (call == boxes_.end()) return addHolder(holder, BoxRole::Call);
    for (const MemorySlot& slot : holder.slots) {
      if (slot.name != "argument") addRows(*call, slot, false);
    }
  }

  void addJobs() {
    std::vector<const trace::MemoryHolder*> waiting;
    for (const trace::MemoryHolder& holder : memory_.holders) {
      if (holder.isRunning) addRunning(holder);
      if (!holder.isRunning) waiting.push_back(&holder);
    }
    MemoryBox fold{.key = kMoreWaitingKey, .role = BoxRole::Waiting};
    const std::size_t shown =
        foldRoots(fold, waiting.size(), kWaitingAtFirst, memory_.holdersLeftOut, "heap.moreWaiting");
    for (std::size_t i = 0; i < shown; ++i) addHolder(*waiting[i], BoxRole::Waiting);
    if (!fold.rows.empty()) add(std::move(fold));
  }

  // A suspended call waits as the box that it had on the stack.
  void addHolder(const trace::MemoryHolder& holder, BoxRole role) {
    const std::size_t first = boxes_.size();
    const std::vector<MemoryId> scopes = scopesOf(memory_, holder);
    const bool startsWithCall = !scopes.empty() && memory_.find(scopes[0])->kind == NodeKind::FunctionScope &&
                                !shown_.contains(scopes[0]);
    if (!startsWithCall) add({.key = keyOfJob(holder.job), .role = role});
    addScopes(scopes, role);
    for (std::size_t i = first + 1; i < boxes_.size(); ++i) boxes_[i].isNested = true;

    MemoryBox& box = boxes_[first];
    box.job = holder.job;
    box.title = request_.player.names().waiting(holder.job, request_.words).title;
    if (holder.frame != 0 || holder.isRunning)
      box.aside = say(holder.isRunning ? "promises.running" : "heap.paused");
    for (const MemorySlot& slot : holder.slots) {
      addRows(box, slot, false);
      if (slot.name == "callback") callbacks_.insert(slot.value.target);
    }
    if (scopes.empty() && !isTopScope(holder.scope)) box.rows.push_back(scopeRow("outer", holder.scope));
    box.isNew = request_.before != nullptr &&
                std::ranges::count(request_.before->holders, holder.job, &trace::MemoryHolder::job) == 0;
  }

  // Breadth first, so that what is folded away is what lies farthest from the variables.
  void followPointers(std::size_t firstBox) {
    for (std::size_t i = firstBox; i < boxes_.size(); ++i) {
      for (std::size_t row = 0; row < boxes_[i].rows.size(); ++row) {
        const MemoryId target = boxes_[i].rows[row].target;
        if (!boxes_[i].rows[row].points() || shown_.contains(target)) continue;
        if (const MemoryNode* node = admit(target, boxes_[i].isUnreachable)) {
          MemoryBox& box = add(boxOf(*node));
          box.depth = boxes_[i].isUnreachable ? 0 : boxes_[i].depth + 1;
          box.parent = boxes_[i].key;
          box.parentRow = row;
        } else {
          boxes_[i].rows[row].kind = RowKind::FoldedObject;
          boxes_[i].rows[row].target = keyOfFoldedObject(target);
        }
      }
    }
  }

  const MemoryNode* admit(MemoryId id, bool isFromGarbage) {
    const MemoryNode* node = memory_.find(id);
    if (request_.folds == nullptr) return node;
    if (openings(keyOfFoldedObject(id)) > 0)
      return node != nullptr || !request_.fetch || isFromGarbage ? node : request_.fetch(id, 0);
    return node != nullptr && ++admitted_ <= kHeapBoxesAtFirst ? node : nullptr;
  }

  // What no root leads to, folded or not: garbage, and what the host or a library holds.
  void addStrays() {
    std::set<MemoryId> reached;
    const std::function<void(MemoryId)> reach = [&](MemoryId id) {
      const MemoryNode* node = memory_.find(id);
      if (node == nullptr || !reached.insert(id).second) return;
      reach(node->scope);
      for (const MemorySlot& slot : node->slots) {
        reach(slot.value.target);
        reach(slot.key.target);
      }
    };
    for (const MemoryId id : memory_.topScopes) reach(id);
    for (const trace::MemoryFrame& frame : memory_.frames) std::ranges::for_each(frame.scopes, reach);
    for (const trace::MemoryHolder& holder : memory_.holders) {
      reach(holder.scope);
      for (const MemorySlot& slot : holder.slots) reach(slot.value.target);
    }
    const std::size_t first = boxes_.size();
    for (const MemoryNode& node : memory_.nodes) {
      if (reached.contains(node.id) || shown_.contains(node.id)) continue;
      // A call that simply returns leaves no box behind. One that a lost closure remembers comes with that.
      if (trace::isScope(node.kind) && node.unreachableFor > 0) continue;
      if (request_.folds != nullptr && boxes_.size() - first >= kStrayBoxes) return;
      const std::size_t next = boxes_.size();
      add(boxOf(node));
      reach(node.id);
      followPointers(next);
    }
  }

  // `outer` is the scope that is drawn just above it, and so needs no arrow.
  MemoryBox boxOf(const MemoryNode& node, MemoryId outer = 0) const {
    const MemoryNode* before = request_.before == nullptr ? nullptr : request_.before->find(node.id);
    MemoryBox box{.key = node.id,
                  .kind = node.kind,
                  .title = titleOf(node, request_.words),
                  .aside = asideOf(node),
                  .source = node.range,
                  .status = node.status,
                  .isUnreachable = node.unreachableFor > 0};
    // In a picture that is cut, an old object may only have come into view.
    box.isNew = request_.before != nullptr &&
                (before == nullptr ? request_.before->nodesLeftOut == 0 && memory_.find(node.id) != nullptr
                                   : before->status != node.status);
    addSlots(box, node, before);
    const bool isScope = trace::isScope(node.kind);
    if (!isTopScope(node.scope) && node.scope != outer) {
      const bool isPaused = node.kind == NodeKind::Generator;
      box.rows.push_back(scopeRow(isScope ? "outer" : isPaused ? "variables" : "remembers", node.scope));
    } else if (const MemoryId top = callbacks_.contains(node.id) ? topScopeUsedBy(node) : 0; top != 0) {
      box.rows.push_back(scopeRow("remembers", top));
    }
    return box;
  }

  // Every function sees the top scopes, so most get no arrow there. A waiting callback that names one of
  // their variables does: that is how `var` in a loop comes to be one box.
  MemoryId topScopeUsedBy(const MemoryNode& function) const {
    if (function.kind != NodeKind::Function || memory_.topScopes.empty()) return 0;
    const MemoryNode* scope = memory_.find(function.scope != 0 ? function.scope : memory_.topScopes[0]);
    if (scope == nullptr || (function.scope == 0 && scope->kind != NodeKind::GlobalScope)) return 0;
    if (function.range == 0) return scope->id;
    const std::string_view source = request_.player.trace().source(function.range);
    const bool usesAny = std::ranges::any_of(scope->slots, [&](const MemorySlot& slot) {
      return slot.value.target != function.id && hasWord(source, slot.name);
    });
    return usesAny ? scope->id : 0;
  }

  std::string asideOf(const MemoryNode& node) const {
    if (node.kind == NodeKind::Promise) return say(text::concat("heap.promise.", enums::name(node.status)));
    if (node.kind == NodeKind::ModuleScope) return say("heap.module");
    return trace::isScope(node.kind) ? say("heap.scope") : "";
  }

  MemoryRow scopeRow(std::string_view word, MemoryId scope) const {
    return {.kind = RowKind::ScopePointer,
            .name = say(text::concat("heap.row.", word)),
            .text = "…",
            .target = scope,
            .isNamed = false};
  }

  void addSlots(MemoryBox& box, const MemoryNode& node, const MemoryNode* before) const {
    const auto isChanged = [&](const MemorySlot& slot) {
      return before != nullptr &&
             std::ranges::none_of(before->slots, [&](const MemorySlot& old) { return holdsSame(slot, old); });
    };
    const std::uint32_t opened = openings(node.id);
    const std::size_t atFirst = trace::isScope(node.kind) ? kVariablesAtFirst : kRowsAtFirst;
    const bool canFold = node.slotCount >= atFirst + kLeastFolded;
    std::size_t shown = canFold && opened == 0 ? std::min(atFirst, node.slots.size()) : node.slots.size();
    for (std::size_t i = 0; i < shown; ++i) addRows(box, node.slots[i], isChanged(node.slots[i]));

    const bool canFetch = request_.fetch && !box.isUnreachable;
    for (std::uint32_t page = 1; page < opened && shown < node.slotCount && canFetch; ++page) {
      const MemoryNode* more = request_.fetch(node.id, static_cast<std::uint32_t>(shown));
      if (more == nullptr) break;
      for (const MemorySlot& slot : more->slots) addRows(box, slot, false);
      shown += more->slots.size();
    }
    if (shown < node.slotCount) {
      const auto hidden =
          node.slots.begin() + static_cast<std::ptrdiff_t>(std::min(shown, node.slots.size()));
      box.rows.push_back({.kind = canFetch || shown < node.slots.size() ? RowKind::More : RowKind::Note,
                          .text = say("heap.more", {{"count", node.slotCount - shown}}),
                          .target = node.id,
                          .isChanged = std::any_of(hidden, node.slots.end(), isChanged) ||
                                       (before != nullptr && before->slotCount != node.slotCount)});
    }
    if (canFold && opened > 0 && request_.folds != nullptr)
      box.rows.push_back({.kind = RowKind::Fewer, .text = say("heap.fewer"), .target = node.id});
  }

  void addRows(MemoryBox& box, const MemorySlot& slot, bool isChanged) const {
    MemoryRow row = rowOf(slot.value, isChanged);
    row.name = slot.name;
    row.isShadowed = slot.isShadowed;
    row.isHoisted = slot.isHoisted;
    if (slot.kind == SlotKind::Entry && slot.key.target != 0) {
      MemoryRow& key = box.rows.emplace_back(rowOf(slot.key, isChanged));
      key.name = say("heap.row.key");
      row.name = say("heap.row.value");
      key.isNamed = row.isNamed = false;
    } else if (const std::string word = "heap.row." + slot.name;
               slot.kind == SlotKind::Internal && request_.words.has(word)) {
      row.name = say(word);
      row.isNamed = false;
    }
    // An `await` leads to the head of its call's box, whichever block it is in.
    const auto waiting = std::ranges::find(memory_.holders, slot.job, &trace::MemoryHolder::job);
    if (row.kind == RowKind::ScopePointer && waiting != memory_.holders.end()) {
      if (const std::vector<MemoryId> scopes = scopesOf(memory_, *waiting); !scopes.empty())
        row.target = scopes[0];
    }
    box.rows.push_back(std::move(row));
  }

  MemoryRow rowOf(const trace::MemoryValue& value, bool isChanged) const {
    MemoryRow row{.kind = value.target != 0 ? RowKind::Pointer : RowKind::Value,
                  .text = value.text,
                  .target = value.target,
                  .isChanged = isChanged};
    if (const MemoryNode* target = memory_.find(value.target);
        target != nullptr && trace::isScope(target->kind))
      row.kind = RowKind::ScopePointer;
    if (value.kind == ValueKind::Uninitialized || value.kind == ValueKind::Hole) {
      row.kind = RowKind::Note;
      row.text = say(value.kind == ValueKind::Hole ? "heap.hole" : "heap.uninitialized");
    }
    return row;
  }

  const BoxRequest& request_;
  const trace::Memory& memory_;
  std::vector<MemoryBox> boxes_;
  std::set<BoxKey> shown_;
  std::set<MemoryId> callbacks_;
  std::size_t admitted_ = 0;
};

}  // namespace

std::vector<MemoryBox> boxesOf(const BoxRequest& request) {
  return BoxMaker(request).make();
}

std::string titleOf(const MemoryNode& node, const teach::Catalogue& words) {
  switch (node.kind) {
    case NodeKind::GlobalScope: return words.text("heap.global");
    case NodeKind::BlockScope: return words.text("heap.block");
    case NodeKind::Array:
    case NodeKind::Map:
    case NodeKind::Set: {
      const auto named = std::ranges::count(node.slots, SlotKind::Property, &MemorySlot::kind);
      return text::concat(node.label, '(', node.slotCount - named, ')');
    }
    case NodeKind::Function: return "ƒ " + node.label;
    case NodeKind::Class: return "class " + node.label;
    case NodeKind::Generator: return "Generator " + node.label;
    default: return node.label.empty() ? words.text("heap.anonymous") : node.label;
  }
}

std::vector<MemoryId> scopesOf(const trace::Memory& memory, const trace::MemoryHolder& holder) {
  std::vector<MemoryId> scopes;
  for (const MemoryNode* scope = memory.find(holder.scope);
       scope != nullptr && holder.frame != 0 && scope->frame == holder.frame &&
       scope->kind > NodeKind::ModuleScope;
       scope = memory.find(scope->scope))
    scopes.insert(scopes.begin(), scope->id);
  return scopes;
}

}  // namespace loopscope::ui
