// What worker_threads needs besides the natives of common/natives/thread_natives.cpp.
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "hosts/node/natives/natives.h"

namespace loopscope::hosts::node {
namespace {

using loop::PortId;
using loop::Ports;
using loop::Workers;
using runtime::bind;

// A worker builds a whole Node for itself before it reads its script.
constexpr double kWorkerStartUpMs = 30;

void startNodeWorker(Workers& workers, PortId worker, PortId parentPort, std::string file, std::string text,
                     bool isModule, std::string setup) {
  runtime::Source script;
  script.name = std::move(file);
  script.text = std::move(text);
  script.goal = isModule ? compile::Goal::Module : compile::Goal::CommonJs;
  script.toolchain = compile::Toolchain::Node;
  const auto run = [script, given = std::move(setup)](loop::EventLoop& loop, PortId port) {
    auto& own = static_cast<EventLoop&>(loop);
    own.setScript(script);
    own.realm().call("startWorker",
                     {static_cast<double>(port), static_cast<double>(own.thread().id()), given});
  };
  workers.start(worker, {script.name, script.text, run, kWorkerStartUpMs, trace::Chore::StartUp, parentPort});
}

int threadCount(loop::Machine& machine) {
  return static_cast<int>(machine.trace().threads.size());
}

void exitWorker(Workers& workers, EventLoop& loop, trace::ThreadEnding ending, int code) {
  workers.exit(loop, ending, code);
}

PortId createNodeChannel(Ports& ports, EventLoop& loop) {
  return ports.entangle(loop, loop, Ports::Delivery::AsTheyArrive).first;
}

// A thread that asks in a loop must let the others run.
std::optional<std::string> takeMessage(loop::Scheduler& scheduler, loop::Machine& machine, PortId port,
                                       std::string_view api) {
  if (machine.trace().threads.size() > 1) scheduler.paceMainThread();
  return scheduler.ports().take(port, api);
}

constexpr std::array kNatives{
    bind<startNodeWorker>("startNodeWorker"),
    bind<threadCount>("threadCount"),
    bind<&Workers::stop>("stopWorker"),
    bind<exitWorker>("exitWorker"),
    bind<&Workers::exitCodeOf>("exitCodeOf"),
    bind<createNodeChannel>("createNodeChannel"),
    bind<&Ports::stop>("stopPort"),
    bind<takeMessage>("takeMessage"),
    bind<&Ports::expectFarewell>("expectFarewell"),
};

}  // namespace

std::span<const runtime::Native> workerNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
