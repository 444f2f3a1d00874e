// The other legal orders of the open program: looked for unasked, and laid out side by side.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "model/session.h"

namespace loopscope::model {

// One order, with the part of its output that shows how it differs.
struct OrderColumn {
  struct Line {
    std::size_t number = 0;  // From 1.
    std::string text;
    bool isMoved = false;
  };

  std::string title;
  std::string why;
  std::vector<Line> lines;
  bool isShown = false;  // The player has this order.
};

struct OrdersView {
  std::string mark;  // A few words, which stand above the console.
  std::string summary;
  std::vector<OrderColumn> columns;  // None unless there are several orders.
};

class OrderList {
 public:
  OrderList(Session& session, Engine& engine, Clock clock)
      : session_(&session), engine_(&engine), clock_(std::move(clock)) {}

  // Follows the session, and starts a search that is due.
  void update(const teach::Catalogue& words);
  std::optional<double> nextUpdateTime() const { return searchAt_; }
  bool isSearching() const { return isSearching_; }

  // Empty during the search, and for a program that could not be loaded.
  const std::optional<OrdersView>& view() const { return view_; }

  // Plays that order from its start.
  void replay(std::size_t index);

 private:
  void forget();
  void search();
  void layOut();

  Session* session_;
  Engine* engine_;
  Clock clock_;
  const teach::Catalogue* words_ = nullptr;
  std::optional<teach::Orders> found_;
  std::optional<OrdersView> view_;
  std::optional<double> searchAt_;
  unsigned knownEdition_ = 0;
  unsigned knownRun_ = 0;
  bool isPlanned_ = false;
  bool isSearching_ = false;
};

}  // namespace loopscope::model
