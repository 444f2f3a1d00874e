// What a question calls a run's functions and jobs: what their cards do, less whatever would be a hint.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "teach/words/card_names.h"
#include "teach/words/wording.h"

namespace loopscope::tutor::questions {

// A call or a job. All runs of one function are equal, in whichever order the program has run.
struct Subject {
  std::string key;
  std::string title;
  teach::Argument spoken{"", ""};  // Its name in a sentence.
  trace::RangeId where = 0;
  bool needsLine = false;  // Its title does not say where it is written.
  std::uint32_t id = 0;    // Its frame or job, or the event at which it starts: see its Scene.

  bool operator==(const Subject& other) const { return key == other.key; }
};

// The trace and the words must outlive it.
class Subjects {
 public:
  Subjects(const trace::Trace& trace, const teach::Catalogue& words);

  Subject job(trace::JobId id) const;
  Subject frame(trace::FrameId id) const;
  // One that is not of the run.
  Subject invented(const std::string& title) const;

  // A title or a label, for a sentence.
  teach::Argument quoted(const std::string& text) const;
  // No two read the same unless they are equal.
  std::vector<std::string> labels(const std::vector<Subject>& subjects) const;

 private:
  std::string titleOfAnonymous(trace::RangeId body) const;
  std::string keyOf(std::string_view what, trace::RangeId where) const;

  const trace::Trace* trace_;
  const teach::Catalogue* words_;
  teach::Wording name_;
  teach::CardNames cards_;
  std::map<trace::RangeId, trace::JobId> firstJobs_;  // By their callbacks' bodies.
};

// False for the jobs that the engine queues for itself, of which no learner can know.
bool isOfTheProgram(const trace::Job& job);

}  // namespace loopscope::tutor::questions
