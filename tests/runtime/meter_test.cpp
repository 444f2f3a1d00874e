// Every built-in and operator whose effort grows with its operands must pay for it in work, or a loop around
// it would run for minutes within its allowance. And ordinary things must not cost more as they pile up.

#include <doctest/doctest.h>

#include <string>
#include <string_view>
#include <utility>

#include "support/running.h"

namespace loopscope {
namespace {

// How many items the whole allowance may last for, at most, by how long the real effort takes for each.
constexpr double kCopied = 3e10;   // As memcpy does bytes.
constexpr double kMoved = 1e10;    // As memmove does values.
constexpr double kScanned = 3e9;   // In a tight loop of C.
constexpr double kHandled = 1e9;   // With a call or a look-up each.
constexpr double kWorkedOn = 1e8;  // With much more to do for each.

struct Operation {
  const char* setup;
  const char* statement;
  double mostItems;
};

// The operands have N items.
constexpr const char* kText = "const s = 'a'.repeat(N), t = s + 'b', u = s + 'c'";
constexpr const char* kAccents = "const s = 'é'.repeat(N), t = s + 'b'";
constexpr const char* kDigits = "const s = '1'.repeat(N), z = '0'.repeat(N)";
constexpr const char* kSpaces = "const s = ' '.repeat(N)";
constexpr const char* kList = "const a = Array(N).fill(1)";
constexpr const char* kHoles = "const a = Array(N)";
constexpr const char* kSparse = "const a = []; a[1e9] = 1; for (let i = 0; i < N; i++) a[i] = i";
constexpr const char* kObject = "const o = {}; for (let i = 0; i < N; i++) o['k' + i] = i";
constexpr const char* kBytes = "const a = new Uint8Array(N), b = new Uint8Array(N), f = new Float64Array(N)";
constexpr const char* kChain = "let o = {}; for (let i = 0; i < N; i++) o = Object.create(o)";
constexpr const char* kSet =
    "const a = Array.from(Array(N).keys()), c = new Set(a), m = new Map(a.entries())";
constexpr const char* kBig = "const x = (1n << BigInt(8 * N)) - 1n, y = x - 1n, z = x >> BigInt(4 * N)";
constexpr const char* kPage =
    "const e = document.createElement('div'); for (let i = 0; i < N / 2; i++) "
    "e.append(document.createElement('p'))";

constexpr Operation kOperations[] = {
    {kText, "t < u", kCopied},
    {kText, "t + u", kCopied},
    {kText, "s.repeat(2)", kCopied},
    {kText, "s.padEnd(2 * N)", kCopied},
    {kText, "s.concat(t, u)", kCopied},
    {kText, "t.startsWith(u)", kCopied},
    {kText, "t.endsWith(u)", kCopied},
    {kText, "s.indexOf('b')", kScanned},
    {kText, "s.lastIndexOf('b')", kScanned},
    {kText, "s.includes(t.slice(N / 2))", kHandled},
    {kText, "s.split('b')", kScanned},
    {kText, "s.split(t.slice(N / 2))", kHandled},
    {kText, "s.split('')", kHandled},
    {kText, "s.replace('b', 'c')", kScanned},
    {kText, "s.replaceAll('a', 'c')", kHandled},
    {kText, "s.toUpperCase()", kScanned},
    {kText, "t.localeCompare(u)", kHandled},
    {kText, "s.isWellFormed()", kHandled},
    {kText, "[...s]", kHandled},
    {kText, "Object.keys(s)", kHandled},
    {kText, "encodeURIComponent(s)", kHandled},
    {kText, "decodeURI(s)", kHandled},
    {kText, "escape(s)", kHandled},
    {kText, "btoa(s)", kHandled},
    {kText, "atob(s)", kHandled},
    {kText, "new TextEncoder().encode(s)", kHandled},
    {kText, "JSON.stringify(s)", kScanned},
    {kText, "JSON.parse(`\"${s}\"`)", kScanned},
    {kText, "Symbol(s)", kCopied},
    {kText, "Symbol.for(s)", kCopied},
    {kText, "new Error(s).stack", kCopied},
    {kText, "Date.parse(s)", kScanned},
    {kText, "structuredClone(s)", kScanned},
    {kText, "new Blob([s])", kScanned},
    {kText, "new URL(`http://a/${s}`)", kScanned},
    {kText, "new RegExp(s)", kHandled},
    {kText, "/b/.test(s)", kHandled},
    {kText, "/^(a*)\\1$/.test(t)", kHandled},
    {kText, "s.match(/a/g)", kHandled},
    {kText, "eval(`'${s}'`)", kWorkedOn},
    {kText, "document.body.textContent = t; document.body.textContent = u", kScanned},
    {kText, "clearTimeout(setTimeout(s))", kScanned},
    {kAccents, "s[N / 4]; s[N / 2]; s[N - N / 4]", kScanned},
    {kAccents, "s.toUpperCase()", kHandled},
    {kAccents, "s.toLowerCase()", kHandled},
    {kAccents, "s.normalize('NFD')", kWorkedOn},
    {kAccents, "/a/y.test(s); /a/y.test(t)", kScanned},
    {"const s = 'e' + '\\u0301\\u0323'.repeat(Math.sqrt(N))", "s.normalize()", kHandled},
    {kDigits, "+s", kHandled},
    {kDigits, "z == 0", kHandled},
    {kDigits, "parseInt(s)", kHandled},
    {kDigits, "parseFloat(s)", kHandled},
    {kDigits, "JSON.parse(s)", kHandled},
    {kDigits, "new Date(s)", kScanned},
    {"const x = 2 ** -(N + 500)", "x.toString(3)", kWorkedOn},
    {kSpaces, "s.trim()", kHandled},
    {kSpaces, "s.trimEnd()", kHandled},
    {kSpaces, "Number(s)", kHandled},
    {kSpaces, "JSON.parse(s + 1)", kScanned},
    {kList, "a.slice()", kScanned},
    {kList, "a.concat(a)", kScanned},
    {kList, "[...a]", kScanned},
    {kList, "a.fill(2)", kScanned},
    {kList, "a.reverse()", kScanned},
    {kList, "a.indexOf(2)", kScanned},
    {kList, "a.lastIndexOf(a)", kScanned},
    {kList, "a.includes(null)", kScanned},
    {kList, "a.push(a.shift())", kMoved},
    {kList, "a.unshift(a.pop())", kMoved},
    {kList, "a.splice(1, 0, a.pop())", kMoved},
    {kList, "a.join()", kHandled},
    {kList, "a.flat()", kHandled},
    {kList, "a.copyWithin(0, 1)", kHandled},
    {kList, "a.sort()", kHandled},
    {kList, "a.sort((x, y) => x - y)", kScanned},
    {kList, "a.map((x) => x)", kScanned},
    {kList, "Array.from(a)", kHandled},
    {kList, "Math.max.apply(null, a)", kHandled},
    {kList, "Math.hypot(...a)", kHandled},
    {kList, "String.fromCharCode(...a)", kHandled},
    {kList, "isNaN.bind(null, ...a)()", kHandled},
    {"const f = isNaN.bind(null, ...Array(N))", "f()", kHandled},
    {kList, "JSON.stringify(a)", kHandled},
    {kList, "JSON.stringify({}, a)", kHandled},
    {kList, "for (const k in a) break", kHandled},
    {kList, "structuredClone(a)", kHandled},
    {kList, "Promise.race(a)", kHandled},
    {kHoles, "Array(N)", kScanned},
    {kHoles, "a.length = 0; a.length = N", kScanned},
    {kHoles, "Object.keys(a)", kScanned},
    {kHoles, "a.forEach(isNaN)", kHandled},
    {kHoles, "JSON.stringify(a)", kHandled},
    {kSparse, "a.length = 1e9; a.length = 2e9", kHandled},
    {kSparse, "Object.keys(a)", kHandled},
    {kObject, "Object.keys(o)", kHandled},
    {kObject, "Object.entries(o)", kHandled},
    {kObject, "Object.getOwnPropertySymbols(o)", kScanned},
    {kObject, "({ ...o })", kHandled},
    {kObject, "Object.freeze(o)", kHandled},
    {kObject, "Object.preventExtensions(o)", kHandled},
    {kObject, "JSON.stringify(o)", kHandled},
    {"const o = Object.freeze(Array(N).fill(1))", "Object.isFrozen(o)", kScanned},
    {kChain, "o.x", kHandled},
    {kChain, "'x' in o", kHandled},
    {kChain, "o.x = 1; delete o.x", kHandled},
    {kChain, "o instanceof Array", kHandled},
    {kChain, "Array.prototype.isPrototypeOf(o)", kHandled},
    {kChain, "o.__lookupGetter__('x')", kHandled},
    {kChain, "Object.setPrototypeOf({}, o)", kHandled},
    {kChain, "for (const k in o);", kHandled},
    {kBytes, "new ArrayBuffer(N)", kCopied},
    {kBytes, "a.set(b)", kCopied},
    {kBytes, "a.fill(1)", kCopied},
    {kBytes, "a.buffer.slice()", kCopied},
    {kBytes, "new Uint8Array(a)", kCopied},
    {kBytes, "a.slice()", kCopied},
    {kBytes, "a.set(f)", kHandled},
    {kBytes, "new Uint8Array(f)", kHandled},
    {kBytes, "a.indexOf(1)", kHandled},
    {kBytes, "f.sort()", kHandled},
    {kBytes, "new TextDecoder().decode(a)", kHandled},
    {kBytes, "structuredClone(a)", kScanned},
    {kBig, "x + y", kMoved},
    {kBig, "x & -y", kMoved},
    {kBig, "x << 1n", kMoved},
    {kBig, "x * z", kHandled},
    {kBig, "x % z", kHandled},
    {kBig, "x / 3n", kScanned},
    {kBig, "`${x}`", kHandled},
    {kBig, "x.toString(2)", kHandled},
    {kDigits, "BigInt(s)", kHandled},
    {kDigits, "1n < z", kHandled},
    {kSet, "new Set(c)", kWorkedOn},
    {kSet, "[...m]", kWorkedOn},
    {kSet, "c.union(c)", kWorkedOn},
    {"const a = JSON.parse(`[${'[],'.repeat(N)}0]`)", "new ArrayBuffer(1).transfer()", kHandled},
    {kPage, "e.querySelectorAll('p')", kWorkedOn},
    {kPage, "e.innerHTML", kWorkedOn},
    {kPage, "e.cloneNode(true)", kWorkedOn},
    {"// host: node\nconst crypto = require('crypto'), b = Buffer.alloc(N)",
     "crypto.createHash('sha256').update(b).digest('hex')", kHandled},
    {"// host: node\nconst crypto = require('crypto'); let i = 0",
     "crypto.pbkdf2Sync('a', String(i++), N, 8, 'sha512')[0]", kWorkedOn},
    {"// host: node\nconst b = Buffer.alloc(N)", "b.toString('hex'); b.toString()", kHandled},
};

constexpr int kRounds = 2000;

// A hundredth of the allowance must not last for a hundredth of the items.
void checkPays(const Operation& operation) {
  const int size = static_cast<int>(operation.mostItems / 100 / kRounds);
  const bool isNode = std::string_view(operation.setup).starts_with("// host: node");
  Program program;
  program.code = text::concat(isNode ? "// host: node\n" : "", "const N = ", size, ";\n", operation.setup,
                              ";\nconsole.log('ready');\nfor (let r = 0; r < ", kRounds, "; r++) {",
                              operation.statement, "}");
  program.limits.workPercent = 1;
  program.limits.usesFastPath = false;
  INFO(program.code);
  const trace::Trace trace = hosts::simulate(program);
  CHECK(printed(trace) == "ready");
  CHECK(trace.outcome.ending == trace::Ending::TooMuchWork);
}

std::string withSize(int size, std::string_view code) {
  return text::concat("const N = ", size, ";\n", code);
}

// As a part of the allowance.
double workOf(const std::string& code) {
  const trace::Trace trace = run(code);
  CHECK(trace.outcome.ending == trace::Ending::Finished);
  return trace.outcome.workUsed;
}

double millisecondsOf(std::string_view setup, std::string_view statement) {
  return std::stod(printed(runInNode(text::concat(setup, ";\nconst start = performance.now();\n", statement,
                                                  ";\nconsole.log(performance.now() - start);"))));
}

TEST_CASE("an operation pays for the size of its operands") {
  for (const Operation& operation : kOperations) checkPays(operation);
}

TEST_CASE("the work of piling things up is linear") {
  for (const std::string code : {
           "let s = ''; for (let i = 0; i < 8 * N; i++) if ((s += 'abcdefgh').length < 0) break;",
           "let s = ''; for (let i = 0; i < 8 * N; i++) s = `(abc${s}déf)`;",
           "let s = 'abcdefgh'.repeat(8 * N); while (s) s = s.slice(8);",
           "const o = {}; for (let i = 0; i < N; i++) o[i * 48271 % 1000003] = 1; Object.keys(o);",
           "(async () => { for (let i = 0; i < N; i++) await i; })();",
           "const all = Array.from({ length: N }, () => () => {});"
           "for (const each of all) addEventListener('message', each);"
           "for (const each of all) removeEventListener('message', each);",
           "const { body } = document, { children } = body;"
           "while (children.length < N / 2) body.append(document.createElement('p'));"
           "for (let i = 0; i < children.length; i++) children[i].className = 'a';"
           "while (children.length > 0) children[0].remove();",
       }) {
    INFO(code);
    CHECK(workOf(withSize(4000, code)) < 5 * workOf(withSize(1000, code)));
  }
}

TEST_CASE("a pending promise takes hundreds of bytes") {
  Program program;
  program.code = "console.log(Array.from({ length: 10000 }, () => Promise.withResolvers().resolve).length);";
  program.limits.memoryBytes = std::size_t{10} << 20U;
  CHECK(printed(hosts::simulate(program)) == "10000");
}

TEST_CASE("a key is derived only if its bytes are read") {
  const std::string derive = "const key = require('crypto').pbkdf2Sync('password', 'salt', N, 20, 'sha1');";
  const trace::Trace unread = runInNode(withSize(2'000'000'000, derive + "console.log(key.length);"));
  CHECK(printed(unread) == "20");
  CHECK(runInNode(withSize(2'000'000'000, derive + "key[0];")).outcome.ending == trace::Ending::TooMuchWork);
  // RFC 6070's second vector.
  CHECK(printed(runInNode(withSize(2, derive + "key[1] = 0; console.log(key.toString('hex'));"))) ==
        "ea00014dc72d6f8ccd1ed92ace1d41f0d8de8957");
}

TEST_CASE("a built-in blocks about as long as in V8") {
  const std::string setup =
      "const numbers = Array.from({ length: 5000 }, (_, i) => i * 7919 % 5003);"
      "const users = numbers.map((id) => ({ id, name: `user${id}` })), json = JSON.stringify(users)";
  // Roughly, in milliseconds.
  const std::pair<const char*, double> measured[] = {
      {"JSON.stringify(users)", 0.7},
      {"JSON.parse(json)", 1.5},
      {"numbers.sort((a, b) => a - b)", 1.2},
      {"json.split('').join()", 4},
  };
  for (const auto& [statement, expected] : measured) {
    const std::string code = statement;
    INFO(code);
    const double ms = millisecondsOf(setup, code);
    CHECK(ms > expected / 3);
    CHECK(ms < expected * 3);
  }
  CHECK(millisecondsOf("", "JSON.stringify([1, 2, 3].map(String).sort())") < 0.01);
  CHECK(millisecondsOf("", "new URL('https://a.example/'); require('util')") < 0.01);
}

TEST_CASE("a poll with setImmediate waits out the clock or a timer, and a count is left alone") {
  CHECK(printed(runInNode("const start = Date.now();"
                          "(function poll() { if (Date.now() - start < 3000) setImmediate(poll);"
                          "  else console.log(Date.now() - start < 3031); })();")) == "true");
  CHECK(printed(runInNode("let isDone = false; setTimeout(() => { isDone = true; }, 5000);"
                          "(function poll() { isDone ? console.log('done') : setImmediate(poll); })();")) ==
        "done");
  CHECK(printed(runInNode("setTimeout(console.log, 100, 'timer');"
                          "(function count(left) { left ? setImmediate(count, left - 1) : "
                          "console.log('counted'); })(5000);")) == "counted timer");
}

}  // namespace
}  // namespace loopscope
