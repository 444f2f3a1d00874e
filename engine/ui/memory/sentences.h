// What there is to learn from a box of the memory: what is the same object, what keeps it alive, what it
// keeps. It reads the whole picture, so what is folded away counts too.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "ui/memory/boxes.h"

namespace loopscope::ui {

// All three must outlive it.
class MemorySentences {
 public:
  MemorySentences(const trace::Memory& memory, const model::Player& player, const teach::Catalogue& words);

  std::vector<std::string> about(const MemoryBox& box) const;

 private:
  struct Referrer {
    const trace::MemoryNode* node = nullptr;
    const trace::MemorySlot* slot = nullptr;  // Null if it is that node's scope.
    trace::JobId job = 0;                     // In place of a node.
  };

  void findPaths();
  std::string pathThrough(const trace::MemoryNode& node, const trace::MemorySlot& slot) const;
  std::string nameOfVariable(const trace::MemoryNode& scope, const trace::MemorySlot& slot) const;
  std::string nameOfJob(trace::JobId job) const;
  std::string sayOfAll(std::string_view key, std::vector<std::string> names) const;

  std::string aliasesOf(const trace::MemoryNode& node) const;
  std::string keepersOf(const trace::MemoryNode& node) const;
  std::string keptBy(trace::JobId job) const;
  std::string natureOf(const trace::MemoryNode& node) const;
  std::string marksIn(const trace::MemoryNode& scope) const;

  const trace::Memory* memory_;
  const model::Player* player_;
  const teach::Catalogue* words_;
  std::map<trace::MemoryId, trace::JobId> rootScopes_;  // With the job that resumes one that is suspended.
  std::multimap<trace::MemoryId, Referrer> referrers_;
  std::map<trace::MemoryId, std::string> paths_;  // The shortest expression for each: "user.tags[0]".
};

}  // namespace loopscope::ui
