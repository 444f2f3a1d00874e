#include "hosts/browser/agent.h"

#include <utility>

#include "hosts/browser/natives.h"
#include "hosts/common/event_natives.h"
#include "hosts/common/realm_options.h"

namespace loopscope::hosts::browser {

namespace {

runtime::RealmOptions optionsFor(Agent& agent, std::string bundle, NativeTables natives) {
  natives.push_back(eventNatives());
  natives.push_back(agentNatives());
  runtime::RealmOptions options =
      realmOptions(agent.browser.program, std::move(bundle), std::move(natives), &agent);
  options.seed += agent.thread.id();
  return options;
}

}  // namespace

Agent::Agent(Browser& owner, loop::Thread& itsThread, std::string bundle, NativeTables natives, Page* itsPage)
    : browser(owner),
      thread(itsThread),
      page(itsPage),
      network(itsThread, owner.program),
      realm(itsThread, optionsFor(*this, std::move(bundle), std::move(natives))),
      loop(
          itsThread, [this] { realm.checkpoint(); }, itsPage) {}

}  // namespace loopscope::hosts::browser
