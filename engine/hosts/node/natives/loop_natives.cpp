#include <array>
#include <utility>

#include "hosts/node/natives/natives.h"

namespace loopscope::runtime {

template <>
hosts::node::Timers& provide<hosts::node::Timers>(duk_context* ctx) {
  return provide<hosts::node::EventLoop>(ctx).timers();
}

template <>
hosts::node::References& provide<hosts::node::References>(duk_context* ctx) {
  return provide<hosts::node::EventLoop>(ctx).references();
}

template <>
hosts::node::LoopMetrics& provide<hosts::node::LoopMetrics>(duk_context* ctx) {
  return provide<hosts::node::EventLoop>(ctx).metrics();
}

}  // namespace loopscope::runtime

namespace loopscope::hosts::node {
namespace {

using runtime::bind;

trace::JobId submitToPool(EventLoop& loop, const trace::Job& job, double duration, double laterTrips,
                          loop::Action action) {
  const trace::JobId id =
      loop.process().pool.submit(loop.thread(), job, {duration, laterTrips}, std::move(action));
  loop.references().set(id, true);
  return id;
}

void exposeTrip(EventLoop& loop, trace::JobId id) {
  loop.process().pool.expose(id);
}

bool hasTripEnded(EventLoop& loop, trace::JobId id) {
  return loop.answers().hasEnded(id);
}

void startPool(EventLoop& loop) {
  if (loop.process().pool.hasStarted()) return;
  const runtime::Value variable = loop.realm().call("poolSizeVariable");
  loop.process().pool.start(std::get_if<std::string>(&variable));
}

void spendTime(duk_context* ctx, loop::Thread& thread, double ms) {
  thread.spend(ms);
  runtime::throwIfHalted(ctx);
}

void endProcess(loop::Machine& machine, Agent& agent, trace::Ending ending, int code) {
  if (!machine.stopped()) machine.trace().outcome.exitCode = code;
  machine.stop(agent.thread(), ending, {}, agent.realm().site());
}

constexpr std::array kNatives{
    bind<&Timers::startTime>("timerStartTime"),
    bind<&Timers::add>("addTimer"),
    bind<&Timers::remove>("removeTimer"),
    bind<submitToPool>("submitToPool"),
    bind<exposeTrip>("exposeTrip"),
    bind<hasTripEnded>("hasTripEnded"),
    bind<startPool>("startPool"),
    bind<&References::set>("setReferenced"),
    bind<&EventLoop::closeHandle>("closeHandle"),
    bind<spendTime>("spendTime"),
    bind<&LoopMetrics::start>("loopStart"),
    bind<&LoopMetrics::idleMs>("loopIdleMs"),
    bind<&LoopMetrics::startSampling>("startSampling"),
    bind<&LoopMetrics::stopSampling>("stopSampling"),
    bind<&LoopMetrics::takeSamples>("takeSamples"),
    bind<&EventLoop::noteRecovery>("noteRecovery"),
    bind<endProcess>("endProcess"),
};

}  // namespace

std::span<const runtime::Native> loopNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
