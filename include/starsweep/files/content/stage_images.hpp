// A stage's own pictures: where they may be, and how many.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "starsweep/core/vec2.hpp"
#include "starsweep/files/content/image_size.hpp"
#include "starsweep/files/io/disk.hpp"

namespace starsweep {

constexpr std::size_t image_size_limit = 1 * mebibyte;
constexpr std::size_t max_stage_images = 24;

// What goes wrong here is thrown as a `std::runtime_error` that gives the cause.

/// The file that a name leads to, which must be inside the folder even once links are followed.
std::filesystem::path file_inside(const std::filesystem::path& folder, std::string name);

/// The same for the same bytes, and never that of one of the game's own sprites.
std::string name_for_image(std::string_view bytes);

using ImageLoader = std::function<std::string(const std::string& name)>;

/// Loads each of one stage's pictures once, even one that fails.
class StageImages {
public:
    struct Image {
        std::string id;  ///< the same for the same bytes
        Size size;
        std::shared_ptr<const std::string> bytes;
    };

    explicit StageImages(ImageLoader load) : load_(std::move(load)) {}

    const Image& get(const std::string& name);
    std::map<std::string, std::string> used() const;

private:
    ImageLoader load_;
    std::map<std::string, Image> loaded_;
    std::map<std::string, std::string> refused_;  // with the cause
};

}  // namespace starsweep
