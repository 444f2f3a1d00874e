// Delays, intervals, clearing, and what a timer has to wait for.
#include "tutor/puzzles/grammar/grammar.h"

namespace loopscope::tutor::puzzles {

Rules timerRules() {
  static constexpr Rule kRules[] = {
      {"aside", 1, "", "<zero|timer|timer>"},
      {"aside", 3, "", "<zero|timer|micro>"},
      {"nested", 1, "", "<zero|timer|micro>"},
      {"scene", 1, "", R"js(
<zero>
<timer|say>
)js"},
      {"scene", 1, "timers-ignore-delay", R"js(
setTimeout(() => {
  <body>
}, <300|500|1000>);
<say|timer|zero>
setTimeout(() => {
  <body>
}, <0|100|200>);
)js"},
      {"scene", 1, "var-per-iteration", R"js(
for (var i = 1; i <= <2|3>; i++) {
  setTimeout(() => {
    console.log('<tally.one>', i);
  }, <0|100>);
}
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
      {"scene", 1, "microtasks-wait-for-all-tasks", R"js(
setTimeout(() => {
  <soon a>
  console.log('<a.doing>');
}, 0);
<zero>
)js"},
      {"scene", 1, "timers-ignore-delay", R"js(
function <a.name>() {
  console.log('<a.done>');
}
---
setTimeout(<a.name>, <200|300|500>);
setTimeout(() => {
  <body>
}, <0|100>);
)js"},
      {"scene", 2, "timers-ignore-delay", R"js(
function <list.name>(<list.item>, ms) {
  setTimeout(() => {
    console.log(<list.done>);
  }, ms);
}
---
<list.name>(<list.first>, <200|400>);
<list.name>(<list.second>, <0|100|500>);
<list.name>(<list.third>, <0|100|300>);
)js"},
      {"scene", 2, "zero-delay-runs-now", R"js(
let <tally.many> = <2|4|7>;
---
setTimeout(() => {
  <tally.many> += <1|3|5>;
  <body>
}, 0);
console.log(`${<tally.many>} <tally.many> now`);
setTimeout(() => {
  console.log(`${<tally.many>} <tally.many> in all`);
}, <0|100>);
)js"},
      {"scene", 2, "", R"js(
setTimeout(() => {
  console.log('<a.doing>');
  setTimeout(() => {
    console.log('<a.done>');
  }, <0|200|300>);
}, <0|100>);
<timer>
)js"},
      {"scene", 2, "var-per-iteration", R"js(
const <list.items> = <list.two>;
---
for (var <list.item> of <list.items>) {
  console.log(<list.doing>);
  setTimeout(() => {
    console.log(<list.done>);
  }, <0|100|200>);
}
)js"},
      {"scene", 2, "timers-ignore-delay", R"js(
const warning = setTimeout(() => {
  console.log('<mishap.text>');
}, <200|400>);
setTimeout(() => {
  clearTimeout(warning);
  <body>
}, <100|300|300>);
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
      {"scene", 3, "", R"js(
const <list.items> = <list.two>;
---
const ticker = setInterval(() => {
  const <list.item> = <list.items>.<shift>();
  console.log(<list.done>);
  if (<list.items>.length === 0) clearInterval(ticker);
}, 200);
setTimeout(() => {
  <body>
}, <100|300|300>);
)js"},
      {"scene", 3, "microtasks-wait-for-all-tasks", R"js(
function <a.name>() {
  <soon a>
  console.log('<a.doing>');
}
function <b.name>() {
  console.log('<b.done>');
  <?nested>
}
---
setTimeout(<a.name>, <0|100>);
setTimeout(<b.name>, <0|100>);
)js"},
      // A debounce.
      {"scene", 3, "", R"js(
let pending;
function <list.verb>Soon(<list.item>) {
  clearTimeout(pending);
  pending = setTimeout(() => {
    console.log(<list.done>);
  }, 200);
}
---
<list.verb>Soon(<list.first>);
setTimeout(<list.verb>Soon, <100|300>, <list.second>);
<timer>
)js"},
      {"scene", 3, "timers-ignore-delay", R"js(
function <a.name>(onDone) {
  console.log('<a.doing>');
  setTimeout(onDone, <200|300|400>);
}
---
<a.name>(() => {
  console.log('<a.done>');
  <zero|timer|micro>
});
setTimeout(() => {
  <body>
}, <0|100>);
)js"},
      {"scene", 3, "var-per-iteration timers-ignore-delay", R"js(
const delays = [<200|400>, <0|100>];
---
for (var i = 0; i < delays.length; i++) {
  const ms = delays[i];
  setTimeout(() => {
    console.log(`<tally.one> ${i} took ${ms} ms`);
  }, ms);
}
)js"},
      {"scene", 4, "", R"js(
function <list.nameAll>([<list.item>, ...rest]) {
  console.log(<list.done>);
  if (rest.length === 0) return;
  setTimeout(() => <list.nameAll>(rest), <0|0|200>);
}
---
<zero>
<list.nameAll>(<list.three>);
<zero|timer>
)js"},
      {"scene", 4, "timers-interrupt", R"js(
function <a.name>() {
  setTimeout(() => {
    <body>
  }, 100);
  <busy>
  console.log('<a.done>');
}
---
setTimeout(<a.name>, <0|100>);
)js"},
      // A retry.
      {"scene", 4, "", R"js(
function <a.name>(triesLeft) {
  if (triesLeft === 0) {
    console.log('<a.undone>');
    return;
  }
  console.log(`<mishap.text>, ${triesLeft} to go`);
  setTimeout(<a.name>, 200, triesLeft - 1);
}
---
setTimeout(() => {
  <body>
}, <100|300>);
<a.name>(2);
)js"},
      {"scene", 4, "microtasks-wait-for-all-tasks", R"js(
const <list.items> = <list.two>;
---
for (const <list.item> of <list.items>) {
  setTimeout(() => {
    queueMicrotask(() => {
      console.log(<list.done>);
    });
    console.log(<list.doing>);
  }, <0|100>);
}
)js"},
      // A throttle.
      {"scene", 5, "", R"js(
let isResting = false;
function <list.name>(<list.item>) {
  if (isResting) return console.log(`${<list.item>} skipped`);
  isResting = true;
  setTimeout(() => (isResting = false), <200|400>);
  console.log(<list.done>);
}
---
setTimeout(<list.name>, <300|500>, <list.first>);
setTimeout(<list.name>, 100, <list.second>);
<list.name>(<list.third>);
)js"},
      {"scene", 5, "", R"js(
let <tally.many> = <2|4|7>;
---
const counter = setInterval(() => {
  <tally.many> += <1|2|5>;
}, 200);
setTimeout(() => {
  setTimeout(() => {
    clearInterval(counter);
    console.log(`${<tally.many>} <tally.many>`);
  }, <0|200|400>);
  <say>
}, <100|300>);
)js"},
      {"scene", 5, "timers-ignore-delay", R"js(
function <goal.name>(onDone) {
  const deadline = setTimeout(onDone, 300, '<mishap.text>');
  setTimeout(() => {
    clearTimeout(deadline);
    onDone('<goal.done>');
  }, <100|200|400|500>);
}
---
<goal.name>((result) => {
  <zero|micro>
  console.log(result);
});
)js"},
      {"shift", 1, "", "shift"},
      {"shift", 1, "", "pop"},
  };
  return kRules;
}

}  // namespace loopscope::tutor::puzzles
