#include "tutor/puzzles/cast.h"

#include <algorithm>

#include "base/text.h"

namespace loopscope::tutor::puzzles {
namespace {

using text::concat;

struct Verb {
  std::string plain;
  std::string ing;
  std::string past;
};

Verb inflect(std::string_view written) {
  const auto forms = text::split(written, '/');
  if (forms.size() == 3) return {concat(forms[0]), concat(forms[1]), concat(forms[2])};
  const std::string_view stem = written.substr(0, written.size() - (written.ends_with('e') ? 1 : 0));
  return {concat(written), concat(stem, "ing"), concat(stem, "ed")};
}

std::string capitalized(std::string_view word) {
  return concat(static_cast<char>(word.front() - 'a' + 'A'), word.substr(1));
}

Forms deedForms(std::string_view entry, Dice& /*dice*/) {
  const auto words = text::split(entry, ' ');
  const Verb verb = inflect(words[0]);
  const std::string_view noun = words[1];
  return {{"name", verb.plain + capitalized(noun)},
          {"state", concat(noun, capitalized(verb.past))},
          {"doing", concat(verb.ing, ' ', noun)},
          {"done", concat(noun, ' ', verb.past)},
          {"undone", concat(noun, " not ", verb.past)}};
}

Forms sentenceForms(std::string_view entry, Dice& /*dice*/) {
  return {{"text", concat(entry)}};
}

Forms listForms(std::string_view entry, Dice& dice) {
  const auto words = text::split(entry, ' ');
  const Verb verb = inflect(words[0]);
  std::vector<std::string_view> values(words.begin() + 3, words.end());
  const std::string first = concat('\'', dice.take(values), '\'');
  const std::string second = concat('\'', dice.take(values), '\'');
  const std::string third = concat('\'', dice.take(values), '\'');
  return {{"item", concat(words[1])},
          {"items", concat(words[2])},
          {"name", verb.plain + capitalized(words[1])},
          {"nameAll", verb.plain + capitalized(words[2])},
          {"verb", verb.plain},
          {"doing", concat('`', verb.ing, " ${", words[1], "}`")},
          {"done", concat("`${", words[1], "} ", verb.past, '`')},
          {"allDone", concat("all ", words[2], ' ', verb.past)},
          {"first", first},
          {"second", second},
          {"third", third},
          {"two", concat('[', first, ", ", second, ']')},
          {"three", concat('[', first, ", ", second, ", ", third, ']')}};
}

Forms sourceForms(std::string_view entry, Dice& /*dice*/) {
  const auto words = text::split(entry, ' ');
  return {{"name", concat(words[0])},
          {"class", capitalized(words[0])},
          {"event", concat(words[1])},
          {"handler", "on" + capitalized(words[1])},
          {"other", concat(words[2])}};
}

Forms pageForms(std::string_view entry, Dice& /*dice*/) {
  const auto words = text::split(entry, ' ');
  return {{"outer", concat(words[0])}, {"inner", concat(words[1])}, {"button", concat(words[2])}};
}

Forms tallyForms(std::string_view entry, Dice& /*dice*/) {
  const auto words = text::split(entry, ' ');
  return {{"one", concat(words[0])}, {"many", concat(words[1])}, {"add", "add" + capitalized(words[0])}};
}

struct Role {
  std::string_view name;
  std::string_view Theme::*entries;
  Forms (*forms)(std::string_view entry, Dice& dice);
};

constexpr Role kRoles[] = {
    {"a", &Theme::deeds, deedForms},
    {"b", &Theme::deeds, deedForms},
    {"c", &Theme::deeds, deedForms},
    {"goal", &Theme::goals, deedForms},
    {"remark", &Theme::remarks, sentenceForms},
    {"mishap", &Theme::mishaps, sentenceForms},
    {"list", &Theme::lists, listForms},
    {"source", &Theme::sources, sourceForms},
    {"page", &Theme::pages, pageForms},
    {"tally", &Theme::tallies, tallyForms},
};

}  // namespace

Forms Cast::take(std::string_view role, Dice& dice) {
  const Role* const found = std::ranges::find(kRoles, role, &Role::name);
  if (found == std::end(kRoles)) return {};
  const std::string_view field = theme_->*found->entries;
  const auto [place, isNew] = unused_.try_emplace(field);
  std::vector<std::string_view>& entries = place->second;
  if (isNew) entries = text::split(field, ',');
  return entries.empty() ? Forms() : found->forms(text::trim(dice.take(entries)), dice);
}

}  // namespace loopscope::tutor::puzzles
