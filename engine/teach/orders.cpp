#include "teach/orders.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/json.h"
#include "teach/line_diff.h"

namespace loopscope::teach {
namespace {

// A run that a limit stopped would have gone on, so it differs from another only where both have lines.
bool isSameOutput(const std::vector<std::string>& left, const std::vector<std::string>& right,
                  bool wasStopped) {
  const auto [leftEnd, rightEnd] = std::mismatch(left.begin(), left.end(), right.begin(), right.end());
  return wasStopped ? leftEnd == left.end() || rightEnd == right.end() : left == right;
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

}  // namespace

OrderSearch::OrderSearch(Runner run, const Catalogue& words, SearchBound bound)
    : runner_(std::move(run), bound), words_(&words), mostOrders_(bound.orders), untried_(1) {}

// Breadth first, so that each order is explained by the fewest unusual choices that give it.
bool OrderSearch::advance() {
  if (untried_.empty()) return false;
  const ChoiceScript script = std::move(untried_.front());
  untried_.pop_front();
  const trace::Trace trace = runner_.run(script);
  ++found_.runs;
  note(script, trace);

  const std::vector<Branch> branches = branchesOf(script, trace);
  const std::size_t room = found_.orders.size() < mostOrders_ ? runner_.runsLeft() : 0;
  leftOut_ = leftOut_ || untried_.size() + branches.size() > room;
  if (untried_.size() > room) untried_.resize(room);
  for (std::size_t i = 0; i < branches.size() && untried_.size() < room; ++i) {
    untried_.push_back(follow(script, branches[i]));
  }
  found_.complete = untried_.empty() && !leftOut_;
  return !untried_.empty();
}

void OrderSearch::note(const ChoiceScript& script, const trace::Trace& trace) {
  std::vector<std::string> output = trace::output(trace);
  const bool wasStopped = trace.outcome.ending == trace::Ending::Paused ||
                          trace.outcome.ending == trace::Ending::TooMuchWork ||
                          trace.outcome.ending == trace::Ending::TooMuchOutput;
  const bool isKnown = std::any_of(found_.orders.begin(), found_.orders.end(), [&](const Order& order) {
    return isSameOutput(order.output, output, wasStopped);
  });
  if (isKnown) return;
  const std::size_t lineCount = output.size();
  found_.orders.push_back({std::move(output), describeChoices(trace, *words_), script, {}, lineCount});
  if (found_.orders.size() > 1) markDifferences(found_.orders.front(), found_.orders.back());
}

Orders findOrders(const Runner& run, const Catalogue& words, SearchBound bound) {
  OrderSearch search(run, words, bound);
  while (search.advance()) {
  }
  return search.result();
}

std::string summarize(const Orders& orders, const Catalogue& words) {
  return words.text(orders.complete ? "orders.summary" : "orders.cutShort",
                    {{"count", orders.orders.size()}, {"runs", orders.runs}});
}

std::string toJson(const Orders& orders, const Catalogue& words) {
  json::Writer out;
  out.beginObject().field("complete", orders.complete).key("orders").beginArray();
  for (const Order& order : orders.orders) {
    out.beginObject().field("output", order.output).field("why", order.why);
    out.field("choices", order.choices).field("moved", order.moved);
    out.field("firstDifference", order.firstDifference).endObject();
  }
  out.endArray().field("runs", orders.runs).field("summary", summarize(orders, words));
  return out.endObject().text();
}

}  // namespace loopscope::teach
