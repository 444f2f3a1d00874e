#include "teach/words/job_labels.h"

#include "base/text.h"

namespace loopscope::teach {
namespace {

// As listeners.js, idle-callbacks.js, locks.js and the network write them.
constexpr std::string_view kCaptureMark = " (capture)";
constexpr std::string_view kDeadlineMark = "within ";
constexpr std::string_view kLockReleaseApi = "lock released";
constexpr std::string_view kSimulatedMark = " (simulated)";

}  // namespace

bool isCapturing(const trace::Trace& trace, const trace::Job& listener) {
  return trace.text(listener.detail).ends_with(kCaptureMark);
}

std::string_view targetOf(const trace::Trace& trace, const trace::Job& listener) {
  std::string_view label = trace.text(listener.detail);
  if (isCapturing(trace, listener)) label.remove_suffix(kCaptureMark.size());
  return label;
}

bool isLockRelease(const trace::Trace& trace, const trace::Job& job) {
  return job.kind == trace::JobKind::Lock && trace.text(job.api) == kLockReleaseApi;
}

std::string spokenAddress(std::string_view label, const Catalogue& words) {
  if (!label.ends_with(kSimulatedMark)) return std::string(label);
  label.remove_suffix(kSimulatedMark.size());
  return text::concat(label, " (", words.text("card.simulated"), ")");
}

std::string spokenApi(const trace::Trace& trace, const trace::Job& job, const Catalogue& words) {
  return isLockRelease(trace, job) ? words.text("card.lockReleased") : std::string(trace.text(job.api));
}

std::string spokenDetail(const trace::Trace& trace, const trace::Job& job, const Catalogue& words) {
  const std::string_view detail = trace.text(job.detail);
  if (job.kind == trace::JobKind::Listener && isCapturing(trace, job))
    return text::concat(targetOf(trace, job), " (", words.text("card.capture"), ")");
  if (job.kind == trace::JobKind::IdleCallback && detail.starts_with(kDeadlineMark))
    return words.text("card.within", {{"time", detail.substr(kDeadlineMark.size())}});
  return spokenAddress(detail, words);
}

std::string spokenLabel(const trace::Trace& trace, trace::JobId id, const Catalogue& words) {
  const trace::Job& job = trace.jobs[id];
  std::string label = spokenApi(trace, job, words);
  const auto append = [&](std::string_view separator, std::string_view part) {
    if (!label.empty() && !part.empty()) label += separator;
    label += part;
  };
  append(" ", spokenDetail(trace, job, words));
  append(": ", trace.text(job.callback));
  return label;
}

}  // namespace loopscope::teach
