// The one thread on which programs run, so that none can freeze the window.
#pragma once

#include <array>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>

namespace loopscope::app {

class EngineThread {
 public:
  // The most urgent comes first.
  enum class Errand : std::uint8_t { Run, Grade, Search };

  // Work happens on the engine's thread, and may stop early once it is no longer wanted. Its reply is called
  // by deliver().
  using Reply = std::function<void()>;
  using Work = std::function<Reply(const std::function<bool()>& isWanted)>;

  // `wake` is called, from the engine's thread, when there is something to deliver.
  explicit EngineThread(std::function<void()> wake);
  ~EngineThread();
  EngineThread(const EngineThread&) = delete;
  EngineThread& operator=(const EngineThread&) = delete;

  // Each drops the earlier errand of that kind, whose reply is then never called.
  void ask(Errand errand, Work work);
  void cancel(Errand errand) { ask(errand, nullptr); }

  bool deliver();  // False if there was no reply.
  bool isBusy(Errand errand) const;

 private:
  struct Slot {
    Work work;
    Reply reply;
    std::uint64_t ticket = 0;
    bool isBusy = false;
  };

  void serve();

  std::function<void()> wake_;
  mutable std::mutex mutex_;
  std::condition_variable hasWork_;
  std::array<Slot, 3> slots_;
  bool isStopping_ = false;
  std::thread thread_;
};

}  // namespace loopscope::app
