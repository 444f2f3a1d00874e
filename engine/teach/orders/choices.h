// The choices that the standards leave to the host: making others, and telling which were made.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "teach/words/catalogue.h"
#include "trace/trace.h"

namespace loopscope::teach {

// The option to take at each choice of a run: Program::choices. The empty script is the usual run.
using ChoiceScript = std::vector<std::uint16_t>;
using Runner = std::function<trace::Trace(const ChoiceScript&)>;

// A search stops at whichever it reaches first.
struct SearchBound {
  std::size_t runs = 200;
  std::size_t interleavings = 1500;  // In place of `runs`, for threads that share memory.
  std::size_t orders = 24;
  std::size_t events = 2'000'000;  // Of all runs together...
  double work = 1;                 // ...as is this, in allowances of one run.
};

// What a run costs a search. Loading a library is not the program's work, but each run does it again.
double workOf(const trace::Trace& trace);

class BoundedRunner {
 public:
  BoundedRunner(Runner run, SearchBound bound) : run_(std::move(run)), bound_(bound) {}

  trace::Trace run(const ChoiceScript& script);
  // A run that was made elsewhere.
  void count(std::size_t events, double work);
  std::size_t runsLeft() const;

 private:
  Runner run_;
  SearchBound bound_;
  std::size_t runs_ = 0;
  std::size_t events_ = 0;
  double work_ = 0;
};

// Taking another option at one choice, and the usual one ever after.
struct Branch {
  std::size_t choice = 0;
  std::uint16_t option = 0;
};

// The branches off the run that `script` gave, past the script's end and up to a time. Every script is
// reached from the empty one by exactly one series of these.
std::vector<Branch> branchesOf(const ChoiceScript& script, const trace::Trace& trace,
                               double until = trace::kNever);
ChoiceScript follow(ChoiceScript script, Branch branch);

// What the host did differently from usual in this run, or that it did nothing differently.
std::string describeChoices(const trace::Trace& trace, const Catalogue& words);
std::string describeUsualChoices(trace::Host host, const Catalogue& words);

}  // namespace loopscope::teach
