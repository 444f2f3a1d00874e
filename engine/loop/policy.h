// Answers every question that the standards leave to the host.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "trace/trace.h"

namespace loopscope::loop {

using trace::kRaceWindowMs;

class Policy {
 public:
  // The nth choice of the run takes option script[n]. Past the script's end it takes option 0, which
  // is what Chromium or Node usually does.
  Policy(std::vector<std::uint16_t> script, std::vector<trace::Choice>& log)
      : script_(std::move(script)), log_(&log) {}

  // `options` holds the job that each option favours, the usual one first. One option is no choice.
  std::size_t choose(trace::ChoiceKind kind, trace::ThreadId thread, double time,
                     std::span<const trace::JobId> options);
  // Empty if the clocks decide.
  std::optional<trace::ThreadId> chooseThread(trace::ThreadId running, double time, std::size_t threads);

 private:
  std::size_t nextOption(std::size_t count) const;

  std::vector<std::uint16_t> script_;
  std::vector<trace::Choice>* log_;
};

}  // namespace loopscope::loop
