// A thread's call stack as cards, for the main thread's panel and the workers' lanes.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "ui/kit/card.h"

namespace loopscope::ui {

// Counts from the bottom. A job that has the thread but no frame of its own lies there, hollow.
class StackCards {
 public:
  StackCards(const Scene& scene, trace::ThreadId id);

  std::size_t size() const { return thread_->stack.size() + (hollow_ ? 1 : 0); }
  Card at(std::size_t index) const;

 private:
  const Scene* scene_;
  const trace::ThreadState* thread_;
  std::optional<Card> hollow_;
};

// Functions that only repeat their names share a row, after the others.
std::vector<VariableRow> variableRows(const Scene& scene, const std::vector<trace::VariableState>& variables,
                                      trace::VariablesLeftOut leftOut);

}  // namespace loopscope::ui
