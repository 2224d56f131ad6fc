// The list of saved replays, a page at a time.
#pragma once

#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

class ReplaysScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string name() const override { return "Replays"; }
    std::vector<Widget> widgets() override;
    void on_wheel(int steps) override;
    void on_shown() override;

private:
    struct Row {
        std::size_t index;
        std::optional<Replay> header;  // none if the file cannot be read
        bool holds_score;
    };

    void draw_page(const Pen& page) const override;
    void turn_to(std::size_t page);
    Widget row_widget(const Rect& area, const Row& row);
    Rect first_row() const;
    void watch(std::size_t index);
    void give(WebPage& web, std::size_t index);
    void toggle_mark(std::size_t index);

    std::vector<ShelvedReplay> shelved_;
    std::size_t page_ = 0;
    std::vector<Row> rows_;  // only this page's files are opened, however many there are
};

}  // namespace starsweep
