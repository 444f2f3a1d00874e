#include "teach/orders/orders.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/json.h"
#include "teach/orders/line_diff.h"
#include "teach/words/wording.h"
#include "trace/ending.h"

namespace loopscope::teach {
namespace {

// A run that a limit stopped would have gone on, so it differs from another only where both have lines.
bool isSameOutput(const std::vector<std::string>& left, const std::vector<std::string>& right,
                  bool wasStopped) {
  const auto [leftEnd, rightEnd] = std::mismatch(left.begin(), left.end(), right.begin(), right.end());
  return wasStopped ? leftEnd == left.end() || rightEnd == right.end() : left == right;
}

RunState stateOf(const trace::Outcome& outcome) {
  if (trace::isRefused(outcome) || trace::hasLoadFailure(outcome)) return RunState::Unusable;
  if (trace::wasStopped(outcome)) return RunState::Stopped;
  return outcome.hadUncaught != 0 ? RunState::Uncaught : RunState::Sound;
}

void markDifferences(Order& usual, Order& other) {
  LineDiff diff = diffLines(usual.output, other.output);
  other.moved = std::move(diff.inOther);
  other.firstDifference = diff.firstDifference;
  usual.firstDifference = std::min(usual.firstDifference, diff.firstDifference);
  const std::vector<std::size_t> before = std::exchange(usual.moved, {});
  std::set_union(before.begin(), before.end(), diff.inUsual.begin(), diff.inUsual.end(),
                 std::back_inserter(usual.moved));
}

std::vector<Branch> branchesPast(const ChoiceScript& script, const RunSummary& run) {
  std::vector<Branch> branches;
  for (std::size_t choice = script.size(); choice < run.optionCounts.size(); ++choice) {
    for (std::uint16_t option = 1; option < run.optionCounts[choice]; ++option)
      branches.push_back({choice, option});
  }
  return branches;
}

}  // namespace

RunSummary summaryOf(const trace::Trace& trace) {
  const trace::Outcome& outcome = trace.outcome;
  RunSummary summary{.output = trace::output(trace),
                     .host = trace.setup.host,
                     .state = stateOf(outcome),
                     .mayPrintMore = outcome.ending == trace::Ending::Paused ||
                                     outcome.ending == trace::Ending::TooMuchWork ||
                                     outcome.ending == trace::Ending::TooMuchOutput,
                     .events = trace.events.size(),
                     .work = workOf(trace)};
  for (const trace::Choice& choice : trace.choices)
    summary.optionCounts.push_back(choice.kind == trace::ChoiceKind::NextThread ? 1 : choice.optionCount);
  return summary;
}

bool isSummaryEnough(const trace::Trace& trace) {
  return !sharesMemory(trace) && trace.circle.empty();
}

std::string toJson(const RunSummary& summary) {
  json::Writer out;
  out.beginObject().field("output", summary.output).field("optionCounts", summary.optionCounts);
  out.field("host", summary.host).field("state", summary.state).field("mayPrintMore", summary.mayPrintMore);
  return out.field("events", summary.events).field("work", summary.work).endObject().text();
}

std::optional<RunSummary> runSummaryFromJson(std::string_view json) {
  const json::Document document(json);
  const json::Value root = document.root();
  const auto state = enums::named<RunState>(root["state"].string());
  if (!state) return std::nullopt;
  RunSummary summary{.host = enums::named<trace::Host>(root["host"].string()).value_or(trace::Host::Browser),
                     .state = *state,
                     .mayPrintMore = root["mayPrintMore"].boolean(),
                     .events = static_cast<std::size_t>(root["events"].integer()),
                     .work = root["work"].number()};
  for (const json::Value line : root["output"].items()) summary.output.emplace_back(line.string());
  for (const json::Value count : root["optionCounts"].items())
    summary.optionCounts.push_back(count.integer());
  return summary;
}

OrderSearch::OrderSearch(Runner run, const Catalogue& words, SearchBound bound)
    : runner_(std::move(run), bound), words_(&words), mostOrders_(bound.orders), untried_(1) {}

void OrderSearch::startFrom(RunSummary usual) {
  untried_.clear();
  runner_.count(usual.events, usual.work);
  addOrder({std::move(usual.output), describeUsualChoices(usual.host, *words_)}, 0);
  branchOff({}, usual.state, branchesPast({}, usual));
}

// Breadth first, so that each order is explained by the fewest unusual choices that give it.
bool OrderSearch::advance() {
  if (untried_.empty()) return false;
  const ChoiceScript script = std::move(untried_.front());
  untried_.pop_front();
  const trace::Trace trace = runner_.run(script);
  RunSummary run = summaryOf(trace);
  const Interleaving threads = sharesMemory(trace) ? interleavingOf(trace) : Interleaving();
  leftOut_ = leftOut_ || !threads.isWhole;

  const bool deadlocks = !trace.circle.empty();
  const std::size_t index = indexOf(run, deadlocks);
  if (index == found_.orders.size()) {
    addOrder({.output = std::move(run.output),
              .why = describeChoices(trace, *words_),
              .choices = script,
              .deadlocks = deadlocks},
             threads.switches);
  } else if (index != 0 && threads.switches < switches_[index]) {
    switches_[index] = threads.switches;
    Order& order = found_.orders[index];
    order.choices = script;
    order.why.clear();
    order.why = distinctReason({order.output, describeChoices(trace, *words_)});
  }
  branchOff(script, run.state,
            sharesMemory(trace) ? newBranches(script, threads) : branchesPast(script, run));
  return !untried_.empty();
}

// A race may lie inside the script, so only its key tells whether it has been tried.
std::vector<Branch> OrderSearch::newBranches(const ChoiceScript& script, const Interleaving& threads) {
  triedKeys_.insert(threads.takenKeys.begin(), threads.takenKeys.end());
  std::vector<Branch> branches;
  for (const KeyedBranch& race : threads.races) {
    if (triedKeys_.insert(race.key).second) branches.push_back(race.branch);
  }
  for (const KeyedBranch& other : threads.others) {
    if (other.branch.choice >= script.size() && triedKeys_.insert(other.key).second)
      branches.push_back(other.branch);
  }
  return branches;
}

void OrderSearch::branchOff(const ChoiceScript& script, RunState state, const std::vector<Branch>& branches) {
  ++found_.runs;
  if (script.empty()) found_.usualRun = state;
  const std::size_t room = found_.orders.size() < mostOrders_ ? runner_.runsLeft() : 0;
  leftOut_ = leftOut_ || untried_.size() + branches.size() > room;
  if (untried_.size() > room) untried_.resize(room);
  for (const Branch branch : branches) {
    if (untried_.size() < room) untried_.push_back(follow(script, branch));
  }
  found_.complete = untried_.empty() && !leftOut_;
}

// The number of orders, if it is a new one.
std::size_t OrderSearch::indexOf(const RunSummary& run, bool deadlocks) const {
  const auto known = std::ranges::find_if(found_.orders, [&](const Order& order) {
    return order.deadlocks == deadlocks && isSameOutput(order.output, run.output, run.mayPrintMore);
  });
  return static_cast<std::size_t>(known - found_.orders.begin());
}

void OrderSearch::addOrder(Order order, std::size_t switches) {
  order.firstDifference = order.output.size();
  order.why = distinctReason(order);
  if (!found_.orders.empty()) markDifferences(found_.orders.front(), order);
  found_.orders.push_back(std::move(order));
  switches_.push_back(switches);
}

// The same choice at another moment reads the same, and so do long lists of choices that start alike.
std::string OrderSearch::distinctReason(const Order& order) const {
  std::string why = order.why;
  for (std::size_t index = 0; index < found_.orders.size(); ++index) {
    const Order& twin = found_.orders[index];
    if (twin.why != why) continue;
    const auto line =
        std::mismatch(order.output.begin(), order.output.end(), twin.output.begin(), twin.output.end()).first;
    const bool hasLine = line != order.output.end();
    why = words_->join(why, words_->text(hasLine ? "orders.why.unlike" : "orders.why.shorter",
                                         {{"number", index + 1},
                                          {"line", line - order.output.begin() + 1},
                                          {"text", hasLine ? excerpt(*line) : ""}}));
  }
  return why;
}

Orders findOrders(const Runner& run, const Catalogue& words, SearchBound bound,
                  std::optional<RunSummary> usual) {
  OrderSearch search(run, words, bound);
  if (usual) search.startFrom(std::move(*usual));
  while (search.advance()) {
  }
  return search.result();
}

std::string summarize(const Orders& orders, const Catalogue& words) {
  const Argument count("count", orders.orders.size());
  if (orders.usualRun == RunState::Unusable) return words.text("orders.unusable");
  if (orders.orders.size() == 1) {
    if (orders.usualRun == RunState::Uncaught) return words.text("orders.afterError");
    if (orders.usualRun == RunState::Stopped) return words.text("orders.untilStopped");
  }
  return words.text(orders.complete ? "orders.summary" : "orders.cutShort", {count});
}

std::string toJson(const Orders& orders, const Catalogue& words) {
  json::Writer out;
  out.beginObject().field("complete", orders.complete).key("orders").beginArray();
  for (const Order& order : orders.orders) {
    out.beginObject().field("output", order.output).field("why", order.why);
    out.field("choices", order.choices).field("moved", order.moved);
    out.field("firstDifference", order.firstDifference);
    if (order.deadlocks) out.field("deadlocks", true);
    out.endObject();
  }
  out.endArray().field("runs", orders.runs).field("usualRun", orders.usualRun);
  out.field("summary", summarize(orders, words));
  return out.endObject().text();
}

Orders ordersFromJson(std::string_view json) {
  const json::Document document(json);
  const json::Value root = document.root();
  Orders found{.runs = static_cast<std::size_t>(root["runs"].integer()),
               .complete = root["complete"].boolean(),
               .usualRun = enums::named<RunState>(root["usualRun"].string()).value_or(RunState::Unusable)};
  for (const json::Value item : root["orders"].items()) {
    Order& order = found.orders.emplace_back();
    for (const json::Value line : item["output"].items()) order.output.emplace_back(line.string());
    order.why = item["why"].string();
    for (const json::Value choice : item["choices"].items()) order.choices.push_back(choice.integer());
    for (const json::Value line : item["moved"].items()) order.moved.push_back(line.integer());
    order.firstDifference = item["firstDifference"].integer();
    order.deadlocks = item["deadlocks"].boolean();
  }
  return found;
}

}  // namespace loopscope::teach
