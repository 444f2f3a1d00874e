// Real digests, so that a program prints the keys that Node would print.
#include <bearssl_hash.h>
#include <bearssl_hmac.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "hosts/node/natives/natives.h"
#include "runtime/natives/bind.h"

namespace loopscope::hosts::node {
namespace {

using runtime::Bytes;

constexpr std::size_t kLongestDigest = 64;
constexpr std::size_t kRememberedKeys = 32;
constexpr std::uint64_t kWorkPerRound = 100;
// A hash is paid for in advance, and then looks this often whether the run has been abandoned.
constexpr std::size_t kBytesPerLook = std::size_t{1} << 18U;
constexpr std::uint32_t kRoundsPerLook = 1024;

const br_hash_class& algorithmNamed(std::string_view name) {
  if (name == "md5") return br_md5_vtable;
  if (name == "sha1") return br_sha1_vtable;
  if (name == "sha224") return br_sha224_vtable;
  if (name == "sha256") return br_sha256_vtable;
  return name == "sha384" ? br_sha384_vtable : br_sha512_vtable;
}

std::size_t digestSize(const br_hash_class& algorithm) {
  return (algorithm.desc >> BR_HASHDESC_OUT_OFF) & BR_HASHDESC_OUT_MASK;
}

Bytes digest(duk_context* ctx, std::string_view algorithmName, const Bytes& message) {
  const br_hash_class& algorithm = algorithmNamed(algorithmName);
  const std::string& data = message.data;
  if (!runtime::chargeWork(ctx, data.size(), "This hash")) runtime::throwIfHalted(ctx);
  br_hash_compat_context context{};
  std::array<char, kLongestDigest> result{};
  algorithm.init(&context.vtable);
  for (std::size_t done = 0; done < data.size(); done += kBytesPerLook) {
    runtime::throwIfHalted(ctx);
    algorithm.update(&context.vtable, &data[done], std::min(kBytesPerLook, data.size() - done));
  }
  algorithm.out(&context.vtable, result.data());
  return {{result.data(), digestSize(algorithm)}};
}

// RFC 8018, section 5.2.
std::string deriveKey(duk_context* ctx, const br_hash_class& algorithm, const std::string& password,
                      const std::string& salt, std::uint32_t rounds, std::size_t length) {
  br_hmac_key_context secret{};
  br_hmac_key_init(&secret, &algorithm, password.data(), password.size());
  std::array<char, kLongestDigest> round{};
  const auto sign = [&](std::string_view message) {
    br_hmac_context context;
    br_hmac_init(&context, &secret, 0);
    br_hmac_update(&context, message.data(), message.size());
    return std::string_view(round.data(), br_hmac_out(&context, round.data()));
  };

  std::string key;
  for (std::uint32_t number = 1; key.size() < length; ++number) {
    runtime::throwIfHalted(ctx);
    std::string first = salt;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) first += static_cast<char>(number >> shift);
    std::string block(sign(first));
    for (std::uint32_t count = 1; count < rounds; ++count) {
      if (count % kRoundsPerLook == 0) runtime::throwIfHalted(ctx);
      sign({round.data(), block.size()});
      std::transform(block.begin(), block.end(), round.begin(), block.begin(), std::bit_xor<char>());
    }
    key += block;
  }
  key.resize(length);
  return key;
}

Bytes pbkdf2(duk_context* ctx, std::string_view algorithmName, const Bytes& password, const Bytes& salt,
             std::uint32_t rounds, std::uint32_t length) {
  const br_hash_class& algorithm = algorithmNamed(algorithmName);
  const std::uint64_t blocks = (std::uint64_t{length} + digestSize(algorithm) - 1) / digestSize(algorithm);
  if (!runtime::chargeWork(ctx, blocks * rounds * kWorkPerRound, "This pbkdf2")) runtime::throwIfHalted(ctx);

  // A key is slow to derive on purpose, and the same ones are asked for again at every keystroke.
  using Request = std::tuple<std::uint32_t, std::string, std::string, std::uint32_t, std::size_t>;
  static std::map<Request, std::string> remembered;
  const Request request{algorithm.desc, password.data, salt.data, rounds, length};
  if (!remembered.contains(request)) {
    if (remembered.size() == kRememberedKeys) remembered.clear();
    remembered[request] = deriveKey(ctx, algorithm, password.data, salt.data, rounds, length);
  }
  return {remembered[request]};
}

constexpr std::array kNatives{runtime::bind<digest>("digest"), runtime::bind<pbkdf2>("pbkdf2")};

}  // namespace

std::span<const runtime::Native> hashNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
