// What perf_hooks measures of one loop: how long it has slept, and how late a repeating timer would run.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace loopscope::hosts::node {

// Node samples with a timer of libuv's. That runs no JavaScript, so here it is no job and makes no steps.
class LoopMetrics {
 public:
  void noteStart(double time) { start_ = time; }
  void noteSleep(double from, double to);
  void noteTimersPhase(double time);

  // Below 0 until the loop has started.
  double start() const { return start_; }
  double idleMs() const { return idleMs_; }

  std::uint32_t startSampling(double resolution, double now);
  void stopSampling(std::uint32_t id) { samplers_.erase(id); }
  // The gaps since the last call, each followed by how often it was measured.
  std::vector<double> takeSamples(std::uint32_t id);

 private:
  struct Sampler {
    double resolution = 0;
    double last = 0;
    bool hasRun = false;
    std::map<double, double> counts{};

    void runIfDue(double time);
  };

  double start_ = -1;
  double idleMs_ = 0;
  std::map<std::uint32_t, Sampler> samplers_;
  std::uint32_t lastId_ = 0;
};

}  // namespace loopscope::hosts::node
