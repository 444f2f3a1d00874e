// The symbols that every topic uses.
#include "tutor/puzzles/grammar/grammar.h"

namespace loopscope::tutor::puzzles {

Rules commonRules() {
  static constexpr Rule kRules[] = {
      {"chapter", 1, "", R"js(
function <goal.name>() {
  console.log('<goal.doing>');
  <scene>
}
---
<goal.name>();
)js"},
      {"say", 1, "", "console.log('<a.done>');"},
      {"say", 1, "", "console.log('<a.done>');"},
      {"say", 1, "", "console.log('<remark.text>');"},
      // Far enough apart for a busy machine.
      {"delay", 1, "", "<100|200|300|500>"},
      // Of a callback.
      {"body", 1, "", R"js(
<say>
<?nested>
)js"},
      {"body", 1, "", R"js(
<?nested>
<say>
)js"},
      {"zero", 1, "zero-delay-runs-now", R"js(
setTimeout(() => {
  <body>
}, 0);
)js"},
      {"zero", 3, "zero-delay-runs-now", "setTimeout(<task>, 0);"},
      {"timer", 3, "", "setTimeout(<task>, <delay>);"},
      {"timer", 1, "", R"js(
setTimeout(() => {
  <body>
}, <delay>);
)js"},
      {"micro", 1, "", R"js(
Promise.resolve().then(() => {
  <body>
});
)js"},
      {"micro", 2, "", R"js(
queueMicrotask(() => {
  <body>
});
)js"},
      {"micro", 3, "", "Promise.resolve().then(<task>);"},
      // The name of a function to hand over.
      {"task", 1, "", R"js(
function <a.name>() {
  <?nested>
  console.log('<a.done>');
}
---
<a.name>
)js"},
      // These say that `a` is done.
      {"later", 1, "zero-delay-runs-now", R"js(
setTimeout(() => {
  console.log('<a.done>');
}, 0);
)js"},
      {"later", 1, "", "<soon a>"},
      {"soon", 1, "", R"js(
Promise.resolve().then(() => {
  console.log('<a.done>');
});
)js"},
      {"soon", 2, "", R"js(
queueMicrotask(() => {
  console.log('<a.done>');
});
)js"},
      {"pause", 1, "", "await <!settled>;"},
      {"settled", 1, "", "null"},
      {"settled", 1, "", "Promise.resolve()"},
      {"pause", 3, "", "await <wait>(<0|100|200>);"},
      {"wait", 1, "", R"js(
function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
---
wait
)js"},
      {"busy", 1, "", R"js(
function busyWait(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
---
busyWait(200);
)js"},
  };
  return kRules;
}

}  // namespace loopscope::tutor::puzzles
