#include "model/order_list.h"

#include <algorithm>
#include <utility>

#include "trace/ending.h"

namespace loopscope::model {
namespace {

// So that no search starts between two words that are being typed.
constexpr double kSearchPauseMs = 300;
constexpr std::size_t kMostLines = 12;
constexpr std::size_t kLeadingLines = 2;

// A long output is shown from just before that line.
std::size_t startFor(std::size_t difference) {
  return difference + kLeadingLines < kMostLines ? 0 : difference - kLeadingLines;
}

// All columns start at the same line, so that they can be read across, unless that hides how one differs.
std::vector<OrderColumn::Line> excerpt(const teach::Order& order, const teach::Order& usual) {
  std::size_t first = startFor(usual.firstDifference);
  if (order.firstDifference >= first + kMostLines) first = startFor(order.firstDifference);
  std::vector<OrderColumn::Line> lines;
  for (std::size_t index = first; index < std::min(order.output.size(), first + kMostLines); ++index) {
    const bool isMoved = std::find(order.moved.begin(), order.moved.end(), index) != order.moved.end();
    lines.push_back({index + 1, order.output[index], isMoved});
  }
  return lines;
}

}  // namespace

void OrderList::update(const teach::Catalogue& words) {
  const bool isNewProgram = std::exchange(knownEdition_, session_->edition()) != session_->edition();
  if (std::exchange(words_, &words) != &words || isNewProgram) forget();
  if (std::exchange(knownRun_, session_->runNumber()) != session_->runNumber()) layOut();

  if (session_->isCurrent() && !std::exchange(isPlanned_, true)) {
    const trace::Outcome& outcome = session_->player().trace().outcome;
    isSearching_ = !trace::isRefused(outcome) && !trace::hasLoadFailure(outcome);
    if (isSearching_) searchAt_ = clock_() + kSearchPauseMs;
  }
  if (searchAt_ && clock_() >= *searchAt_) search();
}

void OrderList::replay(std::size_t index) {
  if (!found_ || index >= found_->orders.size()) return;
  session_->replay(found_->orders[index].choices, 0);
  session_->command(Command::Play);
}

void OrderList::forget() {
  engine_->cancel(RequestKind::Orders);
  found_.reset();
  view_.reset();
  searchAt_.reset();
  isPlanned_ = isSearching_ = false;
}

void OrderList::search() {
  searchAt_.reset();
  Program program = session_->program();
  program.breakpoints.clear();
  std::optional<teach::RunSummary> usual;
  const trace::Trace& shown = session_->player().trace();
  if (session_->isCurrent() && program.choices.empty() && teach::isSummaryEnough(shown))
    usual = teach::summaryOf(shown);
  engine_->findOrders(std::move(program), std::move(usual), *words_,
                      [this](std::optional<teach::Orders> found) {
                        isSearching_ = false;
                        found_ = std::move(found);
                        layOut();
                      });
}

void OrderList::layOut() {
  if (!found_) return;
  const std::vector<teach::Order>& orders = found_->orders;
  if (orders.size() == 1 && orders.front().output.empty()) return view_.reset();
  const std::string summary = teach::summarize(*found_, *words_);
  view_ = OrdersView{.mark = summary, .summary = summary};
  if (orders.size() < 2) return;

  // By its output, since a link or a prediction may reach the same order by other choices.
  const std::vector<std::string> printed = trace::output(session_->player().trace());
  for (const teach::Order& order : orders) {
    const std::size_t number = view_->columns.size() + 1;
    const bool isShown =
        order.output == printed && order.deadlocks != session_->player().trace().circle.empty();
    view_->columns.push_back(
        {words_->text(isShown ? "app.orders.shown" : "app.orders.number", {{"number", number}}), order.why,
         excerpt(order, orders.front()), isShown});
    if (isShown && number > 1)
      view_->mark = words_->text("app.orders.replaying", {{"number", number}, {"total", orders.size()}});
  }
}

}  // namespace loopscope::model
