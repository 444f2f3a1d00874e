#include "ui/memory/sentences.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace loopscope::ui {
namespace {

using trace::MemoryId;
using trace::MemoryNode;
using trace::MemorySlot;
using trace::NodeKind;
using trace::SlotKind;

constexpr std::size_t kMostNames = 4;
constexpr std::size_t kLongestPath = 40;

void addOnce(std::vector<std::string>& names, std::string name) {
  if (!name.empty() && std::ranges::count(names, name) == 0) names.push_back(std::move(name));
}

// Keeps code in its own order among right-to-left words.
std::string asCode(std::string_view code, const teach::Catalogue& words) {
  return code.empty() ? "" : words.text("heap.code", {{"code", code}});
}

}  // namespace

MemorySentences::MemorySentences(const trace::Memory& memory, const model::Player& player,
                                 const teach::Catalogue& words)
    : memory_(&memory), player_(&player), words_(&words) {
  for (const MemoryId id : memory.topScopes) rootScopes_.emplace(id, 0);
  for (const trace::MemoryFrame& frame : memory.frames) {
    for (const MemoryId id : frame.scopes) rootScopes_.emplace(id, 0);
  }
  for (const trace::MemoryHolder& holder : memory.holders) {
    for (const MemoryId id : scopesOf(memory, holder)) rootScopes_.emplace(id, holder.job);
    referrers_.insert({holder.scope, {.job = holder.job}});
    for (const MemorySlot& slot : holder.slots) referrers_.insert({slot.value.target, {.job = holder.job}});
  }
  for (const MemoryNode& node : memory.nodes) {
    if (node.unreachableFor > 0) continue;
    if (node.scope != 0) referrers_.insert({node.scope, {&node}});
    for (const MemorySlot& slot : node.slots) {
      for (const MemoryId target : {slot.value.target, slot.key.target}) {
        if (target != 0) referrers_.insert({target, {&node, &slot}});
      }
    }
  }
  findPaths();
}

void MemorySentences::findPaths() {
  std::vector<const MemoryNode*> queue;
  for (const MemoryNode& node : memory_->nodes) {
    if (trace::isScope(node.kind) && node.unreachableFor == 0) queue.push_back(&node);
  }
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const MemorySlot& slot : queue[i]->slots) {
      const MemoryNode* target = memory_->find(slot.value.target);
      std::string path = target == nullptr ? "" : pathThrough(*queue[i], slot);
      if (!path.empty() && paths_.emplace(target->id, std::move(path)).second) queue.push_back(target);
    }
  }
}

// Empty if JavaScript has no short way to write it.
std::string MemorySentences::pathThrough(const MemoryNode& node, const MemorySlot& slot) const {
  if (trace::isScope(node.kind)) return slot.name;
  const auto owner = paths_.find(node.id);
  if (owner == paths_.end() || owner->second.size() > kLongestPath || node.kind == NodeKind::Set) return "";
  switch (slot.kind) {
    case SlotKind::Element: return text::concat(owner->second, '[', slot.name, ']');
    case SlotKind::Entry:
      return slot.key.target != 0 ? "" : text::concat(owner->second, ".get(", slot.name, ')');
    case SlotKind::Property: return text::concat(owner->second, '.', slot.name);
    default: return "";
  }
}

std::string MemorySentences::nameOfVariable(const MemoryNode& scope, const MemorySlot& slot) const {
  if (scope.kind != NodeKind::FunctionScope) return asCode(slot.name, *words_);
  return words_->text("heap.in", {{"name", slot.name}, {"call", titleOf(scope, *words_)}});
}

std::string MemorySentences::nameOfJob(trace::JobId job) const {
  const teach::CardName card = player_->names().waiting(job, *words_);
  if (std::ranges::find(memory_->holders, job, &trace::MemoryHolder::job)->isRunning)
    return words_->text("heap.running", {{"name", card.title}});
  const std::string detail = card.detail.substr(0, card.detail.find(" · "));
  return words_->text(detail.empty() ? "heap.job" : "heap.jobWithDetail",
                      {{"name", card.title}, {"detail", teach::Translated{detail}}});
}

std::string MemorySentences::sayOfAll(std::string_view key, std::vector<std::string> names) const {
  if (names.size() > kMostNames) {
    const std::size_t others = names.size() - kMostNames + 1;
    names.resize(kMostNames);
    names.back() = words_->text("heap.others", {{"count", others}});
  }
  teach::Argument all{"names", words_->list(names)};
  all.keepsCase = true;
  return words_->text(key, {all});
}

std::string MemorySentences::aliasesOf(const MemoryNode& node) const {
  std::vector<std::string> names;
  const auto [first, last] = referrers_.equal_range(node.id);
  for (auto each = first; each != last; ++each) {
    const auto& [owner, slot, job] = each->second;
    if (slot == nullptr || slot->value.target != node.id) continue;
    addOnce(names, trace::isScope(owner->kind) ? nameOfVariable(*owner, *slot)
                                               : asCode(pathThrough(*owner, *slot), *words_));
  }
  if (names.size() < 2) return "";
  return sayOfAll(node.kind == NodeKind::Function ? "heap.say.sameFunction" : "heap.say.same",
                  std::move(names));
}

std::string MemorySentences::keepersOf(const MemoryNode& node) const {
  if (node.unreachableFor > 0) return words_->text("heap.say.unreachable");
  std::vector<std::string> names;
  std::vector<MemoryId> queue{node.id};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const auto [first, last] = referrers_.equal_range(queue[i]);
    for (auto each = first; each != last; ++each) {
      const auto& [owner, slot, job] = each->second;
      const auto root = owner == nullptr ? rootScopes_.end() : rootScopes_.find(owner->id);
      if (owner == nullptr) {
        addOnce(names, nameOfJob(job));
      } else if (root == rootScopes_.end()) {
        if (std::ranges::count(queue, owner->id) == 0) queue.push_back(owner->id);
      } else if (root->second != 0) {
        addOnce(names, nameOfJob(root->second));
      } else {
        addOnce(names, slot != nullptr ? nameOfVariable(*owner, *slot)
                                       : words_->text("heap.running", {{"name", titleOf(*owner, *words_)}}));
      }
    }
  }
  if (!names.empty()) return sayOfAll("heap.say.keptBy", std::move(names));
  const bool isWhole =
      memory_->nodesLeftOut + memory_->framesLeftOut + memory_->holdersLeftOut == 0 &&
      std::ranges::all_of(memory_->nodes, [](const MemoryNode& each) { return each.slotsLeftOut() == 0; });
  return isWhole ? words_->text("heap.say.keptByHost") : "";
}

// Its own slots by their titles, and then the variables that it reaches and no running code holds.
std::string MemorySentences::keptBy(trace::JobId job) const {
  const auto holder = std::ranges::find(memory_->holders, job, &trace::MemoryHolder::job);
  if (holder == memory_->holders.end() || holder->isRunning) return "";
  std::vector<std::string> names;
  std::vector<const MemoryNode*> queue;
  const auto reach = [&](MemoryId id) {
    const MemoryNode* node = memory_->find(id);
    const auto root = rootScopes_.find(id);
    if (node != nullptr && (root == rootScopes_.end() || root->second == job) &&
        std::ranges::count(queue, node) == 0)
      queue.push_back(node);
  };
  for (const MemorySlot& slot : holder->slots) reach(slot.value.target);
  for (const MemoryNode* node : queue) addOnce(names, asCode(titleOf(*node, *words_), *words_));
  reach(holder->scope);
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const MemoryNode& node = *queue[i];
    reach(node.scope);
    for (const MemorySlot& slot : node.slots) {
      if (trace::isScope(node.kind)) addOnce(names, asCode(slot.name, *words_));
      reach(slot.value.target);
    }
  }
  return names.empty() ? "" : sayOfAll("heap.say.keeps", std::move(names));
}

std::string MemorySentences::natureOf(const MemoryNode& node) const {
  if (node.unreachableFor > 0) return "";
  if (node.kind == NodeKind::Function) {
    const MemoryNode* scope = memory_->find(node.scope);
    if (scope == nullptr || scope->kind <= NodeKind::ModuleScope || scope->slots.empty()) return "";
    std::vector<std::string> names;
    for (const MemorySlot& slot : scope->slots) addOnce(names, asCode(slot.name, *words_));
    return sayOfAll("heap.say.closure", std::move(names));
  }
  const bool isOver = !rootScopes_.contains(node.id) && node.frame == 0;
  if (node.kind == NodeKind::BlockScope)
    return words_->text(isOver ? "heap.say.blockEnded" : "heap.say.block");
  return node.kind == NodeKind::FunctionScope && isOver ? words_->text("heap.say.returned") : "";
}

// The first of each kind says what the marks mean.
std::string MemorySentences::marksIn(const MemoryNode& scope) const {
  std::string all;
  const auto add = [&](std::string_view key, bool (*isMarked)(const MemorySlot&)) {
    const auto slot = std::ranges::find_if(scope.slots, isMarked);
    if (slot != scope.slots.end()) all = words_->join(all, words_->text(key, {{"name", slot->name}}));
  };
  add("heap.say.shadowed", [](const MemorySlot& slot) { return slot.isShadowed; });
  add("heap.say.hoisted", [](const MemorySlot& slot) { return slot.isHoisted; });
  add("heap.say.uninitialized",
      [](const MemorySlot& slot) { return slot.value.kind == trace::ValueKind::Uninitialized; });
  return all;
}

std::vector<std::string> MemorySentences::about(const MemoryBox& box) const {
  std::vector<std::string> sentences;
  if (box.job != 0) addOnce(sentences, keptBy(box.job));
  const MemoryNode* node = memory_->find(box.key);
  if (node == nullptr) return sentences;
  addOnce(sentences, aliasesOf(*node));
  addOnce(sentences, natureOf(*node));
  addOnce(sentences, marksIn(*node));
  if (box.role == BoxRole::Heap) addOnce(sentences, keepersOf(*node));
  return sentences;
}

}  // namespace loopscope::ui
