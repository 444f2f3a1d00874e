// Programs whose threads share memory.
#pragma once

#include <string_view>

#include "base/text.h"
#include "program/program.h"

namespace loopscope {

// Each runs `body`, from line 2 of w.js, with the cells `a` and an `id` of 0 or 1. The page then prints a[0].
inline Program twoWorkers(std::string_view body) {
  return {.code = R"js(const a = new Int32Array(new SharedArrayBuffer(12));
                       let done = 0;
                       for (const id of [0, 1]) {
                         const worker = new Worker('w.js');
                         worker.onmessage = () => { if (++done === 2) console.log(a[0]); };
                         worker.postMessage({ a, id });
                       })js",
          .files = {{"w.js", text::concat("onmessage = ({ data: { a, id } }) => {\n", body,
                                          "\npostMessage(0); };")}}};
}

}  // namespace loopscope
