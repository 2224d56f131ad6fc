// What the game is made with, and where it came from.
#pragma once

#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

/// Each is a role, and who or what filled it.
inline constexpr std::array<std::array<std::string_view, 2>, 5> credits{{
    {"CODE, ART AND MUSIC", "The Starsweep authors, under the MIT licence"},
    {"CLASSIC'S RULES", "After the space game in Microsoft's Web Development for Beginners"},
    {"TYPEFACE", "Play, by Jonas Hecksher, under the SIL Open Font License"},
    {"INSTRUMENTS", "The Fluid R3 soundfont, by Frank Wen"},
    {"LIBRARIES", "SDL2, FreeType, pixman, SIMDe, toml++, CLI11, fmt, pugixml, zlib and others"},
}};

class CreditsScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string name() const override { return "Credits"; }
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& pen) const override;
};

}  // namespace starsweep
