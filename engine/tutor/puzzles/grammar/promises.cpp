// Executors, chains, rejections and the combinators.
#include "tutor/puzzles/grammar/grammar.h"

namespace loopscope::tutor::puzzles {

Rules promiseRules() {
  static constexpr Rule kRules[] = {
      {"aside", 1, "", "<zero|micro>"},
      {"nested", 1, "", "<micro|micro|zero>"},
      {"chain", 1, "", R"js(
Promise.resolve()
  .then(() => {
    <body>
  })
  .then(() => {
    <body>
  });
)js"},
      {"scene", 1, "promises-are-tasks", R"js(
<zero>
<micro>
)js"},
      {"scene", 1, "executor-is-deferred", R"js(
const <a.state> = new Promise((resolve) => {
  console.log('<a.doing>');
  resolve();
});
<a.state>.then(() => {
  console.log('<a.done>');
});
)js"},
      {"scene", 1, "chain-runs-at-once", R"js(
<chain>
<micro>
)js"},
      {"scene", 1, "promises-are-tasks", R"js(
<zero>
Promise.reject(new Error('<mishap.text>')).catch((error) => {
  console.log(error.message);
});
)js"},
      {"scene", 1, "microtasks-wait-for-all-tasks", R"js(
setTimeout(() => {
  <soon a>
  console.log('<a.doing>');
}, 0);
<zero>
)js"},
      {"scene", 1, "executor-is-deferred", R"js(
new Promise((resolve) => {
  resolve('<a.done>');
  <say>
}).then((message) => {
  console.log(message);
});
)js"},
      {"scene", 2, "chain-runs-at-once", R"js(
<chain>
<chain>
)js"},
      {"scene", 2, "chain-runs-at-once", R"js(
const <a.state> = Promise.resolve();
<a.state>
  .then(() => {
    console.log('<a.done>');
  })
  .then(() => {
    <body>
  });
<a.state>.then(() => {
  <body>
});
)js"},
      {"scene", 2, "executor-is-deferred", R"js(
function <a.name>() {
  return new Promise((resolve) => {
    console.log('<a.doing>');
    setTimeout(resolve, <0|0|100>);
  });
}
---
<a.name>().then(() => {
  console.log('<a.done>');
  <?nested>
});
<zero|micro>
)js"},
      {"scene", 2, "chain-runs-at-once", R"js(
Promise.reject(new Error('<mishap.text>'))
  .catch((error) => {
    console.log(error.message);
  })
  .finally(() => {
    <body>
  });
<micro>
)js"},
      {"scene", 2, "promises-are-tasks", R"js(
<zero>
Promise.resolve().then(() => {
  <soon a>
  console.log('<a.doing>');
});
<micro|say>
)js"},
      {"scene", 3, "microtasks-wait-for-all-tasks", R"js(
const <a.state> = new Promise((resolve) => {
  setTimeout(() => {
    resolve();
    <say>
  }, 0);
});
<zero>
<a.state>.then(() => {
  console.log('<a.done>');
  <?nested>
});
)js"},
      {"scene", 3, "chain-runs-at-once", R"js(
const <list.items> = <list.two>;
---
for (const <list.item> of <list.items>) {
  Promise.resolve()
    .then(() => {
      console.log(<list.doing>);
    })
    .then(() => {
      console.log(<list.done>);
    });
}
)js"},
      // The rejection passes a `then`, which takes a turn.
      {"scene", 3, "", R"js(
function <a.name>() {
  console.log('<a.doing>');
  return Promise.reject(new Error('<mishap.text>'));
}
---
<a.name>()
  .then(() => {
    console.log('<a.done>');
  })
  .catch((error) => {
    console.log(error.message);
  });
<micro|chain>
)js"},
      {"scene", 3, "timers-ignore-delay", R"js(
function <list.name>(<list.item>, ms) {
  return <wait>(ms).then(() => {
    console.log(<list.done>);
  });
}
---
Promise.<combinator>([
  <list.name>(<list.first>, <200|300>),
  <list.name>(<list.second>, <0|100>),
]).then(() => {
  <body>
});
)js"},
      {"scene", 3, "chain-runs-at-once", R"js(
function <a.name>() {
  console.log('<a.done>');
  <?nested>
}
function <b.name>() {
  console.log('<b.done>');
}
---
Promise.resolve().then(<a.name>).then(<b.name>);
<micro>
)js"},
      // The inner promise is not returned, so the chain does not wait for it.
      {"scene", 4, "", R"js(
function <a.name>() {
  console.log('<a.doing>');
  <wait>(<0|100>).then(() => {
    console.log('<a.done>');
  });
}
---
Promise.resolve()
  .then(<a.name>)
  .then(() => {
    <body>
  });
)js"},
      {"scene", 4, "", R"js(
function <a.name>() {
  console.log('<a.doing>');
  return <wait>(<0|100>);
}
---
Promise.resolve()
  .then(<a.name>)
  .then(() => {
    console.log('<a.done>');
  });
<zero>
)js"},
      // Only the first call settles it.
      {"scene", 4, "executor-is-deferred", R"js(
const <a.state> = new Promise((resolve, reject) => {
  setTimeout(resolve, <0|200>, '<a.done>');
  setTimeout(reject, 100, new Error('<mishap.text>'));
  console.log('<a.doing>');
});
<a.state>
  .catch((error) => error.message)
  .then((result) => {
    console.log(result);
  });
)js"},
      {"scene", 4, "chain-runs-at-once", R"js(
Promise.resolve()
  .then(() => {
    console.log('<a.doing>');
    throw new Error('<mishap.text>');
  })
  .catch((error) => {
    console.log(error.message);
  })
  .then(() => {
    <body>
  });
<chain>
)js"},
      {"scene", 4, "", R"js(
const <list.items> = <list.two>;
function <list.name>(<list.item>) {
  return Promise.resolve().then(() => {
    console.log(<list.done>);
  });
}
---
Promise.all(<list.items>.map(<list.name>)).then(() => {
  console.log('<list.allDone>');
});
<chain>
)js"},
      // Returning a promise costs two more turns.
      {"scene", 5, "chain-runs-at-once", R"js(
function <a.name>() {
  console.log('<a.doing>');
  return Promise.resolve('<a.done>');
}
---
Promise.resolve()
  .then(<a.name>)
  .then((message) => {
    console.log(message);
  });
Promise.resolve()
  .then(() => {
    <say>
  })
  .then(() => {
    <say>
  })
  .then(() => {
    <body>
  });
)js"},
      {"scene", 5, "", R"js(
let <a.name>;
---
const <a.state> = new Promise((resolve) => {
  <a.name> = resolve;
});
<a.state>.then(() => {
  console.log('<a.done>');
});
Promise.resolve()
  .then(() => {
    <a.name>();
    console.log('<a.doing>');
  })
  .then(() => {
    <body>
  });
)js"},
      {"scene", 5, "chain-runs-at-once", R"js(
const <list.items> = <list.three>;
---
let queue = Promise.resolve();
for (const <list.item> of <list.items>) {
  queue = queue.then(() => {
    console.log(<list.done>);
  });
}
<chain>
)js"},
      {"combinator", 1, "", "all"},
      {"combinator", 1, "", "race"},
      {"combinator", 4, "", "any"},
      {"combinator", 4, "", "allSettled"},
  };
  return kRules;
}

}  // namespace loopscope::tutor::puzzles
