#include "hosts/browser/browser.h"

#include <memory>
#include <utility>

#include "hosts/browser/event_loop.h"
#include "hosts/browser/page/page.h"

namespace loopscope::hosts::browser {

namespace {

void open(Page& page, runtime::Realm& window, const Program& program) {
  page.rendering.picture().setRefresher([&window] { window.call("describePage"); });
  page.input.expect(program.inputs, [&window](const Input& input) {
    window.call("handleInput", {input.selector, input.text, input.time});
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

  if (!machine.stopped() && window.call("listensForInput") == runtime::Value{true}) {
    machine.trace().setup.hasPage = 1;
    machine.trace().outcome.ending = trace::Ending::AwaitingInput;
  }
}

}  // namespace loopscope::hosts::browser
