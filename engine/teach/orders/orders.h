// The other console outputs that the standards allow, found by running the program with other choices.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "teach/orders/races.h"
#include "teach/words/catalogue.h"

namespace loopscope::teach {

struct Order {
  std::vector<std::string> output;
  std::string why;
  ChoiceScript choices;  // Replays it.

  // The indexes of the lines that are out of the usual order. The usual one has those that any other moves.
  std::vector<std::size_t> moved;
  // The first line at which it parts from the usual order, or the usual one from any other. Else the
  // number of lines.
  std::size_t firstDifference = 0;
  bool deadlocks = false;
};

// How the usual run went. One order is good news only for a program that ran properly.
enum class RunState : std::uint8_t {
  Sound,
  Uncaught,  // An error may have kept part of the program from running.
  Stopped,   // At a limit.
  Unusable,  // It was refused, or one of its files failed to load.
};

struct Orders {
  std::vector<Order> orders;  // The usual one first.
  std::size_t runs = 0;
  bool complete = false;  // False if the bound cut the search short.
  RunState usualRun = RunState::Sound;
};

// All that a search needs of one run. A caller that has the usual run gives this, so that it is not made
// twice.
struct RunSummary {
  std::vector<std::string> output;
  std::vector<std::uint16_t> optionCounts;  // Of each choice.
  trace::Host host = trace::Host::Browser;
  RunState state = RunState::Sound;
  bool mayPrintMore = false;  // A higher limit would let it go on.
  std::size_t events = 0;
  double work = 0;
};

RunSummary summaryOf(const trace::Trace& trace);
// False if a search needs more of the run than that.
bool isSummaryEnough(const trace::Trace& trace);
std::string toJson(const RunSummary& summary);
// Empty for "null".
std::optional<RunSummary> runSummaryFromJson(std::string_view json);

// One run at a time, so that a caller can drop the search as soon as the program is edited.
class OrderSearch {
 public:
  // `words` must outlive the search.
  explicit OrderSearch(Runner run, const Catalogue& words = Catalogue::english(), SearchBound bound = {});

  // In place of the first advance().
  void startFrom(RunSummary usual);
  // Makes one run. False once the search is over.
  bool advance();
  const Orders& result() const { return found_; }

 private:
  std::string distinctReason(const Order& order) const;
  std::size_t indexOf(const RunSummary& run, bool deadlocks) const;
  void addOrder(Order order, std::size_t switches);
  std::vector<Branch> newBranches(const ChoiceScript& script, const Interleaving& threads);
  void branchOff(const ChoiceScript& script, RunState state, const std::vector<Branch>& branches);

  BoundedRunner runner_;
  const Catalogue* words_;
  std::size_t mostOrders_;
  std::deque<ChoiceScript> untried_;
  std::unordered_set<std::uint64_t> triedKeys_;
  Orders found_;
  std::vector<std::size_t> switches_;  // Of each order.
  bool leftOut_ = false;
};

Orders findOrders(const Runner& run, const Catalogue& words = Catalogue::english(), SearchBound bound = {},
                  std::optional<RunSummary> usual = {});

// Whether the order can be relied on, or why that is not known.
std::string summarize(const Orders& orders, const Catalogue& words = Catalogue::english());

// {complete, orders: [{output, why, choices, moved, firstDifference, deadlocks}], runs, usualRun, summary}
std::string toJson(const Orders& orders, const Catalogue& words = Catalogue::english());
Orders ordersFromJson(std::string_view json);

}  // namespace loopscope::teach
