// An agent is the standard's word for a thread with its event loop and its global object. Each host derives
// its loop from this, and so has the ports, the locks, the workers and the network.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "loop/event_loop.h"
#include "loop/machine.h"
#include "loop/network.h"
#include "loop/threads/scheduler.h"
#include "program/program.h"
#include "runtime/realm.h"

namespace loopscope::hosts {

// What the agents of one run share.
struct AgentCluster {
  AgentCluster(loop::Machine& machine, const Program& given)
      : program(given), scheduler(machine, given.cores) {}

  const Program& program;
  loop::Scheduler scheduler;
  std::map<std::string, std::string> objectUrls;  // See js/shared/object-urls.js.
  std::map<const NetworkRule*, std::size_t> requestCounts;
  loop::Workers::LoopFactory createWorker;  // Set by a host that has workers. It must make an Agent.
};

class Agent : public loop::EventLoop {
 public:
  using NativeTables = std::vector<std::span<const runtime::Native>>;

  // `natives` add to those of common/natives/, which every agent has.
  Agent(AgentCluster& cluster, loop::Thread& thread, std::string bundle, NativeTables natives);

  AgentCluster& cluster() const { return *cluster_; }
  const Program& program() const { return cluster_->program; }
  loop::Network& network() { return network_; }
  runtime::Realm& realm() { return realm_; }

  // The bundle's entry returns `receiveMessage`, from js/threads/messages.js.
  void receiveMessage(loop::PortId port, const std::string& payload) final;

 private:
  AgentCluster* cluster_;
  loop::Network network_;
  runtime::Realm realm_;
};

}  // namespace loopscope::hosts
