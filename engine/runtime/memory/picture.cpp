#include "runtime/memory/picture.h"

#include <algorithm>
#include <unordered_set>

#include "runtime/core.h"
#include "runtime/memory/reader.h"

namespace loopscope::runtime::memory {
namespace {

using trace::MemoryId;
using trace::MemoryNode;

constexpr std::size_t kMostFrames = 12;
constexpr std::size_t kMostHolders = 24;

bool hasLost(const Reading& reading, MemoryId id) {
  return std::ranges::find(reading.lost, id) != reading.lost.end();
}

class StepReader {
 public:
  explicit StepReader(const HeapView& heap) : heap_(&heap), reader_(heap, Detail::Picture) {}

  Reading read(std::span<const Reading> before) && {
    memory_.thread = heap_->core().thread.id();
    memory_.isKnown = true;
    readFrames();
    memory_.topScopes = reader_.addTopScopes();
    for (const MemoryId id : memory_.topScopes) want(id);
    readHolders();
    readWanted();
    for (const MemoryNode& node : memory_.nodes) {
      const Object object = reader_.objectOf(node.id);
      reading_.rooted[node.id] = {object, partsOf(node.id).serial};
    }
    memory_.nodesLeftOut = static_cast<std::uint32_t>(wanted_.size() - memory_.nodes.size());
    for (std::size_t index = 0; index < before.size(); ++index) {
      if (before[index].memory.thread == memory_.thread) judge(before[index], before.subspan(index + 1));
    }
    readWanted();
    return std::move(reading_);
  }

 private:
  void readFrames() {
    const std::span<const Frame> stack = heap_->core().frames.all();
    for (auto frame = stack.rbegin(); frame != stack.rend(); ++frame) {
      if (frame->isApi() || frame->id == 0) continue;
      if (memory_.frames.size() == kMostFrames) {
        ++memory_.framesLeftOut;
        continue;
      }
      if (memory_.frames.empty()) reader_.noteShadows(*frame);
      memory_.frames.push_back({frame->id, reader_.addFrame(*frame)});
      for (const MemoryId id : memory_.frames.back().scopes) want(id);
    }
    std::ranges::reverse(memory_.frames);
  }

  void readHolders() {
    const trace::Table<trace::Job>& jobs = heap_->core().trace().jobs;
    for (trace::JobId id = 1; id < jobs.rows.size(); ++id) {
      if (!heap_->isLive(id) || jobs[id].chore != trace::Chore::None || jobs[id].library != 0) continue;
      const bool isResumed =
          jobs[id].frame != 0 && heap_->isRunning(id) && !heap_->event().is(trace::EventKind::Start);
      if (isResumed || (jobs[id].frame == 0 && callbackOf(id) == nullptr)) continue;
      if (memory_.holders.size() < kMostHolders) {
        memory_.holders.push_back(holderOf(id));
      } else {
        ++memory_.holdersLeftOut;
      }
    }
  }

  // An interval's repeats were given what its first job was.
  const JobNote& firstNoteOf(trace::JobId id) const {
    return heap_->journal().noteOf(heap_->core().trace().jobs[id].card);
  }

  // Null unless it is the learner's, or leads to something that is.
  Object callbackOf(trace::JobId id) const {
    const Journal& journal = heap_->journal();
    const Tracked own = journal.noteOf(id).callback;
    const Object callback = journal.find(own.object != nullptr ? own : firstNoteOf(id).callback);
    if (callback == nullptr) return nullptr;
    const duk_raw_shape shape = heap_->shapeOf(callback);
    const bool isWorthShowing = shape.function_id >= 0 || shape.kind == DUK_RAW_BOUND_FUNCTION ||
                                promiseSettledBy(callback) != nullptr ||
                                kindOf(*heap_, callback).kind == trace::NodeKind::Object;
    return isWorthShowing ? callback : nullptr;
  }

  trace::MemoryHolder holderOf(trace::JobId id) {
    const Journal& journal = heap_->journal();
    const trace::FrameId frame = heap_->core().trace().jobs[id].frame;
    trace::MemoryHolder holder{id, frame, reader_.addSuspended(frame)};
    holder.isRunning = heap_->isRunning(id);
    want(holder.scope);
    const auto hold = [&](const char* name, Object object) {
      if (object == nullptr || object == duk_raw_global(heap_->context())) return;
      holder.slots.push_back(reader_.finish({.name = name, .value = rawOf(object)}));
      want(holder.slots.back().value.target);
    };
    const Object callback = callbackOf(id);
    hold("callback", callback);
    hold("target", journal.find(firstNoteOf(id).target));
    for (const Tracked argument : firstNoteOf(id).arguments) hold("argument", journal.find(argument));

    const Object reaction = journal.find(journal.noteOf(id).record);
    if (reaction == nullptr || !isReaction(reaction, heap_->shapeOf(reaction))) return holder;
    const Object source = fieldOf(reaction, "source");
    const Object onRejected = fieldOf(reaction, "onRejected");
    if (stateOf(source).status != trace::PromiseStatus::Pending) {
      hold("argument", fieldOf(source, kPromiseResultKey));
    } else if (onRejected != callback && duk_raw_find(reaction, "areCallbacks").number != 0) {
      hold("callback", onRejected);
    }
    return holder;
  }

  void want(MemoryId id) {
    if (id != 0 && seen_.insert(id).second) wanted_.push_back(id);
  }

  // Breadth first, so what is cut off is furthest from the roots.
  void readWanted() {
    while (memory_.nodes.size() < std::min(wanted_.size(), trace::kMostMemoryNodes)) {
      const MemoryId id = wanted_[memory_.nodes.size()];
      const MemoryNode& node = memory_.nodes.emplace_back(
          reader_.node(id, 0, partsOf(id).scope != 0 ? 2 * trace::kMostSlots : trace::kMostSlots));
      want(node.scope);
      for (const trace::MemorySlot& slot : node.slots) {
        want(slot.key.target);
        want(slot.value.target);
      }
    }
  }

  void judge(const Reading& earlier, std::span<const Reading> since) {
    for (const MemoryNode& node : earlier.memory.nodes) {
      const auto rooted = earlier.rooted.find(node.id);
      if (rooted == earlier.rooted.end() || seen_.contains(node.id)) continue;
      if (trace::isScope(node.kind) && node.slots.empty()) continue;
      if (std::ranges::any_of(since, [&](const Reading& each) { return each.rooted.contains(node.id); }))
        continue;
      // What was lost stays so, even if a register still has it from before.
      const Object object = heap_->journal().find(rooted->second);
      const bool isGone =
          (!trace::isScope(node.kind) && object == nullptr) ||
          std::ranges::any_of(since, [&](const Reading& each) { return hasLost(each, node.id); });
      if (isGone || !reader_.reach().has(node.id)) {
        reading_.lost.push_back(node.id);
      } else if (object != nullptr && node.kind != trace::NodeKind::Closed) {
        want(reader_.add(object));
      }
    }
  }

  const HeapView* heap_;
  Reader reader_;
  Reading reading_;
  trace::Memory& memory_ = reading_.memory;
  std::vector<MemoryId> wanted_;
  std::unordered_set<MemoryId> seen_;
};

}  // namespace

Reading readStep(const HeapView& heap, std::span<const Reading> before) {
  return StepReader(heap).read(before);
}

trace::Memory pictureOf(const Reading& reading, std::span<const Reading> before) {
  trace::Memory memory = reading.memory;
  for (std::size_t index = before.size(); index-- > 0;) {
    const Reading& earlier = before[index];
    const std::span<const Reading> since = before.subspan(index + 1);
    for (const MemoryNode& node : earlier.memory.nodes) {
      if (memory.nodes.size() == trace::kMostMemoryNodes) break;
      if (!earlier.rooted.contains(node.id) || !hasLost(reading, node.id)) continue;
      if (std::ranges::find(memory.nodes, node.id, &MemoryNode::id) != memory.nodes.end()) continue;
      const auto firstLoss =
          std::ranges::find_if(since, [&](const Reading& each) { return hasLost(each, node.id); });
      MemoryNode& faded = memory.nodes.emplace_back(node);
      faded.unreachableFor = static_cast<std::uint32_t>(since.end() - firstLoss) + 1;
      faded.frame = 0;
    }
  }
  std::ranges::sort(memory.nodes, {}, &MemoryNode::id);
  return memory;
}

}  // namespace loopscope::runtime::memory
