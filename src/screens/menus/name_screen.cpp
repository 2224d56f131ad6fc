#include "starsweep/screens/menus/name_screen.hpp"

#include <functional>

#include "starsweep/core/utf8.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect name_panel{160, 140, 800, 590};
constexpr std::array<std::string_view, 4> letter_rows{"ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ.-_!",
                                                      "0123456789"};

Rect key_in(const Rect& panel, std::size_t column, std::size_t row, float keys_wide) {
    const bool tall = panel.height() > panel.width();
    const Size pitch = tall ? Size{52, 76} : Size{58, 58};
    return Rect::at({panel.centre().x + 3 + pitch.width * (static_cast<float>(column) - 5),
                     panel.top + 130 + pitch.height * static_cast<float>(row)},
                    {pitch.width * keys_wide - 6, pitch.height - 8});
}

}  // namespace

NameScreen::NameScreen(Context& shared, const std::string& start, Accept accept)
    : MenuScreen(shared), typed_(first_letters(start, longest_name)), accept_(std::move(accept)) {}

std::vector<Widget> NameScreen::widgets() {
    const auto key_area = std::bind_front(key_in, fitted_panel(name_panel));
    const std::size_t last_row = letter_rows.size();
    std::vector<Widget> all{
        cell(
            key_area(8, last_row, 2.0F), "DONE", [this] { context.screens.pop(); }, true),
        cell(key_area(0, last_row, 2.0F), "CLEAR", [this] { typed_.clear(); }),
        cell(key_area(2, last_row, 4.0F), "SPACE", [this] { add(" "); }),
        cell(key_area(6, last_row, 2.0F), "DELETE", [this] { rub_out(); }),
    };

    for (std::size_t row = 0; row < letter_rows.size(); ++row) {
        for (std::size_t column = 0; column < letter_rows[row].size(); ++column) {
            const std::string letter(1, letter_rows[row][column]);
            all.push_back(
                cell(key_area(column, row, 1.0F), letter, [this, letter] { add(letter); }));
        }
    }
    return all;
}

std::vector<Prompt> NameScreen::prompts() {
    std::vector<Prompt> all = MenuScreen::prompts();
    all.back().label = "Cancel";
    all.back().action = [this] { go_back(); };
    if (context.device == Device::keyboard) {
        all.front() = {{"Backspace"}, "Delete"};
    } else if (context.device == Device::pad) {
        all.push_back({{context.host.label(Device::pad, "x")}, "Delete"});
        all.push_back({{context.host.label(Device::pad, "start")}, "Done"});
    }
    return all;
}

bool NameScreen::on_button(const ButtonEvent& button) {
    if (button.is_press_of(Device::keyboard, "Backspace") || button.is_press_of(Device::pad, "x")) {
        rub_out();
        return true;
    }

    if (button.is_press_of(Device::pad, "start")) {
        context.screens.pop();
        return true;
    }

    // Here W, A, S, D and the fire key are letters.
    if (button.device == Device::keyboard) {
        return button.name.size() == 1;
    }
    return MenuScreen::on_button(button);
}

void NameScreen::on_repeat(const std::string& key) {
    if (key == "Backspace" && !typed_.empty()) {
        rub_out();
    }
}

void NameScreen::on_text(const std::string& text) {
    add(text);
    focus(0);
}

void NameScreen::on_closed() {
    if (accept_ && typed_.find_first_not_of(' ') != std::string::npos) {
        accept_(typed_);
    }
}

void NameScreen::draw_page(const Pen& pen) const {
    const Rect panel = fitted_panel(name_panel);
    draw_heading(pen, panel);

    const Rect field{panel.left + 33, panel.top + 32, panel.right - 33, panel.top + 102};
    draw_cap(pen, field, palette::faint);
    const TextStyle style = shrunk_to_fit(pen, typed_, {.size = 38}, field.width() - 50);
    const float width = pen.text(typed_, field.centre(), style, Align::centre);
    pen.fill(Rect::around(field.centre() + Vec2{width / 2 + 6, 0}, {3, 38}), palette::cyan);
}

void NameScreen::go_back() {
    accept_ = {};
    MenuScreen::go_back();
}

void NameScreen::add(std::string_view text) {
    const std::string longer = typed_ + std::string(text);
    typed_ = first_letters(longer, longest_name);
    context.play(typed_ == longer ? "type" : "menu-denied");
}

void NameScreen::rub_out() {
    context.play(typed_.empty() ? "menu-denied" : "type");
    if (!typed_.empty()) {
        typed_.resize(typed_.size() - letters_of(typed_).back().size());
    }
}

}  // namespace starsweep
