// Where an async function starts, pauses and goes on.
#include "tutor/puzzles/grammar/grammar.h"

namespace loopscope::tutor::puzzles {

Rules awaitRules() {
  static constexpr Rule kRules[] = {
      {"aside", 1, "", "<zero|micro>"},
      {"nested", 1, "", "<micro|zero>"},
      // A call of an async function.
      {"step", 1, "", R"js(
async function <a.name>() {
  console.log('<a.done>');
  <?nested>
}
---
<a.name>()
)js"},
      {"step", 2, "", R"js(
async function <a.name>() {
  console.log('<a.doing>');
  <pause>
  console.log('<a.done>');
}
---
<a.name>()
)js"},
      // The name of one that takes an item of the list `a`.
      {"worker", 1, "", R"js(
async function <a.name>(<a.item>) {
  <pause>
  console.log(<a.done>);
}
---
<a.name>
)js"},
      {"worker", 4, "", R"js(
async function <a.name>(<a.item>) {
  console.log(<a.doing>);
  <pause>
  console.log(<a.done>);
}
---
<a.name>
)js"},
      {"scene", 1, "async-call-is-deferred await-blocks", R"js(
async function <a.name>() {
  console.log('<a.doing>');
  <pause>
  console.log('<a.done>');
}
---
<a.name>();
)js"},
      {"scene", 1, "foreach-awaits await-blocks", R"js(
const <list.items> = <list.two>;
---
<list.items>.forEach(async (<list.item>) => {
  <pause>
  console.log(<list.done>);
});
)js"},
      {"scene", 1, "promises-are-tasks await-blocks", R"js(
async function <a.name>() {
  <pause>
  console.log('<a.done>');
}
---
<zero>
<a.name>();
)js"},
      {"scene", 1, "async-call-is-deferred", R"js(
async function <a.name>() {
  console.log('<a.doing>');
  return '<a.done>';
}
---
<a.name>().then((message) => {
  console.log(message);
});
)js"},
      {"scene", 1, "async-call-is-deferred await-blocks", R"js(
(async () => {
  <say>
  <pause>
  <body>
})();
)js"},
      {"scene", 2, "async-call-is-deferred await-blocks", R"js(
async function <goal.name>() {
  console.log('<goal.doing>');
  await <step>;
  <body>
}
---
<goal.name>();
)js"},
      {"scene", 2, "await-blocks", R"js(
async function <a.name>() {
  <pause>
  console.log('<a.doing>');
  <pause>
  console.log('<a.done>');
}
---
<a.name>();
<step>;
)js"},
      {"scene", 2, "foreach-awaits", R"js(
const <list.items> = <list.two>;
function <list.nameAll>() {
  <list.items>.forEach(async (<list.item>) => {
    <pause>
    console.log(<list.done>);
  });
  console.log('<list.allDone>');
}
---
<list.nameAll>();
)js"},
      {"scene", 2, "await-blocks async-call-is-deferred", R"js(
async function <list.name>(<list.item>) {
  console.log(<list.doing>);
  <pause>
  console.log(<list.done>);
}
---
<list.name>(<list.first>);
<list.name>(<list.second>);
)js"},
      {"scene", 2, "await-blocks", R"js(
async function <a.name>() {
  console.log('<a.doing>');
  await <wait>(<0|100|200>);
  console.log('<a.done>');
}
---
<a.name>();
<zero|timer|micro>
)js"},
      // One call is not awaited.
      {"scene", 3, "await-blocks", R"js(
async function <goal.name>() {
  <step>;
  await <step>;
  console.log('<goal.done>');
}
---
<goal.name>();
)js"},
      {"scene", 3, "await-blocks", R"js(
const <list.items> = <list.two>;
async function <list.nameAll>() {
  for (const <list.item> of <list.items>) {
    await <worker list>(<list.item>);
  }
  <body>
}
---
<list.nameAll>();
<micro|zero>
)js"},
      {"scene", 3, "foreach-awaits", R"js(
const <list.items> = <list.two>;
async function <goal.name>() {
  <list.items>.forEach(async (<list.item>) => {
    await <worker list>(<list.item>);
  });
  await <step>;
  console.log('<goal.done>');
}
---
<goal.name>();
)js"},
      {"scene", 3, "await-blocks async-call-is-deferred", R"js(
async function <a.name>() {
  console.log('<a.doing>');
  throw new Error('<mishap.text>');
}
async function <goal.name>() {
  try {
    await <a.name>();
  } catch (error) {
    console.log(error.message);
  }
  <body>
}
---
<goal.name>();
)js"},
      {"scene", 3, "chain-runs-at-once", R"js(
Promise.resolve()
  .then(() => {
    <say>
  })
  .then(() => {
    <body>
  });
<step>.then(() => {
  <body>
});
)js"},
      {"scene", 4, "await-blocks", R"js(
const <list.items> = <list.two>;
async function <goal.name>() {
  await Promise.all(<list.items>.map(<worker list>));
  console.log('<goal.done>');
  <?nested>
}
---
<goal.name>();
)js"},
      // Both start before either is awaited.
      {"scene", 4, "timers-ignore-delay await-blocks", R"js(
async function <list.name>(<list.item>, ms) {
  await <wait>(ms);
  console.log(<list.done>);
}
async function <goal.name>() {
  const pending = <list.name>(<list.first>, <200|300>);
  await <list.name>(<list.second>, <100|100|400>);
  <say>
  await pending;
  console.log('<goal.done>');
}
---
<goal.name>();
)js"},
      // Without `await`, the `finally` does not wait.
      {"scene", 4, "await-blocks", R"js(
async function <a.name>() {
  <pause>
  throw new Error('<mishap.text>');
}
async function <goal.name>() {
  try {
    return <awaitedCall a>;
  } finally {
    <body>
  }
}
---
<goal.name>().catch((error) => {
  console.log(error.message);
});
)js"},
      {"scene", 4, "foreach-awaits", R"js(
let <tally.many> = <2|4|7>;
async function <list.nameAll>(<list.items>) {
  <list.items>.forEach(async (<list.item>) => {
    await <worker list>(<list.item>);
    <tally.many> += 1;
  });
  return <tally.many>;
}
---
<list.nameAll>(<list.two>).then((count) => {
  console.log(`${count} <tally.many>`);
});
)js"},
      {"scene", 4, "microtasks-wait-for-all-tasks", R"js(
setTimeout(async () => {
  await <step>;
  <body>
}, 0);
<zero>
)js"},
      // A lost update.
      {"scene", 5, "await-blocks", R"js(
let <tally.many> = <2|4|7>;
async function <tally.add>() {
  const before = <tally.many>;
  <pause>
  <tally.many> = before + 1;
}
async function <goal.name>() {
  await Promise.all([<tally.add>(), <tally.add>()]);
  console.log(`${<tally.many>} <tally.many>`);
}
---
<goal.name>();
)js"},
      {"scene", 5, "await-blocks", R"js(
async function* <list.nameAll>() {
  for (const <list.item> of <list.two>) {
    console.log(<list.doing>);
    yield <list.item>;
  }
}
async function <goal.name>() {
  for await (const <list.item> of <list.nameAll>()) {
    console.log(<list.done>);
  }
}
---
<goal.name>();
)js"},
      {"scene", 5, "timers-ignore-delay await-blocks", R"js(
async function <a.name>() {
  await <wait>(<200|300>);
  console.log('<a.done>');
}
async function <goal.name>() {
  await Promise.race([<a.name>(), wait(100)]);
  <body>
}
---
<goal.name>();
)js"},
      // Returning a promise costs two more turns than awaiting it.
      {"scene", 5, "async-call-is-deferred", R"js(
async function <a.name>() {
  console.log('<a.doing>');
  return Promise.resolve('<a.done>');
}
async function <b.name>() {
  return await Promise.resolve('<b.done>');
}
---
<a.name>().then((message) => console.log(message));
<b.name>().then((message) => console.log(message));
)js"},
      {"awaitedCall", 1, "", "<a.name>()"},
      {"awaitedCall", 1, "", "await <a.name>()"},
  };
  return kRules;
}

}  // namespace loopscope::tutor::puzzles
