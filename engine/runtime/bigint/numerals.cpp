// Both ways go by halves. LibTomMath's own take a pass over the number for each character.

#include "runtime/bigint/numerals.h"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>
#include <vector>

namespace loopscope::runtime::bigint {
namespace {

constexpr std::string_view kAlphabet = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr double kStepsPerCharacter = 4;

unsigned valueOf(char character) {
  const bool isUpper = character >= 'A' && character <= 'Z';
  return static_cast<unsigned>(
      kAlphabet.find(isUpper ? static_cast<char>(character - 'A' + 'a') : character));
}

class Radix {
 public:
  Radix(duk_context* payer, int radix) : payer_(payer), radix_(static_cast<unsigned>(radix)) {
    for (; wordPower_ <= UINT64_MAX / radix_; wordPower_ *= radix_) ++wordLength_;
  }

  // No magnitude of that many bits needs more characters.
  std::size_t lengthFor(int bits) const {
    const std::size_t bitsPerWord = std::bit_width(wordPower_) - 1;
    return (static_cast<std::size_t>(bits) / bitsPerWord + 1) * wordLength_;
  }

  // `out` is all zeros, and long enough.
  void write(const Integer& magnitude, std::span<char> out) {
    if (magnitude.bitCount() <= 64) {
      auto place = out.rbegin();
      for (std::uint64_t rest = magnitude.low64(); rest != 0; rest /= radix_)
        *place++ = kAlphabet[rest % radix_];
      return;
    }
    const std::size_t length = lowLength(out.size());
    const auto [high, low] =
        std::has_single_bit(radix_)
            ? Integer::Division{magnitude >> bitsOf(length), magnitude.lowBits(bitsOf(length))}
            : magnitude.dividedBy(power(length));
    write(high, out.first(out.size() - length));
    write(low, out.last(length));
  }

  Integer read(std::string_view text) {
    if (text.size() <= wordLength_) {
      std::uint64_t word = 0;
      for (const char character : text) word = word * radix_ + valueOf(character);
      return {payer_, word};
    }
    const std::size_t length = lowLength(text.size());
    const Integer high = read(text.substr(0, text.size() - length));
    const Integer low = read(text.substr(text.size() - length));
    return (std::has_single_bit(radix_) ? high << bitsOf(length) : high * power(length)) + low;
  }

 private:
  // The lower part is a number of words that is a power of two, so few powers of the radix are needed.
  std::size_t lowLength(std::size_t whole) const {
    return std::bit_floor((whole - 1) / wordLength_) * wordLength_;
  }

  int bitsOf(std::size_t length) const { return static_cast<int>(length) * std::countr_zero(radix_); }

  const Integer& power(std::size_t length) {
    const auto level = static_cast<std::size_t>(std::countr_zero(length / wordLength_));
    while (powers_.size() <= level) {
      powers_.push_back(powers_.empty() ? Integer(payer_, wordPower_) : powers_.back() * powers_.back());
    }
    return powers_[level];
  }

  duk_context* payer_;
  unsigned radix_;
  // The most characters that always fit in 64 bits, and the radix to that power.
  std::size_t wordLength_ = 0;
  std::uint64_t wordPower_ = 1;
  std::vector<Integer> powers_;  // Each is the square of the one before.
};

int radixOfPrefix(std::string_view text) {
  if (text.size() < 2 || text[0] != '0') return 10;
  switch (text[1]) {
    case 'b':
    case 'B': return 2;
    case 'o':
    case 'O': return 8;
    case 'x':
    case 'X': return 16;
    default: return 10;
  }
}

}  // namespace

std::string numeralOf(const Integer& value, int radix) {
  Radix writer(value.payer(), radix);
  const std::size_t length = writer.lengthFor(value.bitCount());
  value.pay(kStepsPerCharacter * static_cast<double>(length));
  value.requireRoom(2 * length);
  std::string text(length + 1, '0');
  writer.write(value.magnitude(), std::span(text).last(length));
  std::size_t start = std::min(text.find_first_not_of('0'), length);
  if (value.isNegative()) text[--start] = '-';
  text.erase(0, start);
  return text;
}

std::optional<Integer> parseNumeral(duk_context* payer, std::string_view text) {
  Integer zero(payer, 0);
  if (text.empty()) return zero;
  zero.pay(kStepsPerCharacter * static_cast<double>(text.size()));
  const int radix = radixOfPrefix(text);
  const bool isNegative = text[0] == '-';
  text.remove_prefix(radix != 10 ? 2 : isNegative || text[0] == '+' ? 1 : 0);
  const auto isDigit = [&](char character) { return valueOf(character) < static_cast<unsigned>(radix); };
  if (text.empty() || !std::all_of(text.begin(), text.end(), isDigit)) return std::nullopt;
  Integer magnitude = Radix(payer, radix).read(text);
  return isNegative ? -magnitude : std::move(magnitude);
}

}  // namespace loopscope::runtime::bigint
