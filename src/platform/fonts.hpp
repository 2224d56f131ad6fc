// Text to pixels, in the Play font.
#pragma once

#include <filesystem>
#include <map>
#include <string_view>
#include <utility>

#include <SDL_ttf.h>

#include "starsweep/view/draw/rasteriser.hpp"

#include "sdl.hpp"

namespace starsweep {

class Fonts {
public:
    explicit Fonts(std::filesystem::path folder);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    Image render(std::string_view text, const Lettering& lettering);
    int measure(std::string_view text, const Lettering& lettering);

private:
    TTF_Font& font_for(const Lettering& lettering);

    std::filesystem::path folder_;
    std::map<std::pair<int, bool>, Handle<TTF_Font, TTF_CloseFont>> open_;
};

}  // namespace starsweep
