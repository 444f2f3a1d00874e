// Which boxes the memory of one step is shown as, what each says, and what is folded away. The picture and
// the text view both start from these.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "model/player.h"
#include "trace/memory.h"

namespace loopscope::ui {

// The same at every step: an object's or a scope's id, or one of those below.
using BoxKey = std::uint64_t;

constexpr BoxKey keyOfJob(trace::JobId job) {
  return (BoxKey{1} << 60U) + job;
}
// Of the fold that stands for an object without a box.
constexpr BoxKey keyOfFoldedObject(trace::MemoryId id) {
  return (BoxKey{2} << 60U) + id;
}
inline constexpr BoxKey kOuterCallsKey = BoxKey{3} << 60U;
inline constexpr BoxKey kMoreWaitingKey = kOuterCallsKey + 1;

inline constexpr std::size_t kHeapBoxesAtFirst = 20;

enum class RowKind : std::uint8_t {
  Value,
  Note,          // Words in place of a value.
  Pointer,       // To the box of an object.
  ScopePointer,  // To the box of a scope.
  FoldedObject,  // A reference to an object that has no box until it is opened.
  More,
  Fewer,
};

struct MemoryRow {
  RowKind kind = RowKind::Value;
  std::string name{};
  std::string text{};
  BoxKey target = 0;    // The box that it points to, or the fold that it works.
  bool isNamed = true;  // By the program. Else `name` is a word of ours.
  bool isChanged = false;
  bool isShadowed = false;
  bool isHoisted = false;

  bool points() const { return kind == RowKind::Pointer || kind == RowKind::ScopePointer; }
  bool isFold() const { return kind == RowKind::More || kind == RowKind::Fewer; }
};

// All but the last are roots, which stand in this order in one column.
enum class BoxRole : std::uint8_t { TopScope, Call, Waiting, Heap };

struct MemoryBox {
  BoxKey key = 0;
  BoxRole role = BoxRole::Heap;
  trace::NodeKind kind = trace::NodeKind::BlockScope;
  std::string title{};  // Empty for a box that is only a fold.
  std::string aside{};
  std::vector<MemoryRow> rows{};
  trace::JobId job = 0;  // With either of these it looks like that card.
  trace::FrameId frame = 0;
  trace::RangeId source = 0;
  trace::PromiseStatus status = trace::PromiseStatus::Pending;
  bool isNested = false;  // A block of the box before it.
  bool isNew = false;
  bool isUnreachable = false;

  // An array of short values is a line of cells, like a ruler: its first so many rows. 0 for a list.
  std::size_t cellCount = 0;
  float cellWidth = 0;

  // The shortest way from a root ends with that row of that box. `depth` is 0 if there is no such way.
  std::size_t depth = 0;
  BoxKey parent = 0;
  std::size_t parentRow = 0;
};

// How many times each fold has been opened.
using MemoryFolds = std::map<BoxKey, std::uint32_t>;

struct BoxRequest {
  const trace::Memory& memory;
  const model::Player& player;
  const teach::Catalogue& words;
  const MemoryFolds* folds = nullptr;     // Null for a list, which has room for all that the picture holds.
  const trace::Memory* before = nullptr;  // Of the step before. Without it, nothing is marked as changed.
  // A page of slots that the picture lacks, or null while it is on its way.
  std::function<const trace::MemoryNode*(trace::MemoryId id, std::uint32_t firstSlot)> fetch{};
};

// The roots from the top down, and then the heap, the nearest first.
std::vector<MemoryBox> boxesOf(const BoxRequest& request);

// "Array(3)", "ƒ tick", "Point"
std::string titleOf(const trace::MemoryNode& node, const teach::Catalogue& words);

// The scopes of the suspended call that a job resumes, outermost first.
std::vector<trace::MemoryId> scopesOf(const trace::Memory& memory, const trace::MemoryHolder& holder);

}  // namespace loopscope::ui
