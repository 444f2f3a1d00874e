// Wrong outputs for a program that too few wrong beliefs get wrong.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "trace/trace.h"
#include "tutor/questions/shuffler.h"

namespace loopscope::tutor::questions {

using Output = std::vector<std::string>;

// Where a run's first console lines come from. The trace must outlive it.
class LineOrigins {
 public:
  explicit LineOrigins(const trace::Trace& trace);

  bool isWorkedOut(const std::string& line) const;  // No file holds it as it is.
  bool areOfTwoJobs(const std::string& first, const std::string& second) const;
  // One job prints them, each further down the file than the one before.
  bool areAsWritten() const { return areAsWritten_; }

 private:
  const trace::Trace* trace_;
  std::map<std::string, trace::JobId> jobs_;
  bool areAsWritten_ = true;
};

// What one slip makes of any of the outputs, the likeliest slips first. If all were made of the true one, it
// could be told by being the most like the others. Some may be legal orders.
std::vector<Output> nearMisses(const std::vector<Output>& outputs, const LineOrigins& origins,
                               Shuffler& shuffler);

}  // namespace loopscope::tutor::questions
