// Ticks, immediates and emitters. A timer and an immediate meet only inside a timer.
#include "tutor/puzzles/grammar/grammar.h"

namespace loopscope::tutor::puzzles {

Rules nodeRules() {
  static constexpr Rule kRules[] = {
      {"aside", 1, "", "<tick|micro|immediate>"},
      {"nested", 1, "", "<tick|micro|immediate>"},
      {"tick", 1, "", R"js(
process.nextTick(() => {
  <body>
});
)js"},
      {"immediate", 1, "", R"js(
setImmediate(() => {
  <body>
});
)js"},
      {"tick", 3, "", "process.nextTick(<task>);"},
      {"immediate", 3, "", "setImmediate(<task>);"},
      {"Emitter", 1, "", R"js(
const { EventEmitter } = require('node:events');
---
EventEmitter
)js"},
      // It takes the source as `a`.
      {"emitter", 1, "", R"js(
const <a.name> = new <Emitter>();
---
<a.name>
)js"},
      {"scene", 1, "promises-before-ticks", R"js(
<micro>
<tick>
)js"},
      {"scene", 1, "promises-before-ticks", R"js(
function <a.name>() {
  process.nextTick(() => {
    console.log('<a.done>');
  });
}
---
<micro>
<a.name>();
)js"},
      {"scene", 1, "promises-are-tasks", R"js(
<immediate>
<micro>
)js"},
      {"scene", 1, "promises-before-ticks", R"js(
<immediate|zero>
<micro>
<tick>
)js"},
      {"scene", 1, "", R"js(
<zero>
<tick>
)js"},
      {"scene", 1, "microtasks-wait-for-all-tasks", R"js(
setImmediate(() => {
  <soon a>
  console.log('<a.doing>');
});
<immediate>
)js"},
      {"scene", 2, "promises-before-ticks", R"js(
Promise.resolve().then(() => {
  <tick>
  <micro>
});
<tick>
)js"},
      {"scene", 2, "promises-before-ticks", R"js(
<micro>
process.nextTick(() => {
  <micro|tick>
  <say>
});
<tick|immediate>
)js"},
      {"scene", 2, "promises-before-ticks", R"js(
<micro>
<emitter source>.on('<source.event>', () => {
  <tick>
  <say>
});
<source.name>.emit('<source.event>');
)js"},
      {"scene", 2, "promises-before-ticks await-blocks async-call-is-deferred", R"js(
async function <a.name>() {
  console.log('<a.doing>');
  await <!settled>;
  console.log('<a.done>');
}
---
<a.name>();
<tick>
)js"},
      {"scene", 2, "promises-before-ticks", R"js(
function <a.name>(callback) {
  process.nextTick(callback);
  console.log('<a.doing>');
}
---
<micro>
<a.name>(() => {
  console.log('<a.done>');
  <?nested>
});
)js"},
      // Inside a timer, the immediate comes first.
      {"scene", 3, "", R"js(
function <goal.name>() {
  <zero>
  <immediate>
  <tick|micro>
  console.log('<goal.doing>');
}
---
setTimeout(<goal.name>, <0|100>);
)js"},
      {"scene", 3, "microtasks-wait-for-all-tasks promises-before-ticks", R"js(
setImmediate(() => {
  <micro>
  <tick>
  <say>
});
<immediate>
)js"},
      {"scene", 3, "microtasks-wait-for-all-tasks", R"js(
setImmediate(() => {
  setImmediate(() => {
    console.log('<a.done>');
  });
  <micro>
  console.log('<a.doing>');
});
<immediate>
)js"},
      {"scene", 3, "promises-before-ticks", R"js(
function create<source.class>() {
  const emitter = new <Emitter>();
  process.nextTick(() => emitter.emit('<source.event>'));
  <say>
  return emitter;
}
---
<micro>
create<source.class>().on('<source.event>', () => {
  <body>
});
)js"},
      {"scene", 3, "await-blocks", R"js(
<emitter source>.on('<source.event>', async () => {
  console.log('<a.doing>');
  await <!settled>;
  console.log('<a.done>');
});
<source.name>.on('<source.event>', () => {
  <tick|immediate>
});
<source.name>.emit('<source.event>');
)js"},
      {"scene", 4, "promises-before-ticks", R"js(
function <list.nameAll>([<list.item>, ...rest]) {
  console.log(<list.done>);
  if (rest.length === 0) return;
  process.nextTick(<list.nameAll>, rest);
}
---
<micro>
<list.nameAll>(<list.three>);
<tick|immediate>
)js"},
      {"scene", 4, "await-blocks", R"js(
const timers = require('node:timers/promises');
async function <list.nameAll>(<list.items>) {
  for (const <list.item> of <list.items>) {
    await timers.setImmediate();
    console.log(<list.done>);
  }
}
---
<list.nameAll>(<list.two>);
<immediate>
)js"},
      {"scene", 4, "chain-runs-at-once promises-before-ticks", R"js(
Promise.resolve()
  .then(() => {
    <tick>
  })
  .then(() => {
    <body>
  });
process.nextTick(() => {
  <micro>
  <say>
});
)js"},
      {"scene", 4, "microtasks-wait-for-all-tasks", R"js(
const <list.items> = <list.two>;
---
for (const <list.item> of <list.items>) {
  setImmediate(() => {
    queueMicrotask(() => {
      console.log(<list.done>);
    });
    console.log(<list.doing>);
  });
}
)js"},
      {"scene", 4, "", R"js(
process.on('exit', () => {
  <say>
});
setImmediate(() => {
  <micro>
  <tick>
});
)js"},
      {"scene", 5, "await-blocks", R"js(
const { promisify } = require('node:util');
function <a.name>(callback) {
  console.log('<a.doing>');
  <defer>(callback, null, '<a.done>');
}
async function <goal.name>() {
  console.log(await promisify(<a.name>)());
  <tick|micro>
}
---
<goal.name>();
<micro|immediate>
)js"},
      {"scene", 5, "promises-before-ticks", R"js(
class <source.class> extends <Emitter> {
  constructor() {
    super();
    this.emit('<source.event>', <list.first>);
    process.nextTick(() => this.emit('<source.event>', <list.second>));
  }
}
---
<micro>
new <source.class>().on('<source.event>', (<list.item>) => {
  console.log(<list.done>);
  <?nested>
});
)js"},
      {"scene", 5, "await-blocks promises-before-ticks", R"js(
async function <goal.name>() {
  await new Promise((resolve) => process.nextTick(resolve));
  <tick>
  await <!settled>;
  console.log('<goal.done>');
}
---
<micro>
<goal.name>();
<tick>
)js"},
      {"defer", 1, "", "process.nextTick"},
      {"defer", 1, "", "setImmediate"},
  };
  return kRules;
}

}  // namespace loopscope::tutor::puzzles
