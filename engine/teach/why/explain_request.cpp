// A request's story: when it came, whose work it waited behind, and when it was answered.
#include <algorithm>

#include "teach/why/explainer.h"
#include "teach/words/node_words.h"

namespace loopscope::teach {

using trace::JobId;
using trace::RequestStage;

namespace {

constexpr std::size_t kMostHoldUps = 3;

}  // namespace

trace::RequestId Explainer::requestOf(JobId id) const {
  if (trace_.jobs[id].request != 0) return trace_.jobs[id].request;
  const auto& rows = trace_.requests.rows;
  const auto waiting =
      std::find_if(rows.begin() + 1, rows.end(), [&](const trace::Request& row) { return row.job == id; });
  return waiting == rows.end() ? 0 : static_cast<trace::RequestId>(waiting - rows.begin());
}

Explanation Explainer::ofRequest(trace::RequestId id) {
  const trace::Request& request = trace_.requests[id];
  result_ = {.title = std::string(trace_.text(request.label)), .causes = {}, .job = request.job};
  EventIndex latest = kNeverHappened;
  RequestStage stage = RequestStage::Unsent;
  for (EventIndex index = 0; index < trace_.events.size(); ++index) {
    if (trace_.events[index].request() != id) continue;
    if (happened(latest)) tellHoldUps(id, latest, index);
    latest = index;
    stage = trace_.events[index].requestStage();
    const auto* key = stage == RequestStage::Waiting    ? "why.request.sent"
                      : stage == RequestStage::Handled  ? "why.request.handled"
                      : stage == RequestStage::Answered ? "why.request.answered"
                      : stage == RequestStage::Refused  ? "why.request.refused"
                                                        : "why.request.dropped";
    tell(index, words_.text(key, {at(index),
                                  name_.duration("latency", history_.time(index) - request.sent),
                                  {"response", NodeWording(trace_, words_).stage(id, stage)}}));
  }
  if (stage == RequestStage::Waiting || stage == RequestStage::Handled) {
    tellHoldUps(id, latest, kNeverHappened);
    tell(kNeverHappened, words_.text("why.request.unanswered"));
  }
  return result_;
}

// The longest of the program's own work on the server's thread between two of its stages.
void Explainer::tellHoldUps(trace::RequestId id, EventIndex from, EventIndex to) {
  struct HoldUp {
    JobId job = 0;
    trace::RequestId request = 0;
    double ms = 0;
    double longestMs = 0;
  };
  std::vector<HoldUp> all;
  for (const JobId job : history_.runningBetween(trace_.jobs[trace_.requests[id].job].thread, from, to)) {
    const JobHistory& life = history_.job(job);
    if (life.firstCall == 0) continue;
    const double ms =
        history_.time(std::min(life.finished, to)) - history_.time(std::max(life.started, from));
    const trace::RequestId served = requestServedBy(trace_, job);
    auto same = std::ranges::find_if(all, [&](const HoldUp& other) {
      return other.request == served && (served != 0 || trace_.jobs[other.job].card == trace_.jobs[job].card);
    });
    if (same == all.end()) same = all.insert(all.end(), {job, served});
    same->ms += ms;
    if (ms > same->longestMs) *same = {job, served, same->ms, ms};
  }
  std::erase_if(all, [](const HoldUp& each) { return each.ms < 2 * kNoticeableMs; });
  std::ranges::stable_sort(all, std::greater(), &HoldUp::ms);
  const std::size_t untold = all.size() - std::min(all.size(), kMostHoldUps);
  all.resize(all.size() - untold);
  std::ranges::sort(all, {}, &HoldUp::job);

  for (const HoldUp& each : all) {
    const JobHistory& life = history_.job(each.job);
    const auto* key = each.request == id  ? "why.request.ownWork"
                      : each.request != 0 ? "why.request.behindRequest"
                                          : "why.request.behind";
    const Argument code = trace_.jobs[each.job].chore == trace::Chore::None
                              ? name_.job("code", each.job)
                              : name_.frame("code", life.firstCall);
    tell(std::max(life.started, from),
         words_.text(key, {name_.duration("time", each.ms), code,
                           name_.text("request", trace_.requests[each.request].label)}),
         each.request != 0 ? trace_.requests[each.request].job : each.job);
  }
  if (untold > 0) tell(to, words_.text("why.request.behindMore", {{"count", untold}}));
}

}  // namespace loopscope::teach
