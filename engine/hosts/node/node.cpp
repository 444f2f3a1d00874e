#include "hosts/node/node.h"

#include <memory>

#include "hosts/node/event_loop.h"

namespace loopscope::hosts::node {

void run(loop::Machine& machine, const Program& program) {
  AgentCluster cluster(machine, program);
  cluster.scheduler.run(std::make_unique<EventLoop>(cluster, machine.mainThread()));
}

}  // namespace loopscope::hosts::node
