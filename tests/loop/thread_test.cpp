#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "loop/machine.h"

using namespace loopscope;
using trace::EventKind;
using trace::JobId;
using trace::Queue;

namespace {

double timeOf(const trace::Trace& trace, EventKind kind, JobId job) {
  for (const trace::Event& event : trace.events) {
    if (event.kind == kind && event.job() == job) return event.time;
  }
  return -1;
}

std::vector<JobId> queued(const loop::Thread& thread, Queue queue) {
  return {thread.queue(queue).begin(), thread.queue(queue).end()};
}

}  // namespace

TEST_CASE("a timer enters its queue at the moment it falls due, even in mid-task") {
  loop::Machine machine;
  loop::Thread& thread = machine.mainThread();
  const JobId timer = thread.schedule({.queue = Queue::Timer}, 10, {});
  thread.post({}, [&] {
    thread.spend(9);
    CHECK(thread.isWaiting(timer));
    thread.spend(91);
    CHECK(thread.isQueued(timer));
  });
  thread.runHead(Queue::Script);
  CHECK(thread.now() == 100);
  CHECK(timeOf(machine.finish(), EventKind::Enqueue, timer) == 10);
}

TEST_CASE("timers go by due time, and equal ones by creation") {
  loop::Machine machine;
  loop::Thread& thread = machine.mainThread();
  const JobId late = thread.schedule({.queue = Queue::Timer}, 20, {});
  const JobId first = thread.schedule({.queue = Queue::Timer}, 10, {});
  const JobId second = thread.schedule({.queue = Queue::Timer}, 10, {});
  CHECK(thread.nextScheduled() == first);
  thread.advanceTo(30);
  CHECK(queued(thread, Queue::Timer) == std::vector{first, second, late});
  CHECK(thread.nextDue() == trace::kNever);
}

TEST_CASE("each queue knows its next scheduled job, as jobs move and fall due") {
  loop::Machine machine;
  loop::Thread& thread = machine.mainThread();
  const JobId first = thread.schedule({.queue = Queue::Timer}, 10, {});
  const JobId second = thread.schedule({.queue = Queue::Timer}, 20, {});
  const JobId answer = thread.schedule({.queue = Queue::Network}, 15, {});
  CHECK(thread.nextScheduled(Queue::Network) == answer);
  CHECK(thread.nextScheduled(Queue::Message) == 0);
  thread.reschedule(first, 30);
  CHECK(thread.nextScheduled(Queue::Timer) == second);
  thread.advanceTo(25);
  CHECK(thread.nextScheduled(Queue::Timer) == first);
  CHECK(thread.nextScheduled(Queue::Network) == 0);
}

TEST_CASE("a lower rank overtakes") {
  loop::Machine machine;
  loop::Thread& thread = machine.mainThread();
  const JobId usual = thread.post({.queue = Queue::Scheduler}, {});
  const JobId urgent = thread.post({.rank = -1000, .queue = Queue::Scheduler}, {});
  CHECK(queued(thread, Queue::Scheduler) == std::vector{urgent, usual});
}

TEST_CASE("a cancelled job never runs, whether it waited or was queued") {
  loop::Machine machine;
  loop::Thread& thread = machine.mainThread();
  thread.cancel(thread.schedule({.queue = Queue::Timer}, 5, {}), "clearTimeout");
  thread.cancel(thread.post({.queue = Queue::Timer}, {}), "clearTimeout");
  thread.advanceTo(10);
  CHECK(thread.head(Queue::Timer) == 0);
}

TEST_CASE("a drain also runs the microtasks that it queues, and each knows its cause") {
  loop::Machine machine;
  loop::Thread& thread = machine.mainThread();
  std::string order;
  JobId inner = 0;
  const JobId outer = thread.post({.queue = Queue::Microtask}, [&] {
    inner = thread.post({.queue = Queue::Microtask}, [&] { order += 'c'; });
    thread.drain();
    order += 'a';
  });
  thread.post({.queue = Queue::Microtask}, [&] { order += 'b'; });
  thread.drain();
  CHECK(order == "abc");
  CHECK(machine.trace().jobs[inner].cause == outer);
  CHECK(thread.phase() == trace::Phase::Idle);
}

TEST_CASE("a long chain stops the run, and is not called endless") {
  loop::Machine machine({.tasks = 50, .microtasksInARow = 50});
  loop::Thread& thread = machine.mainThread();
  Queue queue = Queue::Microtask;
  trace::Ending ending = trace::Ending::TooMuchWork;
  SUBCASE("of microtasks") {}
  SUBCASE("of tasks") {
    queue = Queue::Timer;
    ending = trace::Ending::Paused;
  }
  int runs = 0;
  loop::Action again = [&] {
    ++runs;
    thread.post({.queue = queue}, again);
  };
  thread.post({.queue = queue}, again);
  while (!thread.halted()) thread.runHead(queue);
  CHECK(runs == 50);
  CHECK(machine.finish().outcome.ending == ending);
}

TEST_CASE("a message joins the queue of a thread whose clock has run ahead at its true arrival") {
  loop::Machine machine;
  loop::Thread& page = machine.mainThread();
  loop::Thread& worker = machine.addThread("worker", 0);
  page.spend(500);
  worker.spend(20);
  const JobId message = worker.send(page, {.queue = Queue::Message}, {});
  page.deliver(message, 5);
  CHECK(page.isQueued(message));
  CHECK(timeOf(machine.finish(), EventKind::Enqueue, message) == 20);
}

TEST_CASE("the policy follows its script, then takes the usual option, and logs only real choices") {
  loop::Machine machine({}, {1});
  const std::vector<JobId> one{7};
  const std::vector<JobId> two{7, 8};
  const auto choose = [&](const std::vector<JobId>& options) {
    return machine.policy().choose(trace::ChoiceKind::NextTask, 0, 0, options);
  };
  CHECK(choose(one) == 0);
  CHECK(choose(two) == 1);
  CHECK(choose(two) == 0);
  REQUIRE(machine.trace().choices.size() == 2);
  CHECK(machine.trace().choices.front().chosen == 8);
}
