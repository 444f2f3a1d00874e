#include "hosts/browser/browser.h"

#include <memory>
#include <string>

#include "hosts/browser/agent.h"
#include "hosts/browser/natives.h"
#include "hosts/browser/page.h"
#include "hosts/browser/threads.h"

namespace loopscope::hosts::browser {

namespace {

Agent& openWindow(Browser& browser, Page& page) {
  const NativeTables natives{pageNatives(), threadNatives()};
  Agent& window = *browser.agents.emplace_back(
      std::make_unique<Agent>(browser, browser.machine.mainThread(), "browser.js", natives, &page));
  page.rendering.picture().setRefresher([&window] { window.realm.call("describePage"); });
  page.input.expect(browser.program.inputs, [&window](const Input& input) {
    window.realm.call("handleInput", {input.selector, input.text, input.time});
  });
  window.realm.call("start");
  return window;
}

}  // namespace

void run(loop::Machine& machine, const Program& program) {
  Page page(machine.mainThread());
  Browser browser{machine, program, {}};
  Threads threads(browser);
  browser.threads = &threads;
  Agent& window = openWindow(browser, page);

  threads.run();

  if (!machine.stopped() && window.realm.call("listensForInput") == runtime::Value{true}) {
    machine.trace().setup.hasPage = 1;
    machine.trace().outcome.ending = trace::Ending::AwaitingInput;
  }
}

}  // namespace loopscope::hosts::browser
