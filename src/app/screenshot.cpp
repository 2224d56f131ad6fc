#include "starsweep/app/screenshot.hpp"

#include <fmt/format.h>

#include "starsweep/files/io/storage.hpp"
#include "starsweep/platform/cpu_painter.hpp"
#include "starsweep/platform/pictures.hpp"

namespace starsweep {
namespace {

Image photograph(Shell& shell, ImageCache& images, int width, int height) {
    shell.skip_transition();
    return CpuPainter(shell.context().executor)
        .paint(shell.draw(images, width, height), width, height);
}

}  // namespace

void save_last_frame(Shell& shell, ImageCache& images, const std::filesystem::path& file) {
    save_png(photograph(shell, images, 1280, 720), file);
}

void save_screenshot(Shell& shell, ImageCache& images, int width, int height) {
    Context& context = shell.context();
    if (WebPage* web = context.host.web_page()) {
        web->give_file(fmt::format("starsweep-{}.png", context.host.timestamp()),
                       encode_png(photograph(shell, images, width, height)));
        return context.play("screenshot");
    }

    Storage& storage = *context.profile.storage;
    if (!storage.lasts()) {
        context.notices.warn("Cannot save a screenshot: there is no data folder.");
        return;
    }

    const Image picture = photograph(shell, images, width, height);
    try {
        const std::filesystem::path folder = storage.root() / "screenshots";
        const auto lock = storage.lock(folder);

        std::filesystem::path file;
        for (int number = 1; file.empty() || storage.exists(file); ++number) {
            file = folder / fmt::format("{}-{}.png", context.host.timestamp(), number);
        }
        storage.write(file, encode_png(picture));
        context.play("screenshot");
        context.notices.tell("Saved " + file.string());
    } catch (const std::runtime_error& error) {
        context.notices.warn(std::string("Cannot save the screenshot. ") + error.what());
    }
}

}  // namespace starsweep
