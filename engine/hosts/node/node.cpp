#include "hosts/node/node.h"

#include <memory>
#include <utility>

#include "hosts/node/event_loop.h"

namespace loopscope::hosts::node {

void run(loop::Machine& machine, const Program& program) {
  Process process(machine, program);
  process.cluster.createWorker = [&](loop::Thread& thread) {
    return std::make_unique<EventLoop>(process, thread);
  };
  auto loop = std::make_unique<EventLoop>(process, machine.mainThread());
  EventLoop& main = *loop;
  process.cluster.scheduler.run(std::move(loop));

  // A process that exits stops the run. This one has nothing to do, and still does not.
  if (machine.stopped()) return;
  trace::Outcome& outcome = machine.trace().outcome;
  outcome.ending = trace::Ending::AwaitingInput;
  outcome.awaits = main.references().awaited();
  const bool listensInWorker =
      outcome.awaits == trace::Awaited::Handle && process.sockets.loopback().listenerAt(0) != 0;
  if (listensInWorker) outcome.awaits = trace::Awaited::Requests;
  machine.mainThread().enterPhase(trace::Phase::Poll);
}

}  // namespace loopscope::hosts::node
