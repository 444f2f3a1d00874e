// Runs the programs in shaders/ in between ImGui's own draw commands, so that they stack in drawing order.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

struct ImDrawCmd;
struct ImDrawList;

namespace loopscope::ui {

enum class ShapeKind : std::uint8_t { Card, Ring, Flow };
inline constexpr int kFlowSegments = 32;

// The uniforms of one draw call. Each shader says what they mean to it.
struct Shape {
  using Vec4 = std::array<float, 4>;

  ShapeKind kind = ShapeKind::Card;
  Vec4 bounds{};
  Vec4 shape{};
  Vec4 style{};
  Vec4 extra{};
  Vec4 fill{};
  Vec4 stroke{};
  Vec4 accent{};
};

class Shaders {
 public:
  // Needs a current context. Call it again after the context has been lost. False if a program fails.
  bool compile();

  void add(ImDrawList& list, const Shape& shape);

 private:
  static constexpr std::size_t kUniformCount = 7;
  struct Program {
    unsigned id = 0;
    int viewport = -1;
    std::array<int, kUniformCount> uniforms{};
  };
  struct Call {
    const Shaders* shaders;
    Shape shape;
  };

  static void run(const ImDrawList* list, const ImDrawCmd* command);

  std::array<Program, 3> programs_{};
};

}  // namespace loopscope::ui
