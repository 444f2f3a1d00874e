#include "app/desktop/kit/picture.h"

#include <cairo.h>
#include <imgui.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "ui/gl/opengl.h"

namespace loopscope::app {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

constexpr std::uint32_t kLongestSide = 4096;

// By its header, since a small file can unpack to gigabytes.
bool hasSensibleSize(std::string_view png) {
  constexpr std::size_t kWidthAt = 16;
  constexpr std::size_t kHeightAt = 20;
  const auto numberAt = [&](std::size_t offset) {
    std::uint32_t number = 0;
    for (const char byte : png.substr(offset, 4)) number = number << 8U | static_cast<unsigned char>(byte);
    return number;
  };
  return png.size() > kHeightAt + 4 && png.substr(kWidthAt - 4, 4) == "IHDR" &&
         std::max(numberAt(kWidthAt), numberAt(kHeightAt)) <= kLongestSide;
}

Surface decodePng(std::string_view png) {
  const auto read = [](void* source, unsigned char* bytes, unsigned count) {
    std::string_view& rest = *static_cast<std::string_view*>(source);
    if (rest.size() < count) return CAIRO_STATUS_READ_ERROR;
    std::copy_n(rest.begin(), count, bytes);
    rest.remove_prefix(count);
    return CAIRO_STATUS_SUCCESS;
  };
  return {cairo_image_surface_create_from_png_stream(read, &png), cairo_surface_destroy};
}

// A drawing in black ink would vanish in the dark theme.
Surface onWhitePaper(cairo_surface_t* image, int width, int height) {
  Surface paper(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy);
  cairo_t* pen = cairo_create(paper.get());
  cairo_set_source_rgb(pen, 1, 1, 1);
  cairo_paint(pen);
  cairo_set_source_surface(pen, image, 0, 0);
  cairo_paint(pen);
  cairo_destroy(pen);
  cairo_surface_flush(paper.get());
  return paper;
}

}  // namespace

std::unique_ptr<Picture> Picture::fromPng(std::string_view bytes) {
  if (!hasSensibleSize(bytes)) return nullptr;
  const Surface image = decodePng(bytes);
  if (cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS) return nullptr;
  const int width = cairo_image_surface_get_width(image.get());
  const int height = cairo_image_surface_get_height(image.get());
  const Surface paper = onWhitePaper(image.get(), width, height);
  if (cairo_surface_status(paper.get()) != CAIRO_STATUS_SUCCESS) return nullptr;
  return std::make_unique<Picture>(ui::Point{static_cast<float>(width), static_cast<float>(height)},
                                   cairo_image_surface_get_data(paper.get()));
}

Picture::Picture(ui::Point size, const unsigned char* cairoPixels) : size_(size) {
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, static_cast<int>(size.x), static_cast<int>(size.y), 0, GL_BGRA,
               GL_UNSIGNED_INT_8_8_8_8_REV, cairoPixels);
  glGenerateMipmap(GL_TEXTURE_2D);
}

Picture::~Picture() {
  glDeleteTextures(1, &texture_);
}

void Picture::draw(ui::Rect area) const {
  ImGui::GetWindowDrawList()->AddImage(ImTextureID{texture_}, {area.x, area.y},
                                       {area.right(), area.bottom()});
}

}  // namespace loopscope::app
