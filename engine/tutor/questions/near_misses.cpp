#include "tutor/questions/near_misses.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "teach/history.h"
#include "trace/replay.h"
#include "tutor/questions/kinds.h"

namespace loopscope::tutor::questions {
namespace {

// "tick 2" for "tick 3" and -1. A line without a whole number of a few digits stays as it is.
std::string withLastNumberOffBy(int change, std::string line) {
  constexpr std::string_view kDigits = "0123456789";
  constexpr std::size_t kMostDigits = 6;
  const std::size_t end = line.find_last_of(kDigits) + 1;
  if (end == 0) return line;
  const std::size_t begin = line.find_last_not_of(kDigits, end - 1) + 1;
  if (end - begin > kMostDigits || (begin > 0 && line[begin - 1] == '.')) return line;
  const double number = text::parseNumber(line.substr(begin, end - begin)).value_or(0) + change;
  return line.replace(begin, end - begin, text::number(number));
}

}  // namespace

LineOrigins::LineOrigins(const trace::Trace& trace) : trace_(&trace) {
  const teach::History history(trace);
  trace::Replay replay(trace);
  std::uint32_t lastPlace = 0;
  std::size_t count = 0;
  for (const trace::ConsoleLine& line : trace::consoleLines(trace)) {
    if (line.level == trace::LogLevel::Uncaught) continue;
    if (++count > teach::kMostAskedLines) break;
    replay.seek(line.step);
    const trace::JobId job = history.runningAt(trace.steps[replay.step()]);
    const std::uint32_t place = trace.ranges[replay.position()].begin;
    if (count > 1 && (job != jobs_.begin()->second || place <= lastPlace)) areAsWritten_ = false;
    lastPlace = place;
    jobs_.try_emplace(line.text, job);
  }
}

bool LineOrigins::isWorkedOut(const std::string& line) const {
  return std::ranges::none_of(trace_->files.rows, [&](const trace::SourceFile& file) {
    return isWrittenIn(trace_->text(file.text), line);
  });
}

bool LineOrigins::areOfTwoJobs(const std::string& first, const std::string& second) const {
  return jobs_.contains(first) && jobs_.contains(second) && jobs_.at(first) != jobs_.at(second);
}

std::vector<Output> nearMisses(const std::vector<Output>& outputs, const LineOrigins& origins,
                               Shuffler& shuffler) {
  std::vector<Output> swappedJobs;
  std::vector<Output> offByOne;
  std::vector<Output> swappedLines;
  for (const Output& output : outputs) {
    for (std::size_t index = 1; index < output.size(); ++index) {
      Output& swapped = (origins.areOfTwoJobs(output[index - 1], output[index]) ? swappedJobs : swappedLines)
                            .emplace_back(output);
      std::swap(swapped[index - 1], swapped[index]);
    }
    for (const int change : {-1, 1}) {
      for (std::string& line : offByOne.emplace_back(output)) {
        if (origins.isWorkedOut(line)) line = withLastNumberOffBy(change, line);
      }
    }
  }
  std::vector<Output> misses;
  for (std::vector<Output>* slips : {&swappedJobs, &offByOne, &swappedLines}) {
    shuffler.shuffle(*slips);
    misses.insert(misses.end(), slips->begin(), slips->end());
  }
  return misses;
}

}  // namespace loopscope::tutor::questions
