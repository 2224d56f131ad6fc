#include "starsweep/view/hud/hud_card.hpp"

#include <algorithm>

#include "starsweep/view/draw/shapes.hpp"

namespace starsweep {

Card::Card(const Pen& card_pen, const Rect& area, std::string_view title, Colour accent)
    : pen(card_pen),
      left(area.left + (area.width() > 240 ? 20.0F : 12.0F)),
      right(area.right - (left - area.left)),
      header(area.top + std::min(area.height() * 0.19F, 23.0F)),
      middle(area.centre().y - 1),
      footer(area.bottom - (header - area.top)) {
    draw_panel(pen, area, accent);
    pen.text(title, {left, header}, shrunk_to_fit(pen, title, label_style, width()));
}

void Card::meter(float fraction, Colour colour) const {
    draw_meter(pen, {left, footer - 5, right, footer + 4}, wide() ? 20 : 10, fraction, colour);
}

void Card::headline(std::string_view words, float size) const {
    pen.text(words, {left, middle},
             shrunk_to_fit(pen, words, {.size = size, .spacing = 0.5F}, width()));
}

void draw_score(const Pen& pen, const Rect& area, std::int64_t score, std::int64_t best) {
    const Card card(pen, area, "SCORE", palette::cyan);
    const std::string figure = with_commas(score);
    const TextStyle large{.size = card.wide() ? 44.0F : 32.0F};
    const float digits = std::min(pen.text_width(figure, large), card.width());
    pen.glow({palette::blue,
              {std::ceil(digits / 40) * 40 + 50, 56},
              {card.right - digits / 2, card.middle},
              0.3F});
    pen.text(figure, {card.right, card.middle}, shrunk_to_fit(pen, figure, large, card.width()),
             Align::right);

    const std::string record = with_commas(std::max(best, score));
    const TextStyle small{.size = card.wide() ? 20.0F : 16.0F,
                          .colour = score > best && best > 0 ? palette::amber : palette::pale};
    const float taken = pen.text("BEST", {card.left, card.footer}, label_style) + 6;
    pen.text(record, {card.right, card.footer},
             shrunk_to_fit(pen, record, small, card.width() - taken), Align::right);
}

void draw_steps(const Card& card, int done, int count) {
    const float pitch = (card.width() - 16) / static_cast<float>(std::max(count - 1, 1));
    for (int step = 0; step < count; ++step) {
        const Vec2 at{card.left + 8 + static_cast<float>(step) * pitch, card.footer};
        const Colour colour = step <= done ? palette::cyan : palette::border;
        if (step > 0) {
            card.pen.fill({at.x - pitch + 9, at.y - 1, at.x - 9, at.y + 1}, colour);
        }
        draw_diamond(card.pen, at, step == done ? 18 : 12, colour, step < done);
    }
}

}  // namespace starsweep
