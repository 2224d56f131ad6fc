#include "starsweep/screens/shell/notices.hpp"

#include <algorithm>

#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_shown = 4;
constexpr std::size_t most_lines = 5;
constexpr float fade_seconds = 0.25F;
constexpr float notice_gap = 6;
constexpr float widest = 800;
constexpr float line_height = 22;
constexpr TextStyle notice_style{.size = 17, .colour = palette::white, .bold = false};

float reading_seconds(const std::string& message) {
    return std::min(3 + static_cast<float>(message.size()) / 20, 14.0F);
}

std::vector<std::string> lines_of(const Pen& pen, const std::string& message) {
    std::vector<std::string> lines = wrapped(pen, message, notice_style, widest);
    lines.resize(std::min(lines.size(), most_lines));
    return lines;
}

float height_of(const std::vector<std::string>& lines) {
    return 16 + line_height * static_cast<float>(lines.size());
}

}  // namespace

void Notices::warn(const std::string& message) {
    if (echoed_.insert(message).second && echo_) {
        echo_(message);
    }
    show({message, true, reading_seconds(message)});
}

void Notices::tell(const std::string& message) {
    show({message, false, 3});
}

void Notices::report(const std::string& message) {
    show({message, false, reading_seconds(message)});
}

void Notices::show(Notice notice) {
    if (std::ranges::find(shown_, notice.text, &Notice::text) == shown_.end()) {
        shown_.push_back(std::move(notice));
    }
    if (shown_.size() > most_shown) {
        shown_.pop_front();
    }
}

void Notices::update(float seconds) {
    for (Notice& notice : shown_) {
        notice.age += seconds;
    }
    std::erase_if(shown_, [](const Notice& notice) { return notice.age > notice.life; });
}

void Notices::draw(const Pen& pen) const {
    Vec2 top{pen.reach().centre().x, pen.reach().top + 8};

    for (const Notice& notice : shown_) {
        const std::vector<std::string> lines = lines_of(pen, notice.text);

        Size size{0, height_of(lines)};
        for (const std::string& line : lines) {
            size.width = std::max(size.width, pen.text_width(line, notice_style) + 40);
        }

        const Pen fading =
            pen.moved(top).faded(ramp(notice.age, 0, fade_seconds) *
                                 ramp(notice.life - notice.age, 0.05F, fade_seconds));
        draw_cap(fading, Rect::at({-size.width / 2, 0}, size),
                 notice.warning ? palette::amber : palette::faint);
        float y = 8 + line_height / 2;
        for (const std::string& line : lines) {
            fading.text(line, {0, y}, notice_style, Align::centre);
            y += line_height;
        }
        top.y += size.height + notice_gap;
    }
}

float Notices::depth(const Pen& pen) const {
    float total = 0;
    for (const Notice& notice : shown_) {
        total += height_of(lines_of(pen, notice.text)) + notice_gap;
    }
    return total;
}

bool Notices::moving() const {
    return std::ranges::any_of(shown_, [](const Notice& notice) {
        return notice.age < 2 * fade_seconds || notice.life - notice.age < fade_seconds;
    });
}

bool Notices::says(std::string_view part) const {
    return std::ranges::any_of(shown_, [part](const Notice& notice) {
        return notice.text.find(part) != std::string::npos;
    });
}

}  // namespace starsweep
