#include "hosts/node/loop_metrics.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace loopscope::hosts::node {

void LoopMetrics::Sampler::runIfDue(double time) {
  if (time < last + resolution) return;
  if (std::exchange(hasRun, true)) ++counts[time - last];
  last = time;
}

void LoopMetrics::noteSleep(double from, double to) {
  idleMs_ += to - from;
  for (auto& [id, sampler] : samplers_) {
    const double first = std::max(from, sampler.last + sampler.resolution);
    if (first > to) continue;
    sampler.runIfDue(first);
    const double more = std::floor((to - first) / sampler.resolution);
    if (more > 0) sampler.counts[sampler.resolution] += more;
    sampler.last += more * sampler.resolution;
  }
}

void LoopMetrics::noteTimersPhase(double time) {
  for (auto& [id, sampler] : samplers_) sampler.runIfDue(time);
}

std::uint32_t LoopMetrics::startSampling(double resolution, double now) {
  samplers_[++lastId_] = {.resolution = resolution, .last = now};
  return lastId_;
}

std::vector<double> LoopMetrics::takeSamples(std::uint32_t id) {
  std::vector<double> pairs;
  for (const auto& [gap, count] : std::exchange(samplers_.at(id).counts, {}))
    pairs.insert(pairs.end(), {gap, count});
  return pairs;
}

}  // namespace loopscope::hosts::node
