#include <doctest/doctest.h>

#include <memory>

#include "hosts/browser/event_loop.h"
#include "hosts/browser/page/page.h"
#include "hosts/node/event_loop.h"
#include "support/running.h"

using namespace loopscope;

namespace {

constexpr double kSendTime = 15;

// A thread of no host, which sends the main thread one message.
class Sender final : public loop::EventLoop {
 public:
  Sender(loop::Thread& thread, loop::Action onArrival)
      : EventLoop(thread), onArrival_(std::move(onArrival)) {}

  double nextTurnTime() const override { return thread_->now() < kSendTime ? kSendTime : trace::kNever; }
  void turn() override {
    thread_->advanceTo(kSendTime);
    loop::Thread& main = thread_->machine().mainThread();
    const trace::Job wakeUp{.kind = trace::JobKind::SharedWait, .queue = trace::Queue::Message};
    main.deliver(thread_->send(main, wakeUp, onArrival_), kSendTime);
  }
  trace::JobId nextQueuedJob() const override { return 0; }
  void receiveMessage(loop::PortId /*port*/, const std::string& /*payload*/) override {}

 private:
  loop::Action onArrival_;
};

}  // namespace

TEST_CASE("either host's loop lets another thread take its turn, and wakes for its message") {
  const Program program{
      .code = "setTimeout(() => console.log('early'), 10); setTimeout(() => console.log('late'), 20);"};
  loop::Machine machine;
  loop::Thread& thread = machine.mainThread();
  hosts::browser::Page page(thread);
  hosts::node::Process process(machine, program);
  hosts::AgentCluster& cluster = process.cluster;
  std::unique_ptr<hosts::Agent> main;
  trace::Phase expectedPhase{};
  SUBCASE("Node") {
    main = std::make_unique<hosts::node::EventLoop>(process, thread);
    expectedPhase = trace::Phase::Poll;
  }
  SUBCASE("the browser") {
    main = std::make_unique<hosts::browser::EventLoop>(cluster, thread, &page);
    main->realm().call("start");
    expectedPhase = trace::Phase::Task;
  }

  std::string printedBefore;
  const auto onArrival = [&] {
    printedBefore = printed(machine.trace());
    CHECK(thread.phase() == expectedPhase);
    CHECK(thread.now() == doctest::Approx(kSendTime).epsilon(0.01));
  };
  cluster.scheduler.workers().create(
      *main, 0, [&](loop::Thread& other) { return std::make_unique<Sender>(other, onArrival); });
  cluster.scheduler.run(std::move(main));
  CHECK(printedBefore == "early");
  CHECK(printed(machine.finish()) == "early late");
}
