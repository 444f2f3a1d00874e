// What the threads of one Node process share.
#pragma once

#include "hosts/common/agent.h"
#include "hosts/node/disk.h"
#include "hosts/node/outside_input.h"
#include "hosts/node/sockets/sockets.h"
#include "hosts/node/thread_pool.h"

namespace loopscope::hosts::node {

struct Process {
  Process(loop::Machine& machine, const Program& program)
      : cluster(machine, program),
        pool(machine, cluster.scheduler, program.poolSize.value_or(kUsualPoolSize)),
        disk(program),
        input(machine.mainThread(), sockets, program.inputs) {}

  AgentCluster cluster;
  ThreadPool pool;
  Disk disk;
  Sockets sockets;
  OutsideInput input;
};

}  // namespace loopscope::hosts::node
