#include "app/desktop/engine_thread.h"

#include <algorithm>
#include <cstddef>
#include <exception>
#include <utility>

namespace loopscope::app {

EngineThread::EngineThread(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this] { serve(); }) {}

EngineThread::~EngineThread() {
  {
    const std::lock_guard lock(mutex_);
    isStopping_ = true;
  }
  hasWork_.notify_one();
  thread_.join();
}

void EngineThread::ask(Errand errand, Work work) {
  const std::lock_guard lock(mutex_);
  Slot& slot = slots_[static_cast<std::size_t>(errand)];
  const bool isBusy = work != nullptr;
  slot = {std::move(work), nullptr, slot.ticket + 1, isBusy};
  hasWork_.notify_one();
}

bool EngineThread::deliver() {
  bool hasDelivered = false;
  for (Slot& slot : slots_) {
    std::unique_lock lock(mutex_);
    const Reply reply = std::exchange(slot.reply, nullptr);
    if (!reply) continue;
    slot.isBusy = false;
    lock.unlock();
    reply();
    hasDelivered = true;
  }
  return hasDelivered;
}

bool EngineThread::isBusy(Errand errand) const {
  const std::lock_guard lock(mutex_);
  return slots_[static_cast<std::size_t>(errand)].isBusy;
}

void EngineThread::serve() {
  std::unique_lock lock(mutex_);
  while (!isStopping_) {
    auto* const slot =
        std::find_if(slots_.begin(), slots_.end(), [](const Slot& each) { return each.work != nullptr; });
    if (slot == slots_.end()) {
      hasWork_.wait(lock);
      continue;
    }
    const Work work = std::exchange(slot->work, nullptr);
    const std::uint64_t ticket = slot->ticket;
    lock.unlock();
    Reply reply;
    try {
      reply = work([&] {
        const std::lock_guard check(mutex_);
        return slot->ticket == ticket && !isStopping_;
      });
    } catch (const std::exception&) {
      reply = [error = std::current_exception()] { std::rethrow_exception(error); };
    }
    lock.lock();
    if (slot->ticket != ticket) continue;
    slot->reply = std::move(reply);
    wake_();
  }
}

}  // namespace loopscope::app
