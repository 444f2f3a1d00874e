// What the cards of a run are called, so that no two that are shown together read the same.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

// In code points. A number that tells namesakes apart comes on top of it.
inline constexpr std::size_t kLongestTitle = 24;

struct CardName {
  std::string title{};       // "tick", "“A1”", "timer, line 3", "click #outer", "pbkdf2 #2"
  std::string detail{};      // "setTimeout 100 ms · line 3". It may be empty, or too long for a card.
  std::string prints{};      // The first line that it prints, if any.
  trace::RangeId source{0};  // Its function, or else the call that asked for it.
};

// Reads the whole trace once. The trace must outlive it.
class CardNames {
 public:
  explicit CardNames(const trace::Trace& trace);

  // In a queue or on the stack.
  CardName job(trace::JobId id, const Catalogue& words) const;
  // Before it is queued. Work for the pool then goes by its operation, not by its callback.
  CardName waiting(trace::JobId id, const Catalogue& words) const;
  // A job's callback has that job's title, and so does an async function that a job resumes.
  CardName frame(trace::FrameId id, const Catalogue& words) const;

 private:
  // A title in no language yet: `text` alone, or the catalogue's `key` filled with it and the line.
  struct Title {
    std::string key{};
    std::string text{};
    std::uint32_t line = 0;

    std::string say(const Catalogue& words, std::uint32_t number) const;
  };

  struct Facts {
    trace::TextId prints = 0;
    trace::FrameId frame = 0;  // The first call of its callback.
    std::uint32_t shownFrom = UINT32_MAX;
    std::uint32_t shownUntil = UINT32_MAX;
    std::uint32_t number = 0;  // Among its namesakes, if it needs one.
    std::uint32_t workNumber = 0;
    bool hasPhases = false;   // A listener that an event reached along a path.
    bool namesPlace = false;  // Its title alone is shared, so it adds its element or its file.
    bool namesLine = false;   // A listener whose element does not tell it from another either.
  };

  void readEvents();
  void findReceivers();
  template <typename TraitOf>
  void findSharedTitles(bool Facts::*mark, TraitOf traitOf);
  template <typename TitleOf>
  void numberNamesakes(std::uint32_t Facts::*number, TitleOf titleOf);

  Title titleOfJob(trace::JobId id) const;
  Title titleOfFrame(trace::FrameId id) const;
  Title titleOfChore(const trace::Job& job) const;
  Title titleOfListener(trace::JobId id) const;
  Title titleOfScript(trace::JobId id) const;
  std::string detailOf(trace::JobId id, const Title& title, const Catalogue& words) const;

  const trace::Trace* trace_;
  trace::Table<Facts> jobs_;
  std::unordered_map<trace::FrameId, trace::JobId> firstAwaits_;
  std::unordered_map<trace::RangeId, std::string> receivers_;  // "map", for the function in `a.map(x => x)`.
};

}  // namespace loopscope::teach
