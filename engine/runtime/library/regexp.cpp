// Regular expressions, by QuickJS's libregexp.
//
// A RegExp object stays Duktape's. Its program is a string: two bytes of flags, then libregexp's bytecode.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "runtime/duktape/library.h"
#include "runtime/duktape/meter.h"
#include "runtime/library/parts.h"

extern "C" {
#include <libregexp.h>
}

namespace loopscope::runtime {
namespace {

constexpr const char* kProgramKey = DUK_INTERNAL_SYMBOL("Bytecode");
constexpr const char* kSourceKey = DUK_INTERNAL_SYMBOL("Source");
constexpr size_t kHeaderSize = 2;
constexpr size_t kMaxCaptures = 255;

/// In the order of their bits. Duktape reads the first three, and libregexp the first seven.
constexpr std::string_view kFlagLetters = "gimsuydv";
constexpr int kUnicodeSets = 1 << 7;

/// A search of this many steps is to blame if the work runs out in it.
constexpr double kStepsOfLongSearch = 5e7;

/// What libregexp hands to its callbacks.
struct Search {
  duk_context* ctx;
  double steps = 0;
};

/// The frames of libregexp's compiler are small, but a browser's stack is too.
constexpr int kMaxNesting = 200;

constexpr std::array<std::pair<std::string_view, const char*>, 12> kV8Wording{{
    {"expecting ')'", "Unterminated group"},
    {"extraneous", "Unmatched ')'"},
    {"unexpected end", "Unterminated character class"},
    {"nothing to repeat", "Nothing to repeat"},
    {"invalid class range", "Range out of order in character class"},
    {"invalid repetition", "numbers out of order in {} quantifier"},
    {"invalid group name", "Invalid capture group name"},
    {"invalid group", "Invalid group"},
    {"duplicate group", "Duplicate capture group name"},
    {"group name not", "Invalid named capture referenced"},
    {"unknown unicode", "Invalid property name"},
    {"invalid escape", "Invalid escape"},
}};

std::string_view stringAt(duk_context* ctx, duk_idx_t index) {
  return JsValue(ctx, index).as<Cesu8>().bytes;
}

int parseFlags(duk_context* ctx, duk_idx_t index) {
  int flags = 0;
  for (const char letter : stringAt(ctx, index)) {
    const size_t bit = kFlagLetters.find(letter);
    const int flag = bit == std::string_view::npos ? 0 : 1 << bit;
    const int rivals =
        (flag & (LRE_FLAG_UNICODE | kUnicodeSets)) != 0 ? LRE_FLAG_UNICODE | kUnicodeSets : flag;
    if (flag == 0 || (flags & rivals) != 0) {
      (void)duk_syntax_error(ctx, "Invalid flags supplied to RegExp constructor '%s'",
                             duk_get_string(ctx, index));
    }
    flags |= flag;
  }
  return flags;
}

struct Outline {
  std::string source;  ///< As it would be written between slashes.
  int nesting = 0;
  bool hasAlternatives = false;  ///< Outside all groups.
};

Outline outlineOf(std::string_view pattern) {
  Outline outline{pattern.empty() ? "(?:)" : ""};
  bool isEscaped = false;
  bool isInClass = false;
  int depth = 0;
  for (const char c : pattern) {
    const bool isLineBreak = c == '\n' || c == '\r';
    if (!isEscaped) {
      if (isLineBreak || (c == '/' && !isInClass)) outline.source += '\\';
      if (c == '[' || c == ']') isInClass = c == '[';
      if (!isInClass && c == '(') outline.nesting = std::max(outline.nesting, ++depth);
      if (!isInClass && c == ')') --depth;
      if (!isInClass && c == '|' && depth == 0) outline.hasAlternatives = true;
    }
    const char lineBreakLetter = c == '\n' ? 'n' : 'r';
    outline.source += isLineBreak ? lineBreakLetter : c;
    isEscaped = !isEscaped && c == '\\';
  }
  return outline;
}

const char* wordAsV8(const char* message, std::string_view pattern) {
  if (std::string_view(message) == "unexpected end" && pattern.ends_with('\\')) return "\\ at end of pattern";
  for (const auto& [start, wording] : kV8Wording) {
    if (std::string_view(message).starts_with(start)) return wording;
  }
  return message;
}

/// The text to search, in one-byte or two-byte units.
struct Subject {
  const uint8_t* units;
  int length;
  int shift;  ///< 1 for two-byte units.
};

void pushUnits(duk_context* ctx, std::string_view text, int length) {
  duk_charge(ctx, DUK_EFFORT_WALK_BYTE, static_cast<double>(text.size()));
  auto* units = static_cast<char16_t*>(duk_push_fixed_buffer(ctx, sizeof(char16_t) * length));
  size_t offset = 0;
  for (int i = 0; i < length; ++i) units[i] = static_cast<char16_t>(text::nextCodePoint(text, offset));
}

/// Pushes a value that keeps the units alive. The latest long conversion is kept, since a global search or
/// a parser comes back with the same text for each match.
Subject pushSubject(duk_context* ctx, duk_idx_t index) {
  constexpr int kShortestKept = 200;
  const std::string_view text = stringAt(ctx, index);
  const auto length = static_cast<int>(duk_get_length(ctx, index));
  if (static_cast<size_t>(length) == text.size()) {
    duk_dup(ctx, index);
    return {reinterpret_cast<const uint8_t*>(text.data()), length, 0};
  }
  if (length < kShortestKept) {
    pushUnits(ctx, text, length);
  } else {
    duk_push_heap_stash(ctx);
    duk_get_prop_literal(ctx, -1, "searchedText");
    if (duk_strict_equals(ctx, -1, index) == 0) {
      pushUnits(ctx, text, length);
      duk_put_prop_literal(ctx, -3, "searchedUnits");
      duk_dup(ctx, index);
      duk_put_prop_literal(ctx, -3, "searchedText");
    }
    duk_get_prop_literal(ctx, -2, "searchedUnits");
    duk_replace(ctx, -3);
    duk_pop(ctx);
  }
  return {static_cast<const uint8_t*>(duk_get_buffer(ctx, -1, nullptr)), length, 1};
}

struct Match {
  const uint8_t* bytecode;
  Subject subject;
  duk_idx_t input;
  std::array<uint8_t*, 2 * kMaxCaptures> bounds;

  duk_size_t offset(size_t bound) const {
    return static_cast<duk_size_t>(bounds[bound] - subject.units) >> subject.shift;
  }
};

/// Pops a value into a property, whatever setters the prototypes may have.
void defineProperty(duk_context* ctx, duk_idx_t object, const char* name) {
  duk_push_string(ctx, name);
  duk_swap_top(ctx, -2);
  duk_def_prop(ctx, object, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_SET_WEC);
}

void pushCapturedText(duk_context* ctx, const Match& match, size_t capture) {
  duk_dup(ctx, match.input);
  duk_substring(ctx, -1, match.offset(2 * capture), match.offset(2 * capture + 1));
}

void pushCapturedRange(duk_context* ctx, const Match& match, size_t capture) {
  duk_push_array(ctx);
  for (duk_uarridx_t side = 0; side < 2; ++side) {
    duk_push_number(ctx, static_cast<double>(match.offset(2 * capture + side)));
    duk_put_prop_index(ctx, -2, side);
  }
}

duk_idx_t pushCaptures(duk_context* ctx, const Match& match, decltype(pushCapturedText) pushCapture) {
  const duk_idx_t array = duk_push_array(ctx);
  const auto count = static_cast<size_t>(lre_get_capture_count(match.bytecode));
  for (size_t capture = 0; capture < count; ++capture) {
    if (match.bounds[2 * capture] != nullptr && match.bounds[2 * capture + 1] != nullptr) {
      pushCapture(ctx, match, capture);
    } else {
      duk_push_undefined(ctx);
    }
    duk_put_prop_index(ctx, array, static_cast<duk_uarridx_t>(capture));
  }
  return array;
}

void defineGroups(duk_context* ctx, const Match& match, duk_idx_t captures) {
  const char* name = lre_get_groupnames(match.bytecode);
  if (name == nullptr) {
    duk_push_undefined(ctx);
  } else {
    const duk_idx_t groups = duk_push_bare_object(ctx);
    for (int capture = 1; capture < lre_get_capture_count(match.bytecode); ++capture) {
      if (*name != '\0') {
        duk_get_prop_index(ctx, captures, static_cast<duk_uarridx_t>(capture));
        defineProperty(ctx, groups, text::toCesu8(name).c_str());
      }
      name += std::strlen(name) + 1;
    }
  }
  defineProperty(ctx, captures, "groups");
}

void pushResult(duk_context* ctx, const Match& match) {
  duk_charge(ctx, DUK_EFFORT_REGEXP_MATCH, 1);
  const duk_idx_t result = pushCaptures(ctx, match, pushCapturedText);
  duk_push_number(ctx, static_cast<double>(match.offset(0)));
  defineProperty(ctx, result, "index");
  duk_dup(ctx, match.input);
  defineProperty(ctx, result, "input");
  defineGroups(ctx, match, result);
  if ((lre_get_flags(match.bytecode) & LRE_FLAG_INDICES) != 0) {
    defineGroups(ctx, match, pushCaptures(ctx, match, pushCapturedRange));
    defineProperty(ctx, result, "indices");
  }
}

/// https://tc39.es/ecma262/#sec-regexpbuiltinexec
void pushMatch(duk_context* ctx, duk_idx_t regexp, duk_idx_t input, bool forceGlobal) {
  duk_get_prop_literal(ctx, regexp, "lastIndex");
  const double lastIndex = duk_to_number(ctx, -1);
  duk_get_prop_string(ctx, regexp, kProgramKey);
  const auto* program = reinterpret_cast<const uint8_t*>(duk_require_string(ctx, -1));
  const bool keepsIndex = forceGlobal || (program[0] & (LRE_FLAG_GLOBAL | LRE_FLAG_STICKY)) != 0;
  const double start = keepsIndex && lastIndex > 0 ? lastIndex : 0;

  Match match;  // NOLINT(cppcoreguidelines-pro-type-member-init): libregexp clears the bounds that it uses.
  match.bytecode = program + kHeaderSize;
  match.subject = pushSubject(ctx, input);
  match.input = input;
  const auto [units, length, shift] = match.subject;
  Search search{ctx};
  const int outcome = start >= length + 1.0 ? 0
                                            : lre_exec(match.bounds.data(), match.bytecode, units,
                                                       static_cast<int>(start), length, shift, &search);
  if (outcome < 0) {
    throwIfHalted(ctx);
    (void)duk_range_error(ctx, "Regular expression too complex");
  }
  if (keepsIndex) {
    duk_push_number(ctx, outcome == 0 ? 0 : static_cast<double>(match.offset(1)));
    duk_put_prop_literal(ctx, regexp, "lastIndex");
  }
  if (outcome == 0) {
    duk_push_null(ctx);
  } else {
    pushResult(ctx, match);
  }
}

JsValue regExpSource(duk_context* ctx, JsValue regExp) {
  duk_get_prop_string(ctx, regExp.index(), kSourceKey);
  return JsValue::top(ctx);
}

int regExpFlags(duk_context* ctx, JsValue regExp) {
  duk_get_prop_string(ctx, regExp.index(), kProgramKey);
  const std::string_view program = JsValue::top(ctx).as<Cesu8>().bytes;
  return program[0] | (program[1] != 0 ? kUnicodeSets : 0);
}

constexpr std::array kNatives{bind<regExpSource>("regExpSource"), bind<regExpFlags>("regExpFlags")};

/// A class of characters may be worked out from Unicode's tables, and each alternative or name goes over the
/// rest.
double workOfCompiling(std::string_view pattern, int flags) {
  constexpr double kWorkPerProperty = 5000;
  constexpr double kWorkPerFoldedClass = 5000;
  const auto size = static_cast<double>(pattern.size());
  double work = 4 * size;
  for (size_t at = 0; at < pattern.size(); ++at) {
    const std::string_view next = pattern.substr(at, 3);
    if (next == "\\p{" || next == "\\P{") work += kWorkPerProperty;
    if (next[0] == '[' && (flags & LRE_FLAG_IGNORECASE) != 0) work += kWorkPerFoldedClass;
    if (next[0] == '|' || next.starts_with("(?<")) work += size / 64;
  }
  return work;
}

void compile(duk_context* ctx) {
  const int flags = parseFlags(ctx, -1);
  const std::string_view pattern = stringAt(ctx, -2);
  const Outline outline = outlineOf(pattern);
  // libregexp has no `v` flag. The RegExp constructor refuses the patterns for which it is more than `u`.
  const bool isUnicode = (flags & (LRE_FLAG_UNICODE | kUnicodeSets)) != 0;
  // Or else libregexp would try it at every position.
  const bool isAnchored =
      pattern.starts_with('^') && !outline.hasAlternatives && (flags & LRE_FLAG_MULTILINE) == 0;
  const int engineFlags =
      (flags & ~kUnicodeSets) | (isUnicode ? LRE_FLAG_UNICODE : 0) | (isAnchored ? LRE_FLAG_STICKY : 0);
  duk_charge(ctx, DUK_EFFORT_STEP, workOfCompiling(pattern, flags));
  Search search{ctx};
  const std::string text = isUnicode ? text::fromCesu8(pattern) : std::string(pattern);

  std::array<char, 64> message{"Regular expression too large"};
  int size = 0;
  uint8_t* bytecode = outline.nesting > kMaxNesting
                          ? nullptr
                          : lre_compile(&size, message.data(), message.size(), text.c_str(), text.size(),
                                        engineFlags, &search);
  if (bytecode == nullptr) {
    (void)duk_syntax_error(ctx, "Invalid regular expression: /%s/%s: %s", duk_get_string(ctx, -2),
                           duk_get_string(ctx, -1), wordAsV8(message.data(), pattern));
  }
  // The first byte stays under 0x80, or Duktape would take the string for a symbol.
  std::string program{static_cast<char>(flags & ~kUnicodeSets), static_cast<char>(flags / kUnicodeSets)};
  program.append(reinterpret_cast<const char*>(bytecode), static_cast<size_t>(size));
  duk_free_raw(ctx, bytecode);

  duk_pop_2(ctx);
  duk_push_lstring(ctx, outline.source.data(), outline.source.size());
  duk_push_lstring(ctx, program.data(), program.size());
}

}  // namespace

std::span<const Native> regExpNatives() {
  return kNatives;
}

}  // namespace loopscope::runtime

void duk_library_compile_regexp(duk_context* ctx) {
  loopscope::runtime::compile(ctx);
}

void duk_library_match_regexp(duk_context* ctx, bool forceGlobal) {
  constexpr duk_idx_t kStackNeeded = 16;
  duk_require_stack(ctx, kStackNeeded);
  const duk_idx_t regexp = duk_normalize_index(ctx, -2);
  duk_to_string(ctx, -1);
  loopscope::runtime::pushMatch(ctx, regexp, regexp + 1, forceGlobal);
  duk_replace(ctx, regexp);
  duk_set_top(ctx, regexp + 1);
}

// libregexp's callbacks. Their opaque pointer is a Search.

int lre_check_stack_overflow(void* /*opaque*/, size_t /*allocaSize*/) {
  return 0;  // Nesting is bounded before compiling, and matching keeps its stack on the heap.
}

// See cmake/patches/libregexp/count-steps.patch. True ends the search.
extern "C" int lre_count_steps(void* opaque, int steps) {
  using namespace loopscope;
  auto& search = *static_cast<runtime::Search*>(opaque);
  search.steps += steps;
  duk_charge(search.ctx, DUK_EFFORT_REGEXP_STEP, steps);
  return search.steps < runtime::kStepsOfLongSearch ||
                 runtime::chargeWork(search.ctx, 0, trace::Culprit::RegExp)
             ? 0
             : 1;
}

void* lre_realloc(void* opaque, void* block, size_t size) {
  auto* ctx = static_cast<loopscope::runtime::Search*>(opaque)->ctx;
  if (size > 0) return duk_realloc_raw(ctx, block, size);
  duk_free_raw(ctx, block);
  return nullptr;
}
