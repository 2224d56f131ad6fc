#include "starsweep/files/content/stage_images.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>

#include "starsweep/core/checksum.hpp"
#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/io/names.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

// The entry of a folder with this name; failing that, the only one that differs just in letter
// case.
fs::path entry_named(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) {
        return folder / name;
    }

    std::vector<std::string> present;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        if (!same_name(entry.path().extension().string(), ".toml")) {
            present.push_back(entry.path().filename().string());
        }
    }
    const std::vector<std::string_view> names(present.begin(), present.end());

    const auto alike = std::ranges::count_if(
        names, [&](std::string_view other) { return same_name(other, name.string()); });
    if (alike == 1) {
        return folder / path_of(names[*find_name(name.string(), names)]);
    }
    throw std::runtime_error(alike > 1 ? "several files have that name, in different letter cases"
                             : names.empty() ? "there is no such file"
                                             : unknown_name("file", name.string(), names));
}

}  // namespace

fs::path file_inside(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    const fs::path relative = path_of(name).lexically_normal();
    constexpr const char* outside = "a stage may use only files inside its own folder";
    if (relative.empty() || relative.has_root_path() || *relative.begin() == "..") {
        throw std::runtime_error(outside);
    }

    const fs::path home = fs::canonical(folder);
    fs::path file = home;
    for (const fs::path& step : relative) {
        file = fs::canonical(entry_named(file, step));
        if (*file.lexically_relative(home).begin() == "..") {
            throw std::runtime_error(outside);
        }
    }

    if (!fs::is_regular_file(file)) {
        throw std::runtime_error("it is not a file");
    }
    return file;
}

std::string name_for_image(std::string_view bytes) {
    Checksum sum;
    sum.add(bytes);
    return fmt::format("#{:014x}", sum.value() >> 8);
}

const StageImages::Image& StageImages::get(const std::string& name) {
    if (loaded_.contains(name)) {
        return loaded_[name];
    }
    if (refused_.contains(name)) {
        throw std::runtime_error(refused_[name]);
    }
    if (loaded_.size() + refused_.size() == max_stage_images) {
        throw std::runtime_error(
            fmt::format("a stage may have at most {} images", max_stage_images));
    }

    try {
        const auto bytes = std::make_shared<const std::string>(load_(name));
        const Image image{name_for_image(*bytes), measure_image(*bytes), bytes};
        return loaded_[name] = image;
    } catch (const std::runtime_error& error) {
        refused_[name] = error.what();
        throw;
    }
}

std::map<std::string, std::string> StageImages::used() const {
    std::map<std::string, std::string> images;
    for (const auto& [name, image] : loaded_) {
        images[name] = *image.bytes;
    }
    return images;
}

}  // namespace starsweep
