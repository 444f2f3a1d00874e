// Real digests, so that a program prints the keys that Node would print. Most programs hash only to keep a
// thread busy, so the bytes are computed when they are first read.
#include <bearssl_hash.h>
#include <bearssl_hmac.h>
#include <libscrypt.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#include <new>
#include <span>
#include <string>
#include <string_view>

#include "hosts/node/natives/natives.h"
#include "runtime/duktape/library.h"
#include "runtime/duktape/meter.h"
#include "runtime/natives/bind.h"

namespace loopscope::hosts::node {
namespace {

using runtime::Bytes;
using runtime::JsValue;

constexpr std::size_t kLongestDigest = 64;
constexpr std::size_t kRememberedKeys = 32;
// In instructions.
constexpr double kWorkPerByte = 0.4;
constexpr double kWorkPerRound = 50;
constexpr double kWorkPerScryptBlock = 20;
// A hash is paid for in advance, and then looks this often whether the run has been abandoned.
constexpr std::size_t kBytesPerLook = std::size_t{1} << 18U;
constexpr std::uint32_t kRoundsPerLook = 1024;

// A request begins with this. The password follows, and then the message or the salt.
struct Recipe {
  const br_hash_class* algorithm = nullptr;
  std::uint32_t rounds = 0;
  std::uint32_t passwordSize = 0;
  // scrypt's own.
  std::uint32_t blockSize = 0;
  std::uint32_t lanes = 0;
};

Recipe takeRecipe(std::string_view& request) {
  Recipe recipe;
  std::memcpy(&recipe, request.data(), sizeof recipe);
  request.remove_prefix(sizeof recipe);
  return recipe;
}

JsValue defer(duk_context* ctx, std::size_t size, duk_buffer_filler fill, const Recipe& recipe,
              std::string_view input) {
  std::string request(reinterpret_cast<const char*>(&recipe), sizeof recipe);
  duk_push_deferred_buffer(ctx, size, fill, request.append(input));
  return JsValue::top(ctx);
}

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

void fillDigest(duk_context* ctx, std::string_view message, std::span<char> bytes) {
  const br_hash_class& algorithm = *takeRecipe(message).algorithm;
  duk_charge(ctx, DUK_EFFORT_STEP, kWorkPerByte * static_cast<double>(message.size()));
  br_hash_compat_context context{};
  algorithm.init(&context.vtable);
  for (std::size_t done = 0; done < message.size(); done += kBytesPerLook) {
    runtime::throwIfHalted(ctx);
    algorithm.update(&context.vtable, &message[done], std::min(kBytesPerLook, message.size() - done));
  }
  algorithm.out(&context.vtable, bytes.data());
}

JsValue digest(duk_context* ctx, std::string_view algorithmName, const Bytes& message) {
  const br_hash_class& algorithm = algorithmNamed(algorithmName);
  duk_charge(ctx, DUK_EFFORT_HASH_BYTE, static_cast<double>(message.data.size()));
  return defer(ctx, digestSize(algorithm), fillDigest, {.algorithm = &algorithm}, message.data);
}

// RFC 8018, section 5.2.
std::string deriveKey(duk_context* ctx, const br_hash_class& algorithm, std::string_view password,
                      std::string_view salt, std::uint32_t rounds, std::size_t length) {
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
    std::string first(salt);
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

// A key is slow to derive on purpose, and the same ones are asked for again at every keystroke.
template <typename Derive>
void fillFromMemory(std::string_view request, std::span<char> bytes, Derive derive) {
  static std::map<std::string, std::string, std::less<>> remembered;
  if (remembered.size() == kRememberedKeys && !remembered.contains(request)) remembered.clear();
  std::string& key = remembered[std::string(request)];
  if (key.size() < bytes.size()) key = derive();
  std::copy_n(key.begin(), bytes.size(), bytes.begin());
}

void fillKey(duk_context* ctx, std::string_view request, std::span<char> bytes) {
  std::string_view input = request;
  const Recipe recipe = takeRecipe(input);
  const std::size_t blocks =
      (bytes.size() + digestSize(*recipe.algorithm) - 1) / digestSize(*recipe.algorithm);
  duk_charge(ctx, DUK_EFFORT_STEP,
             static_cast<double>(blocks) *
                 (recipe.rounds * kWorkPerRound + kWorkPerByte * static_cast<double>(input.size())));
  fillFromMemory(request, bytes, [&] {
    return deriveKey(ctx, *recipe.algorithm, input.substr(0, recipe.passwordSize),
                     input.substr(recipe.passwordSize), recipe.rounds, bytes.size());
  });
}

void fillScryptKey(duk_context* ctx, std::string_view request, std::span<char> bytes) {
  std::string_view input = request;
  const Recipe recipe = takeRecipe(input);
  duk_charge(ctx, DUK_EFFORT_STEP, kWorkPerScryptBlock * recipe.rounds * recipe.blockSize * recipe.lanes);
  fillFromMemory(request, bytes, [&] {
    std::string key(bytes.size(), '\0');
    const auto* const password = reinterpret_cast<const std::uint8_t*>(input.data());
    if (libscrypt_scrypt(password, recipe.passwordSize, password + recipe.passwordSize,
                         input.size() - recipe.passwordSize, recipe.rounds, recipe.blockSize, recipe.lanes,
                         reinterpret_cast<std::uint8_t*>(key.data()), key.size()) != 0) {
      throw std::bad_alloc();
    }
    return key;
  });
}

JsValue scrypt(duk_context* ctx, const Bytes& password, const Bytes& salt, std::uint32_t cost,
               std::uint32_t blockSize, std::uint32_t lanes, std::uint32_t length) {
  const Recipe recipe{nullptr, cost, static_cast<std::uint32_t>(password.data.size()), blockSize, lanes};
  return defer(ctx, length, fillScryptKey, recipe, password.data + salt.data);
}

JsValue pbkdf2(duk_context* ctx, std::string_view algorithmName, const Bytes& password, const Bytes& salt,
               std::uint32_t rounds, std::uint32_t length) {
  const Recipe recipe{&algorithmNamed(algorithmName), rounds,
                      static_cast<std::uint32_t>(password.data.size())};
  return defer(ctx, length, fillKey, recipe, password.data + salt.data);
}

constexpr std::array kNatives{runtime::bind<digest>("digest"), runtime::bind<pbkdf2>("pbkdf2"),
                              runtime::bind<scrypt>("scrypt")};

}  // namespace

std::span<const runtime::Native> hashNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::node
