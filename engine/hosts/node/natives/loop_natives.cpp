#include <array>
#include <utility>

#include "hosts/common/natives/natives.h"
#include "hosts/node/event_loop.h"
#include "hosts/node/natives/natives.h"

namespace loopscope::runtime {

template <>
hosts::node::EventLoop& provide<hosts::node::EventLoop>(duk_context* ctx) {
  return static_cast<hosts::node::EventLoop&>(provide<hosts::Agent>(ctx));
}

template <>
hosts::node::Timers& provide<hosts::node::Timers>(duk_context* ctx) {
  return provide<hosts::node::EventLoop>(ctx).timers();
}

}  // namespace loopscope::runtime

namespace loopscope::hosts::node {
namespace {

using runtime::bind;

trace::JobId submitToPool(EventLoop& loop, const trace::Job& job, double duration, double laterTrips,
                          loop::Action action) {
  const trace::JobId id = loop.pool().submit(job, {duration, laterTrips}, std::move(action));
  loop.setReferenced(id, true);
  return id;
}

void exposeTrip(EventLoop& loop, trace::JobId id) {
  loop.pool().expose(id);
}

bool hasTripEnded(EventLoop& loop, trace::JobId id) {
  return loop.answers().hasEnded(id);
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
    bind<&EventLoop::startPool>("startPool"),
    bind<&EventLoop::setReferenced>("setReferenced"),
    bind<&EventLoop::noteRecovery>("noteRecovery"),
    bind<endProcess>("endProcess"),
};

}  // namespace

std::span<const runtime::Native> loopNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
