// Refused programs, as a reader of each language is told of them. phrases.test.mjs checks the rest unrun.
#include <array>
#include <cctype>

#include "teach/narration/narration.h"
#include "teach/support.h"

namespace loopscope::teach {
namespace {

// No API is called any of these, and hardly an English sentence does without them.
bool hasEnglishWords(std::string text) {
  constexpr std::array<std::string_view, 17> kWords{"a",     "an", "and", "are", "as",  "in",
                                                    "is",    "it", "its", "not", "of",  "on",
                                                    "which", "or", "the", "use", "with"};
  for (char& letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    letter = byte > 127 ? ' ' : static_cast<char>(std::tolower(byte));
  }
  return std::ranges::any_of(text::split(text, ' '),
                             [&](std::string_view word) { return std::ranges::count(kWords, word) > 0; });
}

void checkIsTranslated(const Program& program) {
  static const std::array<Catalogue, 2> kLanguages{Catalogue("zh-Hant"), Catalogue("fa")};
  const trace::Trace trace = hosts::simulate(program);
  const std::string english(trace.text(trace.outcome.message));
  INFO(program.code);
  CHECK(trace::exitStatus(trace.outcome) == 2);
  checkSays(describeOutcome(trace), english);
  for (const Catalogue& words : kLanguages) {
    const std::string said = describeOutcome(trace, words);
    INFO(said);
    CHECK(said.find(english) == std::string::npos);
    CHECK_FALSE(hasEnglishWords(said));
  }
}

TEST_CASE("refusals of the language and the compiler are translated") {
  for (const char* code : {"new Intl.NumberFormat()",
                           "{ using file = null; }",
                           "import data from './data.json' with { type: 'json' };",
                           "@sealed class Box { size: number }",
                           "class Box { accessor size: number = 1 }",
                           "f(<b>\n<i>\n</b>);",
                           "console.log(“hi”)",
                           "console.log（1）",
                           "let x = 2 – 1",
                           "f(…list)",
                           "let x =\u200b 1",
                           "```js\nlet x = `x`;\n```",
                           "<p>hi</p><p>",
                           "new ArrayBuffer(1, { maxByteLength: 2 })",
                           "new SharedArrayBuffer(1, { maxByteLength: 2 })",
                           "(1).toLocaleString('fa')",
                           "(1).toLocaleString('en', { notation: 'compact' })",
                           "Object.create(new Proxy({}, {}))",
                           "new RegExp('[[x]--y]', 'v')",
                           "function f() { return f.caller; } f()"})
    checkIsTranslated(programOf(code));
  checkIsTranslated(programOf(std::string(5000, '[') + std::string(5000, ']')));
}

TEST_CASE("refusals of the browser are translated") {
  for (const char* code : {"customElements.define('x-y', class {})",
                           "import 'koa'",
                           "import 'node:fs'",
                           "import 'react/nothing'",
                           "import 'https://esm.sh/vue@1'",
                           "import 'https://example.com/x.js'",
                           "$('p')",
                           "new TextDecoder('big5')",
                           "new PerformanceObserver(() => {}).observe({ type: 'paint' })",
                           "navigator.locks.request('x', { steal: true }, () => {})",
                           "new ReadableStream({ type: 'bytes' })",
                           "new ReadableStream().getReader({ mode: 'byob' })",
                           "location.assign('/next')",
                           "addEventListener('webkitTransitionEnd', () => {})",
                           "document.cloneNode()",
                           "document.createElementNS('urn:x', 'y')",
                           "new DOMParser().parseFromString('', 'text/xml')",
                           "new IntersectionObserver(() => {}, { trackVisibility: true })",
                           "getComputedStyle(document.body, '::before')",
                           "document.body.animate([], { composite: 'add' })",
                           "document.body.animate([], { pseudoElement: '::after' })",
                           "day.stepUp()"})
    checkIsTranslated(programOf(code, "<input id=day type=date>"));
}

TEST_CASE("what the layout is in doubt about is translated") {
  for (const char* html :
       {"<img id=box src=x.png>", "<svg id=box width=50%></svg>", "<p id=box style='float: left'>x</p>",
        "<link rel=stylesheet href=https://example.com/x.css><p id=box>x</p>"}) {
    for (const char* code :
         {"console.log(box.getBoundingClientRect().height)", "console.log(getComputedStyle(box).height)",
          "new ResizeObserver(() => {}).observe(box)"})
      checkIsTranslated(programOf(code, html));
  }
}

TEST_CASE("the note on a measurement of text names it in the reader's language") {
  const trace::Trace trace = run("console.log(getComputedStyle(box).height)", "<p id=box>text</p>");
  const Catalogue words("zh-Hant");
  std::string all;
  trace::Replay replay(trace);
  for (std::size_t step = 0; step < replay.stepCount(); ++step) {
    replay.seek(step);
    all += narrate(replay, words);
  }
  checkSays(all, "height 的計算值");
}

TEST_CASE("refusals of Node are translated") {
  for (const char* code :
       {"require('cluster')", "require('fs').watch('.')", "require('fs').readFileSync(0)",
        "require('fs').openSync('x', 0)", "require('fs').readdirSync('.', { recursive: true })",
        "require('fs').createReadStream('x', { fs: {} })", "require('net').connect(80, 'example.com')",
        "require('net').connect({ path: '/tmp/x' })", "new (require('http').Agent)({ maxTotalSockets: 1 })",
        "require('http').createServer().headersTimeout = 1", "require('crypto').createHash('sha3-256')",
        "new (require('crypto').Hash)('md5')",
        "require('readline').createInterface({ input: process.stdin, terminal: true })",
        "require('url').format(new URL('http://x'), {})",
        "new (require('worker_threads').Worker)(new URL('data:text/javascript,'))",
        "require('react-dom/server').renderToPipeableStream()"})
    checkIsTranslated(programOf(text::concat("// host: node\n", code)));
}

TEST_CASE("a mistake in any header comment is translated") {
  for (const char* key :
       {"host", "pool", "cores", "click", "dblclick", "hover", "move", "drag", "scroll", "wheel", "resize",
        "type", "key", "tab", "message", "request", "stdin", "network", "cost"})
    checkIsTranslated(programOf(text::concat("// ", key, ": 0 @ ? ?")));
}

TEST_CASE("a refusal reads as one sentence, with its code in order") {
  const trace::Trace trace = runInNode("require('fs').readFileSync(0)");
  checkSays(describeOutcome(trace, Catalogue("zh-Hant")), "：不支援檔案描述符 0。請改用 process.stdin。");
  const auto persian = describeOutcome(trace, Catalogue("fa"));
  checkSays(persian, ": توصیفگر فایل \u20660\u2069 پشتیبانی");
  checkSays(persian, "\u2066process.stdin\u2069 را به کار ببرید.");
}

TEST_CASE("JavaScript's own errors stay in V8's words") {
  const trace::Trace trace = hosts::simulate(programOf("if (x) {"));
  checkSays(describeOutcome(trace, Catalogue("zh-Hant")), "：Unexpected end of input");
  checkSays(describeOutcome(trace, Catalogue("fa")), "\u2066Unexpected end of input\u2069");
}

TEST_CASE("the mistakes of a lesson are translated") {
  const Catalogue words("zh-Hant");
  for (const char* lesson : {"No title", "# T\n# U", "<!-- loopscope lesson 99 -->\n# T",
                             "<!-- loopscope lesson 3 -->\n# T\n## Question: guess",
                             "<!-- loopscope lesson 3 -->\n# T\n## Question: order now",
                             "<!-- loopscope lesson 3 -->\n# T\n## Question: heap at line 2",
                             "<!-- loopscope lesson 3 -->\n# T\n## Question: choice\n- [ ] x\n- [ ] y"}) {
    const std::string english = parseLesson(lesson).error.message;
    INFO(english);
    CHECK(words.translate(english) != english);
    CHECK_FALSE(hasEnglishWords(words.translate(english)));
  }
}

}  // namespace
}  // namespace loopscope::teach
