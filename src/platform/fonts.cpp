#include "fonts.hpp"

#include <algorithm>
#include <vector>

#include "starsweep/core/utf8.hpp"
#include "starsweep/files/io/file_error.hpp"

#include "pixman.hpp"

namespace starsweep {
namespace {

// Resizing the window asks for ever new sizes.
constexpr std::size_t most_open = 48;

// A letter that the font lacks would be a blank, and a whole name could vanish.
std::string as_shown(TTF_Font& font, std::string_view text) {
    std::string shown;
    for (const std::string_view letter : letters_of(text)) {
        shown += TTF_GlyphIsProvided32(&font, code_point(letter)) != 0 ? letter : "?";
    }
    return shown;
}

Image render_run(TTF_Font& font, std::string_view text, Colour colour) {
    const SDL_Color ink{static_cast<Uint8>(colour >> 16), static_cast<Uint8>(colour >> 8),
                        static_cast<Uint8>(colour), 255};

    // Text with no width, such as none at all, gives no surface.
    const Surface surface(TTF_RenderUTF8_Blended(&font, as_shown(font, text).c_str(), ink));
    return surface ? image_from(*surface) : Image(0, TTF_FontHeight(&font));
}

}  // namespace

Fonts::Fonts(std::filesystem::path folder) : folder_(std::move(folder)) {
    if (TTF_Init() != 0) {
        throw std::runtime_error(std::string("cannot start SDL_ttf: ") + SDL_GetError());
    }
}

Fonts::~Fonts() {
    open_.clear();
    TTF_Quit();
}

Image Fonts::render(std::string_view text, const Lettering& lettering) {
    TTF_Font& font = font_for(lettering);
    if (lettering.spacing == 0 || text.empty()) {
        return render_run(font, text, lettering.colour);
    }

    // SDL_ttf cannot space letters out, so they are set one by one.
    std::vector<Image> letters;
    int width = -lettering.spacing;
    for (const std::string_view letter : letters_of(text)) {
        letters.push_back(render_run(font, letter, lettering.colour));
        width += letters.back().width + lettering.spacing;
    }

    Image line(width, TTF_FontHeight(&font));
    const Pixman target = wrap(line);
    int x = 0;
    for (const Image& letter : letters) {
        pixman_image_composite32(PIXMAN_OP_OVER, wrap(letter).get(), nullptr, target.get(), 0, 0, 0,
                                 0, x, 0, letter.width, letter.height);
        x += letter.width + lettering.spacing;
    }
    return line;
}

int Fonts::measure(std::string_view text, const Lettering& lettering) {
    TTF_Font& font = font_for(lettering);
    int width = text.empty() ? 0 : -lettering.spacing;
    for (const std::string_view run :
         lettering.spacing == 0 ? std::vector{text} : letters_of(text)) {
        int run_width = 0;
        TTF_SizeUTF8(&font, as_shown(font, run).c_str(), &run_width, nullptr);
        width += run_width + lettering.spacing;
    }
    return width;
}

TTF_Font& Fonts::font_for(const Lettering& lettering) {
    const std::pair key{lettering.height, lettering.bold};
    if (!open_.contains(key)) {
        if (open_.size() == most_open) {
            open_.clear();
        }

        const auto file =
            (folder_ / (lettering.bold ? "Play-Bold.ttf" : "Play-Regular.ttf")).string();
        TTF_Font* font = TTF_OpenFont(file.c_str(), lettering.height);
        if (font == nullptr) {
            throw BrokenAsset(file,
                              std::string("this font is missing or damaged: ") + SDL_GetError());
        }
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
        open_[key].reset(font);
    }
    return *open_[key];
}

}  // namespace starsweep
