#include "hosts/browser/browser.h"

#include <memory>
#include <string>
#include <utility>

#include "hosts/browser/event_loop.h"
#include "hosts/browser/page/page.h"

namespace loopscope::hosts::browser {

namespace {

void open(Page& page, runtime::Realm& window, const Program& program) {
  page.input.expect(program.inputs, [&window](const Act& act, bool isLast) {
    const auto& [kind, time, selector, text] = act.input;
    window.call("handleInput", {std::string(enums::name(kind)), selector, text, time, act.share, isLast});
  });
  window.call("start");
}

}  // namespace

void run(loop::Machine& machine, const Program& program) {
  Page page(machine.mainThread());
  AgentCluster cluster(machine, program);
  cluster.createWorker = [&](loop::Thread& thread) {
    return std::make_unique<EventLoop>(cluster, thread, nullptr);
  };
  auto main = std::make_unique<EventLoop>(cluster, machine.mainThread(), &page);
  runtime::Realm& window = main->realm();
  open(page, window, program);

  cluster.scheduler.run(std::move(main));

  if (!program.harness.empty()) window.call("endCheck");
  if (machine.stopped()) return;
  trace::Trace& trace = machine.trace();
  if (window.call("listensForInput") == runtime::Value{true}) {
    trace.setup.hasPage = 1;
    trace.outcome.ending = trace::Ending::AwaitingInput;
  } else if (window.call("hasOpenConnection") == runtime::Value{true}) {
    trace.outcome.ending = trace::Ending::AwaitingInput;
    trace.outcome.awaits = trace::Awaited::Messages;
  }
}

}  // namespace loopscope::hosts::browser
