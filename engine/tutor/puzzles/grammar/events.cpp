// Dispatch is a plain call: listeners, their order, and what they put off.
#include "tutor/puzzles/grammar/grammar.h"

namespace loopscope::tutor::puzzles {

Rules eventRules() {
  static constexpr Rule kRules[] = {
      {"aside", 1, "", "<zero|micro>"},
      {"nested", 1, "", "<micro|zero>"},
      // These take the source or the page as `a`.
      {"target", 1, "", R"js(
const <a.name> = new EventTarget();
---
<a.name>
)js"},
      {"button", 1, "", R"js(
const <a.button> = document.createElement('button');
---
<a.button>
)js"},
      {"tree", 1, "", R"js(
const <a.inner> = document.createElement('div');
const <a.button> = document.createElement('button');
<a.inner>.append(<a.button>);
---
)js"},
      {"deepTree", 1, "", R"js(
const <a.outer> = document.createElement('section');
const <a.inner> = document.createElement('div');
const <a.button> = document.createElement('button');
<a.outer>.append(<a.inner>);
<a.inner>.append(<a.button>);
---
)js"},
      {"logClick", 1, "", R"js(
function logClick(element, message, options) {
  const log = () => console.log(message);
  element.addEventListener('click', log, options);
}
---
logClick
)js"},
      // The end of a call of logClick.
      {"phase", 1, "", "'<a.done>'"},
      {"phase", 1, "", "'<a.done>', { capture: true }"},
      {"handler", 1, "", R"js(
const <a.name> = () => console.log('<a.done>');
---
<a.name>
)js"},
      {"fire", 1, "", "<a.name>.dispatchEvent(new Event('<a.event>'));"},
      {"listen", 1, "", R"js(
<target a>.addEventListener('<a.event>', () => {
  <body>
});
)js"},
      {"scene", 1, "", R"js(
<target source>.addEventListener('<source.event>', () => {
  <zero>
  <say>
});
<fire source>
)js"},
      {"scene", 1, "", R"js(
<listen source>
<zero>
<fire source>
)js"},
      {"scene", 1, "promises-are-tasks", R"js(
<button page>.addEventListener('click', () => {
  <body>
});
<zero>
queueMicrotask(() => <page.button>.click());
)js"},
      {"scene", 1, "", R"js(
<button page>.addEventListener('click', () => {
  <say>
  <zero>
});
<page.button>.click();
)js"},
      {"scene", 1, "promises-are-tasks", R"js(
<target source>.addEventListener('<source.event>', () => {
  <micro>
});
<zero>
<fire source>
)js"},
      {"scene", 1, "", R"js(
<target source>.addEventListener('<source.event>', <handler>);
<zero|micro|say>
<fire source>
)js"},
      {"scene", 1, "", R"js(
<zero>
<button page>.addEventListener('click', <handler>);
<page.button>.addEventListener('click', <handler>);
<page.button>.click();
)js"},
      {"scene", 1, "zero-delay-runs-now", R"js(
setTimeout(() => <button page>.click(), 0);
<page.button>.addEventListener('click', <handler>);
<micro|say>
)js"},
      {"scene", 1, "executor-is-deferred", R"js(
new Promise((resolve) => {
  <target source>.addEventListener('<source.event>', resolve);
  console.log('<a.doing>');
}).then(() => console.log('<a.done>'));
<fire source>
)js"},
      {"scene", 1, "zero-delay-runs-now", R"js(
<button page>.addEventListener('click', () => {
  <body>
});
setTimeout(() => <page.button>.click(), 0);
<micro|say>
)js"},
      {"scene", 2, "", R"js(
<target source>.addEventListener('<source.event>', () => {
  <micro|zero>
  <say>
});
<listen source>
<fire source>
)js"},
      {"scene", 2, "await-blocks async-call-is-deferred", R"js(
<button page>.addEventListener('click', async () => {
  console.log('<a.doing>');
  <pause>
  console.log('<a.done>');
});
<page.button>.addEventListener('click', () => {
  <body>
});
<page.button>.click();
)js"},
      // The second listener comes in time, since the event is put off.
      {"scene", 2, "zero-delay-runs-now", R"js(
<listen source>
setTimeout(() => {
  <fire source>
  <say>
}, 0);
<listen source>
)js"},
      {"scene", 2, "var-per-iteration", R"js(
for (var i = 1; i <= 2; i++) {
  <target source>.addEventListener('<source.event>', () => {
    console.log('<tally.one>', i);
  });
}
<zero|micro|say>
<fire source>
)js"},
      {"scene", 2, "executor-is-deferred", R"js(
const <a.state> = new Promise((resolve) => {
  console.log('<a.doing>');
  <target source>.addEventListener('<source.event>', resolve);
});
<a.state>.then(() => {
  console.log('<a.done>');
});
<listen source>
<fire source>
)js"},
      {"scene", 3, "", R"js(
<tree page>
<page.inner>.addEventListener('click', () => {
  <body>
});
<page.button>.addEventListener('click', () => {
  <micro|zero>
  <say>
});
<page.button>.click();
)js"},
      // One dispatch inside another.
      {"scene", 3, "", R"js(
<target source>.addEventListener('<source.event>', () => {
  console.log('<a.doing>');
  <source.name>.dispatchEvent(new Event('<source.other>'));
  console.log('<a.done>');
});
<source.name>.addEventListener('<source.other>', () => {
  <micro|zero>
  <say>
});
<fire source>
)js"},
      {"scene", 3, "zero-delay-runs-now", R"js(
function announce(detail) {
  const event = new CustomEvent('<source.event>', { detail });
  <target source>.dispatchEvent(event);
}
function <source.handler>({ detail: <list.item> }) {
  console.log(<list.done>);
  <?nested>
}
---
<source.name>.addEventListener('<source.event>', <source.handler>, { once: true });
setTimeout(announce, 0, <list.first>);
announce(<list.second>);
)js"},
      {"scene", 3, "microtasks-wait-for-all-tasks", R"js(
<button page>.addEventListener('click', () => {
  <soon a>
  console.log('<a.doing>');
});
setTimeout(() => {
  <page.button>.click();
  <say>
}, 0);
<zero>
)js"},
      // The listener is gone by the time of the second event.
      {"scene", 3, "promises-are-tasks", R"js(
function <a.name>() {
  console.log('<a.done>');
  <?nested>
}
---
<target source>.addEventListener('<source.event>', <a.name>);
setTimeout(() => {
  <fire source>
  <say>
}, 0);
queueMicrotask(() => {
  <source.name>.removeEventListener('<source.event>', <a.name>);
  <say>
});
<fire source>
)js"},
      {"scene", 4, "", R"js(
function <a.name>() {
  console.log('<a.done>');
  <?nested>
}
---
<tree page>
<page.button>.addEventListener('click', () => {
  <micro|zero>
  <say>
});
<page.inner>.addEventListener('click', () => {
  <body>
});
<page.inner>.addEventListener('click', <a.name>, true);
<page.button>.click();
)js"},
      {"scene", 4, "", R"js(
<tree page>
<page.button>.addEventListener('click', (event) => {
  event.stopPropagation();
  <micro|zero>
});
<logClick>(<page.inner>, <phase>);
logClick(<page.button>, '<a.done>');
<page.button>.click();
)js"},
      // After an await it is too late to stop an event.
      {"scene", 4, "await-blocks", R"js(
<tree page>
<page.inner>.addEventListener('click', () => {
  <body>
});
<page.button>.addEventListener('click', async (event) => {
  console.log('<a.doing>');
  <pause>
  event.stopPropagation();
  console.log('<a.done>');
});
<page.button>.click();
)js"},
      // An event of one's own does not bubble, but is captured.
      {"scene", 4, "", R"js(
function <a.name>() {
  <micro|zero>
  console.log('<a.done>');
}
---
<tree page>
<page.inner>.addEventListener('change', () => {
  <say>
});
<page.inner>.addEventListener('change', <a.name>, true);
<page.button>.addEventListener('change', () => {
  <body>
});
<page.button>.dispatchEvent(new Event('change'));
)js"},
      {"scene", 4, "", R"js(
<deepTree page>
<logClick>(<page.inner>, <phase>);
logClick(<page.outer>, <phase>);
logClick(<page.button>, '<a.done>');
<zero|micro>
<page.button>.click();
)js"},
      {"scene", 5, "", R"js(
<deepTree page>
<logClick>(<page.outer>, '<a.done>');
logClick(<page.inner>, <phase>);
logClick(<page.outer>, '<b.done>', { capture: true });
<page.button>.addEventListener('click', () => {
  <micro|zero>
});
<page.button>.click();
)js"},
      {"scene", 5, "await-blocks async-call-is-deferred", R"js(
<tree page>
<page.inner>.addEventListener('click', async () => {
  console.log('<a.doing>');
  <pause>
  console.log('<a.done>');
});
<logClick>(<page.inner>, <phase>);
logClick(<page.button>, <phase>);
<page.button>.click();
)js"},
      // The second click finds one listener gone.
      {"scene", 5, "zero-delay-runs-now", R"js(
<tree page>
<logClick>(<page.inner>, '<a.done>', { once: true });
logClick(<page.button>, '<b.done>', { once: true });
setTimeout(() => {
  logClick(<page.inner>, <phase>);
  <say>
  <page.button>.click();
}, 0);
<page.inner>.click();
)js"},
      {"scene", 5, "promises-are-tasks", R"js(
new MutationObserver(() => {
  <say>
}).observe(<button page>, { attributes: true });
<page.button>.addEventListener('click', () => {
  <zero>
  <page.button>.disabled = true;
  <micro>
});
<page.button>.click();
)js"},
      {"scene", 5, "await-blocks", R"js(
<target source>.addEventListener('<source.event>', async (event) => {
  <pause>
  event.preventDefault();
  console.log('<mishap.text>');
});
const request = new Event('<source.event>', { cancelable: true });
<source.name>.dispatchEvent(request);
if (!request.defaultPrevented) <say>
)js"},
      // A listener that is added during a dispatch hears it only if it is further along the path.
      {"scene", 5, "", R"js(
<tree page>
<page.button>.addEventListener('click', () => {
  <page.button>.addEventListener('click', () => {
    <say>
  });
  <page.inner>.addEventListener('click', () => {
    <body>
  });
  <micro|zero>
});
<page.button>.click();
)js"},
  };
  return kRules;
}

}  // namespace loopscope::tutor::puzzles
