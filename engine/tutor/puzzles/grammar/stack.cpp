// What runs at once, and what only looks as if it does.
#include "tutor/puzzles/grammar/grammar.h"

namespace loopscope::tutor::puzzles {

Rules stackRules() {
  static constexpr Rule kRules[] = {
      {"aside", 1, "", "<zero|zero|micro>"},
      {"nested", 1, "", "<zero|micro>"},
      {"scene", 1, "", R"js(
function <a.name>() {
  <later a>
  console.log('<a.doing>');
}
---
<a.name>();
)js"},
      {"scene", 1, "", R"js(
function <a.name>(onDone) {
  onDone();
  <say|zero|zero>
}
---
<a.name>(() => {
  console.log('<a.done>');
});
)js"},
      {"scene", 1, "", R"js(
const <list.items> = <list.two>;
---
<zero>
<list.items>.forEach((<list.item>) => {
  console.log(<list.done>);
});
)js"},
      {"scene", 1, "executor-is-deferred", R"js(
new Promise((resolve) => {
  console.log('<a.doing>');
  resolve();
}).then(() => {
  console.log('<a.done>');
});
)js"},
      {"scene", 1, "async-call-is-deferred", R"js(
async function <a.name>() {
  console.log('<a.done>');
}
---
<zero|micro>
<a.name>();
)js"},
      {"scene", 1, "timers-interrupt", R"js(
setTimeout(() => {
  <say>
}, 100);
console.log('<a.doing>');
const end = Date.now() + 200;
while (Date.now() < end) {}
console.log('<a.done>');
)js"},
      {"scene", 2, "", R"js(
function <a.name>() {
  <zero|micro>
  console.log('<a.done>');
}
function <goal.name>() {
  console.log('<goal.doing>');
  <a.name>();
  <?nested>
  <say>
}
---
<goal.name>();
)js"},
      {"scene", 2, "zero-delay-runs-now", R"js(
function <a.name>(onDone) {
  setTimeout(onDone, 0);
}
function <b.name>(onDone) {
  onDone();
}
---
<a.name>(() => {
  console.log('<a.done>');
  <?nested>
});
<b.name>(() => {
  <?nested>
  console.log('<b.done>');
});
)js"},
      {"scene", 2, "timers-interrupt", R"js(
function <a.name>() {
  console.log('<a.doing>');
  <busy>
  console.log('<a.done>');
}
---
setTimeout(() => {
  <body>
}, 100);
<a.name>();
)js"},
      {"scene", 2, "executor-is-deferred", R"js(
function <a.name>() {
  return new Promise((resolve) => {
    resolve();
    console.log('<a.doing>');
    <?nested>
  });
}
---
<a.name>().then(() => {
  console.log('<a.done>');
});
)js"},
      {"scene", 2, "var-per-iteration", R"js(
const <list.items> = <list.two>;
const jobs = [];
---
for (var <list.item> of <list.items>) {
  jobs.push(() => {
    console.log(<list.done>);
  });
}
<say|zero>
jobs.forEach((job) => job());
)js"},
      {"scene", 2, "async-call-is-deferred await-blocks", R"js(
async function <a.name>() {
  console.log('<a.doing>');
  <pause>
  console.log('<a.done>');
}
function <goal.name>() {
  <a.name>();
  <body>
}
---
<goal.name>();
)js"},
      {"scene", 3, "", R"js(
function <a.name>() {
  <zero|micro>
  throw new Error('<mishap.text>');
}
---
try {
  <a.name>();
} catch (error) {
  console.log(error.message);
  <?nested>
} finally {
  <say>
}
)js"},
      // The second one is called, and not handed over.
      {"scene", 3, "zero-delay-runs-now", R"js(
function <a.name>() {
  console.log('<a.done>');
  <?nested>
}
function <b.name>() {
  console.log('<b.done>');
}
---
setTimeout(<a.name>, 0);
setTimeout(<b.name>(), <0|100>);
)js"},
      {"scene", 3, "", R"js(
function <list.nameAll>([<list.item>, ...rest]) {
  if (rest.length > 0) <list.nameAll>(rest);
  console.log(<list.done>);
}
---
<zero|micro>
<list.nameAll>(<list.three>);
)js"},
      {"scene", 3, "executor-is-deferred", R"js(
const <list.items> = <list.two>;
function <list.name>(<list.item>) {
  return new Promise((resolve) => {
    console.log(<list.doing>);
    resolve();
  });
}
---
Promise.all(<list.items>.map(<list.name>)).then(() => {
  console.log('<list.allDone>');
});
)js"},
      {"scene", 3, "", R"js(
function <a.name>() {
  <zero|micro>
  return '<a.done>';
}
function <goal.name>(report) {
  report(<a.name>());
  <say>
}
---
<goal.name>((message) => {
  console.log(message);
});
)js"},
      // The same callback is called at once or later.
      {"scene", 4, "zero-delay-runs-now", R"js(
const cache = new Set([<list.second>]);
function <list.name>(<list.item>, onDone) {
  if (cache.has(<list.item>)) return onDone();
  setTimeout(onDone, 0);
}
---
for (const <list.item> of <list.three>) {
  <list.name>(<list.item>, () => {
    console.log(<list.done>);
  });
}
)js"},
      {"scene", 4, "", R"js(
function* <goal.name>() {
  console.log('<a.doing>');
  <later a>
  yield;
  <body>
}
---
const steps = <goal.name>();
<say>
steps.next();
setTimeout(() => steps.next(), 0);
)js"},
      {"scene", 4, "async-call-is-deferred await-blocks", R"js(
async function <a.name>() {
  console.log('<a.done>');
  <?nested>
}
async function <goal.name>() {
  console.log('<goal.doing>');
  await <a.name>();
  <say>
}
---
<micro>
<goal.name>();
)js"},
      {"scene", 4, "zero-delay-runs-now", R"js(
function <list.nameAll>([<list.item>, ...rest]) {
  setTimeout(() => {
    console.log(<list.done>);
  }, 0);
  if (rest.length > 0) <list.nameAll>(rest);
  console.log(<list.doing>);
}
---
<list.nameAll>(<list.two>);
)js"},
      {"scene", 5, "", R"js(
function <a.name>() {
  try {
    console.log('<a.doing>');
    return '<a.done>';
  } finally {
    <zero|micro>
    <say>
  }
}
---
<micro>
console.log(<a.name>());
)js"},
      {"scene", 5, "executor-is-deferred async-call-is-deferred", R"js(
function <a.name>() {
  console.log('<a.doing>');
  throw new Error('<mishap.text>');
}
async function <goal.name>() {
  await new Promise(() => <a.name>());
}
---
<goal.name>().catch((error) => {
  console.log(error.message);
});
<micro>
)js"},
      {"scene", 5, "zero-delay-runs-now", R"js(
function logged(label, task) {
  return () => {
    console.log(`start ${label}`);
    task();
    console.log(`stop ${label}`);
  };
}
---
const <a.name> = logged('<a.doing>', () => {
  <zero|micro>
});
setTimeout(<a.name>, 0);
<zero>
)js"},
  };
  return kRules;
}

}  // namespace loopscope::tutor::puzzles
