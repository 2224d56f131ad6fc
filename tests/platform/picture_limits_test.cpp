// A stage's own pictures, where drawing them would take too long.
#include <gmock/gmock.h>

#include "starsweep/files/stage_file.hpp"
#include "starsweep/platform/pictures.hpp"

#include "support/desktop/process.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

std::string svg_of(const std::string& shapes) {
    return "<svg width='64' height='64'>" + shapes +
           "<rect width='9' height='9' fill='red'/></svg>";
}

std::string path_with(int points, const std::string& attributes = "") {
    std::string path = "<path " + attributes + " d='M";
    for (int point = 0; point < points; ++point) {
        path += point % 2 == 0 ? "-.5.5" : " 1-2";
    }
    return path + "'/>";
}

std::string refusal_of(const std::string& shapes) {
    return error_of([&] { check_picture(svg_of(shapes)); });
}

Image drawn(const std::string& bytes) {
    return make_rasteriser(build_folder / "assets")->supplied(bytes, 64, 64);
}

TEST(PictureLimits, AShapeAndAWholePictureMayHaveOnlySoManyPoints) {
    std::string full;
    for (int shape = 0; shape < 10; ++shape) {
        full += path_with(2000);
    }
    EXPECT_EQ(refusal_of(full), "nothing thrown");
    EXPECT_THAT(refusal_of(full + path_with(1)), HasSubstr("it has 20001 points"));
    EXPECT_THAT(refusal_of(path_with(2001)), HasSubstr("a shape in it has 2001 points"));
}

TEST(PictureLimits, AStrokedPointCountsAsFourHoweverItIsStroked) {
    for (const std::string& shapes :
         {path_with(501, "stroke='red'"), path_with(501, "style='stroke: red'"),
          "<g stroke='red'><g>" + path_with(501) + "</g></g>",
          "<style>.a{stroke:red}</style>" + path_with(501, "class='a'")}) {
        EXPECT_THAT(refusal_of(shapes), HasSubstr("2004 points"));
    }
    EXPECT_EQ(
        refusal_of("<g stroke='red'/>" + path_with(501, "style='stroke:none;stroke-width:2'")),
        "nothing thrown");
}

TEST(PictureLimits, StylesThatWouldNeverEndAreRefused) {
    EXPECT_THAT(refusal_of("<style>.a{class:a;}</style><g class='a'/>"), HasSubstr("\"class\""));
    EXPECT_THAT(refusal_of("<g style='stroke-dash&#97;rray:1'/>"), HasSubstr("dashed"));

    std::string uses = "<style>" + std::string(200'000, 'x') + "</style>";
    for (int use = 0; use < 100; ++use) {
        uses += "<g class='a'/>";
    }
    EXPECT_THAT(refusal_of(uses), HasSubstr("style sheet is too long"));
}

TEST(PictureLimits, WhatIsNotCountedIsNotDrawn) {
    const std::string hidden = " > <rect width='64' height='64'/> ";
    EXPECT_EQ(drawn(svg_of("<!--" + hidden + "--><![CDATA[" + hidden + "]]>")).pixels,
              drawn(svg_of("")).pixels);
}

TEST(PictureLimits, APngsPackedNotesAreNeverUnpacked) {
    const Scratch folder;
    save_png(drawn(svg_of("")), folder / "a.png");
    const std::string png = contents_of(folder / "a.png");

    // Ahead of the header, where the decoder would stop at it.
    const std::string note("\0\0\0\1zTXtx1234", 13);
    EXPECT_EQ(drawn(png.substr(0, 8) + note + png.substr(8)).pixels, drawn(png).pixels);
}

TEST(PictureLimits, AReplayStillCarriesARefusedPictureAndShowsTheCrossedBox) {
    const std::string picture = svg_of(path_with(2001));
    const StageSource source{
        "s.toml", "wave = [{ kind = 'a' }]\nenemy.a.image = 'a.svg'", {{"a.svg", picture}}};

    EXPECT_EQ(parse_stage(source, Difficulty::normal)->entrances.size(), 1U);
    EXPECT_EQ(drawn(picture).pixels, drawn("no picture").pixels);
}

TEST(PictureLimits, EachOfTheGamesOwnSpritesIsWithinThem) {
    for (const auto& sprite : files_in(source_folder / "assets/sprites", ".svg")) {
        EXPECT_THAT(error_of([&] { check_picture(contents_of(sprite)); }),
                    testing::AnyOf("nothing thrown", HasSubstr("dashed")))
            << sprite;
    }
}

}  // namespace
}  // namespace starsweep
