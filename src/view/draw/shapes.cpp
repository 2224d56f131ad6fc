#include "starsweep/view/draw/shapes.hpp"

#include <cmath>

#include <fmt/format.h>

#include "starsweep/view/draw/palette.hpp"

namespace starsweep {
namespace {

// Each recipe writes a small SVG in pixels, so that its lines are sharp at any size of window.
// `variant` holds how many pixels make ten units of the design.

Image svg(const Picture& picture, ImageCache& images, const std::string& body) {
    return images.rasteriser().drawing(
        fmt::format("<svg width='{}' height='{}'>{}</svg>", picture.width, picture.height, body));
}

int units(const Picture& picture, int count) {
    return std::max((count * picture.variant + 5) / 10, 1);
}

Image narrow_panel(const Picture& picture, ImageCache& images) {
    const double inset = units(picture, 1) / 2.0;
    return svg(
        picture, images,
        fmt::format(
            "<defs><linearGradient id='plate' x2='0%' y2='100%'>"
            "<stop offset='0' stop-color='#11223f' stop-opacity='0.96'/>"
            "<stop offset='1' stop-color='#081226' stop-opacity='0.96'/></linearGradient></defs>"
            "<g stroke-width='{line}'>"
            "<path d='M{inset},{inset} H{top_end} l{cut},{cut} V{bottom} H{bottom_end} "
            "l-{cut},-{cut}Z'"
            " fill='url(#plate)' stroke='#24466e'/>"
            "<path d='M{top_end},{bottom} h{cut} v-{cut}' fill='none' stroke='#4c7cae'/></g>"
            "<path d='M0,0 h{tab} l-{tab_height},{tab_height} H0Z' fill='#{accent:06x}'/>",
            fmt::arg("line", units(picture, 1)), fmt::arg("inset", inset),
            fmt::arg("cut", units(picture, 12)),
            fmt::arg("top_end", picture.width - inset - units(picture, 12)),
            fmt::arg("bottom", picture.height - inset),
            fmt::arg("bottom_end", inset + units(picture, 12)), fmt::arg("tab", units(picture, 48)),
            fmt::arg("tab_height", units(picture, 3)), fmt::arg("accent", picture.colour)));
}

// Between its tab and its corner every column is alike, and copying is far quicker than drawing.
Image panel(const Picture& picture, ImageCache& images) {
    Picture narrow = picture;
    narrow.width = std::min(picture.width, units(picture, 80));
    const Image ends = narrow_panel(narrow, images);
    const int seam = std::min(units(picture, 56), ends.width - 1);

    Image whole(ends.width + picture.width - narrow.width, ends.height);
    for (int y = 0; y < whole.height; ++y) {
        const auto row = ends.pixels.begin() + y * ends.width;
        std::uint32_t* middle = std::copy_n(row, seam, &whole.at(0, y));
        std::copy(row + seam, row + ends.width,
                  std::fill_n(middle, whole.width - ends.width, row[seam]));
    }
    return whole;
}

Image segment(const Picture& picture, ImageCache& images) {
    return svg(picture, images,
               fmt::format("<path d='M{0},0 H{1} l-{0},{2} H0Z' fill='#{3:06x}'/>",
                           picture.height * 0.3, picture.width, picture.height, picture.colour));
}

// Draws `shape`, which spans -1 to 1 each way, over the whole picture.
Image emblem(const Picture& picture, ImageCache& images, std::string_view shape) {
    return svg(
        picture, images,
        fmt::format("<g transform='scale({}) translate(1 1) rotate({})' fill='#{:06x}'>{}</g>",
                    picture.width / 2.0, picture.degrees, picture.colour, shape));
}

Image full_diamond(const Picture& picture, ImageCache& images) {
    return emblem(picture, images, "<path d='M0,-1 1,0 0,1 -1,0Z'/>");
}

Image empty_diamond(const Picture& picture, ImageCache& images) {
    return emblem(
        picture, images,
        "<path fill-rule='evenodd' d='M0,-1 1,0 0,1 -1,0Z M0,-.65 .65,0 0,.65 -.65,0Z'/>");
}

Image arrow(const Picture& picture, ImageCache& images) {
    return emblem(picture, images, "<path d='M-.85,-.95 .95,0 -.85,.95 -.45,0Z'/>");
}

Image cap(const Picture& picture, ImageCache& images) {
    const int line = units(picture, 1);
    return svg(picture, images,
               fmt::format("<rect x='{0}' y='{0}' width='{1}' height='{2}' rx='{3}' fill='#11223f'"
                           " stroke='#{4:06x}' stroke-width='{5}'/>",
                           line / 2.0, picture.width - line, picture.height - line,
                           units(picture, 4), picture.colour, line));
}

Image disc(const Picture& picture, ImageCache& images) {
    const int line = units(picture, 3);
    return svg(
        picture, images,
        fmt::format("<circle cx='{0}' cy='{0}' r='{1}' fill='#11223f' fill-opacity='0.7'"
                    " stroke='#{2:06x}' stroke-width='{3}'/>",
                    picture.width / 2.0, (picture.width - line) / 2.0, picture.colour, line));
}

Image highlight(const Picture& picture, ImageCache& images) {
    return svg(
        picture, images,
        fmt::format(
            "<defs><linearGradient id='fill'>"
            "<stop offset='0' stop-color='#1291d8' stop-opacity='0.85'/>"
            "<stop offset='1' stop-color='#0b4a94' stop-opacity='0.05'/></linearGradient>"
            "<linearGradient id='line'><stop offset='0' stop-color='#b8f8ff'/>"
            "<stop offset='1' stop-color='#35e0ff' stop-opacity='0'/></linearGradient></defs>"
            "<path d='M{slant},0 H{width} V{height} H0Z' fill='url(#fill)'/>"
            "<path d='M{slant},0 H{width} v{line} H{slant}Z M0,{height} H{width} v-{line} H0Z'"
            " fill='url(#line)'/>"
            "<path d='M{slant},0 h{edge} l-{slant},{height} H0Z' fill='#b8f8ff'/>",
            fmt::arg("slant", picture.height * 0.22), fmt::arg("width", picture.width),
            fmt::arg("height", picture.height), fmt::arg("line", units(picture, 1)),
            fmt::arg("edge", units(picture, 7))));
}

void draw(const Pen& pen, Recipe recipe, const Rect& area, Colour colour, int degrees = 0) {
    pen.picture({.recipe = recipe,
                 .width = pen.pixels(area.width()),
                 .height = pen.pixels(area.height()),
                 .degrees = degrees,
                 .colour = colour,
                 .variant = pen.pixels(10)},
                area.centre());
}

}  // namespace

void draw_panel(const Pen& pen, const Rect& area, Colour accent) {
    draw(pen, panel, area, accent);
}

void draw_meter(const Pen& pen, const Rect& area, int segments, float fraction, Colour colour) {
    // A whole number of pixels apart, or the gaps would look uneven.
    const float pitch =
        std::floor(area.width() / static_cast<float>(segments) * pen.scale()) / pen.scale();
    const Size size{pitch + area.height() * 0.3F - 2.5F, area.height()};
    const float lit = std::ceil(fraction * static_cast<float>(segments) - 0.001F);

    for (int index = 0; index < segments; ++index) {
        const auto place = static_cast<float>(index);
        draw(pen, segment, Rect::at({area.left + place * pitch, area.top}, size),
             place < lit ? colour : palette::unlit);
    }
}

void draw_diamond(const Pen& pen, Vec2 centre, float size, Colour colour, bool filled) {
    draw(pen, filled ? full_diamond : empty_diamond, Rect::around(centre, {size, size}), colour);
}

void draw_arrow(const Pen& pen, Vec2 centre, float size, int degrees, Colour colour) {
    draw(pen, arrow, Rect::around(centre, {size, size}), colour, degrees);
}

void draw_cap(const Pen& pen, const Rect& area, Colour border) {
    draw(pen, cap, area, border);
}

void draw_disc(const Pen& pen, Vec2 centre, float size, Colour border) {
    draw(pen, disc, Rect::around(centre, {size, size}), border);
}

void draw_highlight(const Pen& pen, const Rect& area) {
    draw(pen, highlight, area, 0);
}

}  // namespace starsweep
