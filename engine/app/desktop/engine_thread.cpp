#include "app/desktop/engine_thread.h"

#include <algorithm>
#include <cstddef>
#include <exception>
#include <memory>
#include <stdexcept>
#include <utility>

#include "hosts/simulate.h"
#include "trace/memory.h"

namespace loopscope::app {

using model::RequestKind;

constexpr std::chrono::milliseconds kBetweenReports(100);

EngineThread::EngineThread(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this] { serve(); }) {}

EngineThread::~EngineThread() {
  {
    const std::lock_guard lock(mutex_);
    isStopping_ = isAbandoned_ = true;
  }
  hasWork_.notify_one();
  thread_.join();
}

template <typename Result>
void EngineThread::ask(RequestKind kind, std::function<Result()> find, Reply<Result> reply) {
  post(kind, [kind, find = std::move(find), reply = std::move(reply)]() -> Delivery {
    try {
      return [reply, result = std::make_shared<Result>(find())] { reply(std::move(*result)); };
    } catch (const std::exception&) {
      return [kind, reply, error = std::current_exception()] {
        reply(std::nullopt);
        if (model::isWorthReporting(kind)) std::rethrow_exception(error);
      };
    }
  });
}

void EngineThread::run(Program program, Reply<trace::Trace> reply) {
  const auto names = std::make_shared<std::vector<std::string>>();
  if (program.readMissingFile) {
    program.readMissingFile = [names, read = program.readMissingFile](const std::string& name) {
      names->push_back(name);
      return read(name);
    };
  }
  program.limits.onProgress = [this](const loop::RunProgress& progress) { report(progress); };
  ask<trace::Trace>(
      RequestKind::Run, [run = runnerOf(program), choices = program.choices] { return run(choices); },
      [this, names, reply](std::optional<trace::Trace> trace) {
        filesRead_ = *names;
        reply(std::move(trace));
      });
}

void EngineThread::report(const loop::RunProgress& progress) {
  const auto now = std::chrono::steady_clock::now();
  const std::lock_guard lock(mutex_);
  if (isAbandoned_ || now < nextReport_) return;
  nextReport_ = now + kBetweenReports;
  progress_ = progress;
  wake_();
}

std::optional<loop::RunProgress> EngineThread::progress() const {
  const std::lock_guard lock(mutex_);
  return progress_;
}

void EngineThread::readMemory(Program program, const trace::MemoryQuestion& question,
                              Reply<trace::MemoryAnswer> reply) {
  program.limits.isAbandoned = [this] { return isAbandoned_.load(); };
  ask<trace::MemoryAnswer>(
      RequestKind::Memory,
      [program = std::move(program), question] { return hosts::readMemory(program, question); },
      std::move(reply));
}

void EngineThread::consult(tutor::Service service, Program program, std::string request,
                           const teach::Catalogue& words, Reply<std::string> reply) {
  const auto simulate = [this](const Program& each) { return runnerOf(each)(each.choices); };
  ask<std::string>(
      model::kindOf(service),
      [=, program = std::move(program), request = std::move(request), &words] {
        return tutor::serve({simulate, words}, service, program, request);
      },
      std::move(reply));
}

void EngineThread::findOrders(Program program, std::optional<teach::RunSummary> usual,
                              const teach::Catalogue& words, Reply<teach::Orders> reply) {
  ask<teach::Orders>(
      RequestKind::Orders,
      [run = runnerOf(std::move(program)), &words, usual = std::move(usual)] {
        return teach::findOrders(run, words, {}, usual);
      },
      std::move(reply));
}

teach::Runner EngineThread::runnerOf(Program program) const {
  program.limits.isAbandoned = [this] { return isAbandoned_.load(); };
  return [this, run = hosts::runnerOf(std::move(program))](const teach::ChoiceScript& choices) {
    trace::Trace trace = run(choices);
    if (isAbandoned_) throw std::runtime_error("abandoned");  // Ends a search too. serve() drops it.
    return trace;
  };
}

void EngineThread::post(RequestKind kind, Work work) {
  const std::lock_guard lock(mutex_);
  Slot& slot = slots_[static_cast<std::size_t>(kind)];
  const bool overtakes = work && working_ != nullptr && &slot < working_;
  if (working_ == &slot || overtakes) isAbandoned_ = true;
  slot = {std::move(work), nullptr};
  if (kind == RequestKind::Run) progress_.reset();
  hasWork_.notify_one();
}

bool EngineThread::deliver() {
  bool hasDelivered = false;
  for (Slot& slot : slots_) {
    std::unique_lock lock(mutex_);
    const Delivery delivery = std::exchange(slot.delivery, nullptr);
    lock.unlock();
    if (!delivery) continue;
    delivery();
    hasDelivered = true;
  }
  return hasDelivered;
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
    const Work work = slot->work;
    working_ = slot;
    isAbandoned_ = false;
    lock.unlock();
    Delivery delivery = work();
    lock.lock();
    working_ = nullptr;
    if (isAbandoned_) continue;
    *slot = {nullptr, std::move(delivery)};
    wake_();
  }
}

}  // namespace loopscope::app
