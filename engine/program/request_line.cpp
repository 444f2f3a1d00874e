#include "program/request_line.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.h"

namespace loopscope {
namespace {

constexpr std::array<std::string_view, 7> kUsualMethods{"GET",    "POST", "PUT",    "PATCH",
                                                        "DELETE", "HEAD", "OPTIONS"};

std::string_view takeWord(std::string_view& rest) {
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n"));
  rest = text::trim(rest.substr(word.size()));
  return word;
}

std::string inCapitals(std::string_view word) {
  std::string capitals(word);
  for (char& letter : capitals) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return capitals;
}

// As a client would send it.
std::string percentEncoded(std::string_view path) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string encoded;
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte > ' ' && byte <= '~') {
      encoded += letter;
    } else {
      encoded.append({'%', kDigits[byte >> 4U], kDigits[byte & 0xFU]});
    }
  }
  return encoded;
}

}  // namespace

RequestLine parseRequestLine(std::string_view text) {
  RequestLine line;
  std::string_view rest = text::trim(text);
  std::string_view target = takeWord(rest);
  if (const std::string method = inCapitals(target); std::ranges::count(kUsualMethods, method) > 0) {
    line.method = method;
    target = takeWord(rest);
  }
  line.body = rest;

  if (target.starts_with("http://")) target.remove_prefix(std::string_view("http://").size());
  const std::string_view origin = target.substr(0, target.find_first_of("/?"));
  if (const std::size_t colon = origin.rfind(':'); colon != std::string_view::npos || origin == "localhost") {
    const double port = text::parseNumber(origin.substr(colon + 1)).value_or(0);
    line.port = static_cast<int>(std::clamp(port, 0.0, 65536.0));
    target.remove_prefix(origin.size());
  }
  line.path = text::concat(target.starts_with('/') ? "" : "/", percentEncoded(target));
  return line;
}

}  // namespace loopscope
