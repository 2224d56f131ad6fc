// Picture files, in and out.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "starsweep/view/draw/rasteriser.hpp"

namespace starsweep {

/// It needs no display. A missing or damaged asset makes it throw a `BrokenAsset`.
std::unique_ptr<Rasteriser> make_rasteriser(const std::filesystem::path& assets);

/// An opaque image, as the bytes of a PNG file.
std::string encode_png(const Image& image);

/// Saves an opaque image. Throws a `FileError` if it cannot.
void save_png(const Image& image, const std::filesystem::path& path);

/// Decodes a stage's own picture, and throws if that fails, or it is blank or too intricate.
/// Only a stage file is refused for that: a replay shows a crossed box in the picture's place.
void check_picture(std::string_view bytes);

/// A picture file, at its own size.
Image load_picture(const std::filesystem::path& path);

}  // namespace starsweep
