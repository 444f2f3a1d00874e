// What the Streams panel is told.
#include <array>
#include <string_view>

#include "hosts/node/natives/natives.h"

namespace loopscope::hosts::node {
namespace {

using runtime::bind;
using trace::StreamId;

StreamId addStream(loop::Machine& machine, std::string_view name, trace::RangeId site, bool isWritable,
                   bool countsObjects) {
  const trace::TextId nameId = machine.intern(name);
  return machine.trace().streams.add(
      {.name = nameId, .site = site, .isWritable = isWritable, .countsObjects = countsObjects});
}

void noteStreamLevel(loop::Thread& thread, StreamId id, std::uint32_t length, trace::StreamState state,
                     bool isStep) {
  thread.record(trace::Event::ofStreamLevel(id, length, state).asStep(isStep));
}

void noteStreamMark(loop::Thread& thread, StreamId id, std::uint32_t length) {
  thread.record(trace::Event::ofStreamMark(id, length));
}

constexpr std::array kNatives{
    bind<addStream>("addStream"),
    bind<noteStreamLevel>("noteStreamLevel"),
    bind<noteStreamMark>("noteStreamMark"),
};

}  // namespace

std::span<const runtime::Native> streamNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
