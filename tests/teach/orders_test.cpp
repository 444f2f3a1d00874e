#include "teach/orders.h"

#include "base/json.h"
#include "base/text.h"
#include "teach/support.h"

namespace loopscope::teach {
namespace {

// Each order as one string. Every one must come back when its choices are replayed.
Lines ordersOf(Program program, std::string_view cause = {}) {
  const Runner runner = runnerOf(std::move(program));
  const Orders found = findOrders(runner);
  CHECK(found.complete);
  Lines orders;
  for (const Order& order : found.orders) {
    CHECK(trace::output(runner(order.choices)) == order.output);
    checkSays(order.why, orders.empty() ? "usually does" : cause);
    orders.push_back(text::join(order.output, " "));
  }
  return orders;
}

Lines ordersOf(const char* code, std::string_view cause = {}) {
  return ordersOf(programOf(code), cause);
}

constexpr const char* kManyRaces = R"(
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => console.log('m' + data);
  for (let i = 0; i < 6; i++) { setTimeout(() => console.log('t' + i)); port2.postMessage(i); })";

TEST_CASE("a 0 ms timer races with a frame") {
  CHECK(
      ordersOf("setTimeout(() => console.log('timer'));\nrequestAnimationFrame(() => console.log('frame'));",
               "The frame comes") == Lines{"timer frame", "frame timer"});
}

TEST_CASE("a timer races with a port message") {
  CHECK(ordersOf(R"(const { port1, port2 } = new MessageChannel();
                    port1.onmessage = () => console.log('message');
                    setTimeout(() => console.log('timer'));
                    port2.postMessage(1);)",
                 "different task queues") == Lines{"timer message", "message timer"});
}

TEST_CASE("two fetches race") {
  CHECK(ordersOf("fetch('a').then(() => console.log('a'));\nfetch('b').then(() => console.log('b'));",
                 "The reply from b arrives before the reply from a") == Lines{"a b", "b a"});
}

TEST_CASE("Node's top-level timeout races with an immediate") {
  CHECK(ordersOf("// host: node\nsetTimeout(() => console.log('timeout'));\n"
                 "setImmediate(() => console.log('immediate'));",
                 "1 ms has not yet passed") == Lines{"timeout immediate", "immediate timeout"});
}

TEST_CASE("two workers race") {
  Program program = programOf(R"(
    for (const name of ['a', 'b']) new Worker('w.js').onmessage = () => console.log(name);)");
  program.files["w.js"] = "postMessage(1);";
  CHECK(ordersOf(program, "own pace") == Lines{"a b", "b a"});
}

TEST_CASE("two jobs of the thread pool race") {
  CHECK(ordersOf("// host: node\nfor (const name of ['a', 'b'])\n"
                 "  require('crypto').pbkdf2('x', 'y', 1000, 8, 'sha1', () => console.log(name));",
                 "The pool takes") == Lines{"a b", "b a"});
}

TEST_CASE("what the standards order has one order") {
  CHECK(ordersOf("setTimeout(() => console.log('a'), 5); setTimeout(() => console.log('b'), 5);") ==
        Lines{"a b"});
  CHECK(ordersOf("setTimeout(() => console.log('timer')); queueMicrotask(() => console.log('microtask'));") ==
        Lines{"microtask timer"});
  CHECK(ordersOf("// host: node\nsetTimeout(() => { setTimeout(() => console.log('timeout'));"
                 "setImmediate(() => console.log('immediate')); });") == Lines{"immediate timeout"});
}

TEST_CASE("what is due well apart is not a race") {
  CHECK(ordersOf("setTimeout(() => console.log('late'), 1000); setTimeout(() => console.log('soon'));") ==
        Lines{"soon late"});
  CHECK(ordersOf("setTimeout(() => console.log('timer'), 1000); requestAnimationFrame(() => "
                 "console.log('frame'));") == Lines{"frame timer"});
}

TEST_CASE("each bound cuts the search short, and it says so") {
  const Runner runner = runnerOf(programOf(kManyRaces));
  const Orders byRuns = findOrders(runner, Catalogue::english(), {.runs = 3});
  CHECK(byRuns.runs == 3);
  CHECK_FALSE(byRuns.complete);
  checkSays(summarize(byRuns), "cut short");

  const Orders byOrders = findOrders(runner, Catalogue::english(), {.orders = 4});
  CHECK(byOrders.orders.size() == 4);
  CHECK_FALSE(byOrders.complete);

  const Orders byEvents = findOrders(runner, Catalogue::english(), {.events = 1});
  CHECK(byEvents.runs == 1);
  CHECK_FALSE(byEvents.complete);
}

TEST_CASE("the search makes one run at a time") {
  int runs = 0;
  const Runner runner = runnerOf(programOf(kManyRaces));
  OrderSearch search([&](const ChoiceScript& choices) { return ++runs, runner(choices); });
  CHECK(runs == 0);
  CHECK(search.advance());
  CHECK(runs == 1);
  CHECK(search.result().orders.size() == 1);
}

TEST_CASE("orders are written as JSON") {
  const json::Document document(toJson(findOrders(runnerOf(programOf("console.log('only')")))));
  CHECK(document.root()["complete"].boolean());
  CHECK(document.root()["summary"].string() == "One possible order");
  CHECK(document.root()["orders"].at(0)["output"].at(0).string() == "only");
}

}  // namespace
}  // namespace loopscope::teach
