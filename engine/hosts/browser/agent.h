// An agent is the standard's word for a thread with its event loop and its global object.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hosts/browser/event_loop.h"
#include "hosts/browser/network.h"
#include "loop/machine.h"
#include "program/program.h"
#include "runtime/realm.h"

namespace loopscope::hosts::browser {

struct Agent;
class Threads;
using NativeTables = std::vector<std::span<const runtime::Native>>;

// What the agents of one run share.
struct Browser {
  loop::Machine& machine;
  const Program& program;
  std::vector<std::unique_ptr<Agent>> agents;  // The page first. One may be added during any turn.
  Threads* threads = nullptr;
};

// What natives get from hostOf<Agent>().
struct Agent {
  // `natives` add to those that every agent has. `itsPage` is null for a worker.
  Agent(Browser& owner, loop::Thread& itsThread, std::string bundle, NativeTables natives,
        Page* itsPage = nullptr);

  Browser& browser;
  loop::Thread& thread;
  Page* page;
  Network network;
  runtime::Realm realm;
  EventLoop loop;
};

}  // namespace loopscope::hosts::browser
