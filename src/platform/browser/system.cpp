#include "starsweep/platform/system.hpp"

#include <cstdlib>

#include "page.hpp"
#include "sdl.hpp"

namespace starsweep {
namespace {

class HostingPage final : public WebPage {
public:
    std::optional<Download> download() const override {
        const double done = page_download_done();
        if (done < 0) {
            return std::nullopt;
        }
        const Handle<char, std::free> trouble(page_download_trouble());
        return Download{static_cast<float>(done), trouble.get()};
    }

    void give_file(const std::string& name, std::string_view bytes) override {
        page_give_file(name.c_str(), bytes.data(), bytes.size());
    }

    void give_saves() override { page_give_saves(); }
    void ask_for_files() override { page_ask_for_files(); }
    bool touch_comes_first() const override { return page_touch_comes_first(); }
};

}  // namespace

// The page fills these two folders, which are in memory.
std::filesystem::path assets_folder() {
    return "/assets";
}

std::optional<std::filesystem::path> default_data_folder(const std::string& /*program*/) {
    return "/saves";
}

bool asset_has_arrived(std::string_view name) {
    return page_has_asset(std::string(name).c_str());
}

WebPage* the_web_page() {
    static HostingPage page;
    return &page;
}

void show_error_box(const std::string& message) {
    page_fail(message.c_str());
}

}  // namespace starsweep
