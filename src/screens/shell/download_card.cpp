#include "starsweep/screens/shell/download_card.hpp"

#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {

void draw_download_card(const Pen& page, const Context& context) {
    const WebPage* web = context.host.web_page();
    const Download download =
        (web != nullptr ? web->download() : std::nullopt).value_or(Download{});
    const bool failing = !download.trouble.empty();
    const Colour colour = failing ? palette::amber : palette::cyan;
    const Pen pen = page.moved(context.page_reach().centre());

    const auto lines =
        wrapped(pen, failing ? download.trouble : "This stage's pictures are on their way.",
                body_style, 460);
    draw_panel(pen, {-260, -84, 260, 44 + 24 * static_cast<float>(lines.size())}, colour);
    pen.text("DOWNLOADING", {0, -44}, {.size = 28, .spacing = 4}, Align::centre);
    draw_meter(pen, Rect::around({0, -2}, {440, 14}), 40, download.done, colour);

    Vec2 at{0, 36};
    for (const std::string& line : lines) {
        pen.text(line, at, body_style, Align::centre);
        at.y += 24;
    }
}

}  // namespace starsweep
