// The one thread on which programs run, so that none can freeze the window.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "base/enums.h"
#include "model/engine.h"

namespace loopscope::app {

class EngineThread : public model::Engine {
 public:
  // `wake` is called, from the engine's thread, when there is something to deliver, or progress to show.
  explicit EngineThread(std::function<void()> wake);
  ~EngineThread() override;
  EngineThread(const EngineThread&) = delete;
  EngineThread& operator=(const EngineThread&) = delete;

  void run(Program program, Reply<trace::Trace> reply) override;
  std::optional<loop::RunProgress> progress() const override;
  void readMemory(Program program, const trace::MemoryQuestion& question,
                  Reply<trace::MemoryAnswer> reply) override;
  void consult(tutor::Service service, Program program, std::string request, const teach::Catalogue& words,
               Reply<std::string> reply) override;
  void findOrders(Program program, std::optional<teach::RunSummary> usual, const teach::Catalogue& words,
                  Reply<teach::Orders> reply) override;
  void cancel(model::RequestKind kind) override { post(kind, nullptr); }

  // Calls the replies that are ready, and is false if there was none. After the empty reply of work that
  // failed, it throws what that work threw, if that is worth reporting.
  bool deliver();

  // Those that the run which was delivered last has asked the disk for.
  const std::vector<std::string>& filesRead() const { return filesRead_; }

 private:
  using Delivery = std::function<void()>;
  using Work = std::function<Delivery()>;

  struct Slot {
    Work work;  // Stays until it is done, so that it can start over after a more urgent one.
    Delivery delivery;
  };

  template <typename Result>
  void ask(model::RequestKind kind, std::function<Result()> find, Reply<Result> reply);
  void post(model::RequestKind kind, Work work);
  teach::Runner runnerOf(Program program) const;
  void report(const loop::RunProgress& progress);
  void serve();

  std::function<void()> wake_;
  std::vector<std::string> filesRead_;
  mutable std::mutex mutex_;
  std::optional<loop::RunProgress> progress_;
  std::chrono::steady_clock::time_point nextReport_;
  std::condition_variable hasWork_;
  std::array<Slot, enums::kCount<model::RequestKind>> slots_;
  const Slot* working_ = nullptr;
  std::atomic<bool> isAbandoned_ = false;
  bool isStopping_ = false;
  std::thread thread_;
};

}  // namespace loopscope::app
