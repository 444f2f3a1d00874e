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

#include "hosts/node/natives.h"
#include "runtime/natives.h"

namespace loopscope::hosts::node {
namespace {

using runtime::Native;

constexpr std::size_t kLongestDigest = 64;
constexpr std::size_t kRememberedKeys = 32;
constexpr std::uint64_t kWorkPerRound = 100;
// A hash is paid for in advance, and then looks this often whether the run has been abandoned.
constexpr std::size_t kBytesPerLook = std::size_t{1} << 18U;
constexpr std::uint32_t kRoundsPerLook = 1024;

const br_hash_class& algorithmAt(duk_context* ctx, duk_idx_t index) {
  const std::string name = runtime::toUtf8(ctx, index);
  if (name == "md5") return br_md5_vtable;
  if (name == "sha1") return br_sha1_vtable;
  if (name == "sha224") return br_sha224_vtable;
  if (name == "sha256") return br_sha256_vtable;
  return name == "sha384" ? br_sha384_vtable : br_sha512_vtable;
}

std::size_t digestSize(const br_hash_class& algorithm) {
  return (algorithm.desc >> BR_HASHDESC_OUT_OFF) & BR_HASHDESC_OUT_MASK;
}

std::string bytesAt(duk_context* ctx, duk_idx_t index) {
  duk_size_t size = 0;
  const auto* bytes = static_cast<const char*>(duk_get_buffer_data(ctx, index, &size));
  return size == 0 ? std::string() : std::string(bytes, size);
}

void pushBytes(duk_context* ctx, std::string_view bytes) {
  std::copy(bytes.begin(), bytes.end(), static_cast<char*>(duk_push_fixed_buffer(ctx, bytes.size())));
  duk_push_buffer_object(ctx, -1, 0, bytes.size(), DUK_BUFOBJ_UINT8ARRAY);
}

duk_ret_t digest(duk_context* ctx) {
  const br_hash_class& algorithm = algorithmAt(ctx, 0);
  const std::string data = bytesAt(ctx, 1);
  if (!runtime::chargeWork(ctx, data.size(), "This hash")) runtime::throwIfHalted(ctx);
  br_hash_compat_context context{};
  std::array<char, kLongestDigest> result{};
  algorithm.init(&context.vtable);
  for (std::size_t done = 0; done < data.size(); done += kBytesPerLook) {
    runtime::throwIfHalted(ctx);
    algorithm.update(&context.vtable, &data[done], std::min(kBytesPerLook, data.size() - done));
  }
  algorithm.out(&context.vtable, result.data());
  pushBytes(ctx, {result.data(), digestSize(algorithm)});
  return 1;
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

duk_ret_t pbkdf2(duk_context* ctx) {
  const br_hash_class& algorithm = algorithmAt(ctx, 0);
  const std::uint32_t rounds = duk_get_uint(ctx, 3);
  const std::size_t length = duk_get_uint(ctx, 4);
  const std::uint64_t blocks = (length + digestSize(algorithm) - 1) / digestSize(algorithm);
  if (!runtime::chargeWork(ctx, blocks * rounds * kWorkPerRound, "This pbkdf2")) runtime::throwIfHalted(ctx);

  // A key is slow to derive on purpose, and the same ones are asked for again at every keystroke.
  using Request = std::tuple<std::uint32_t, std::string, std::string, std::uint32_t, std::size_t>;
  static std::map<Request, std::string> remembered;
  const Request request{algorithm.desc, bytesAt(ctx, 1), bytesAt(ctx, 2), rounds, length};
  if (!remembered.contains(request)) {
    if (remembered.size() == kRememberedKeys) remembered.clear();
    remembered[request] =
        deriveKey(ctx, algorithm, std::get<1>(request), std::get<2>(request), rounds, length);
  }
  pushBytes(ctx, remembered[request]);
  return 1;
}

constexpr std::array kNatives{Native{"digest", digest, 2}, Native{"pbkdf2", pbkdf2, 5}};

}  // namespace

std::span<const Native> hashNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
