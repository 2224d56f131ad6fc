#include "starsweep/view/field/blast.hpp"

#include <cmath>

#include <fmt/format.h>

#include "starsweep/core/direction.hpp"
#include "starsweep/core/random.hpp"
#include "starsweep/view/draw/asset_recipes.hpp"
#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/draw/light_recipes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr int fireball_variants = 3;
constexpr int fireball_frames = 20;
constexpr float fireball_seconds = 0.68F;
// The frame that is shown, and those after it that are asked for in good time.
constexpr int frames_ahead = 3;

constexpr float ring_frames = 16;
constexpr float ring_seconds = 0.36F;
constexpr auto whole_seconds = static_cast<float>(in_seconds(Blast{.diameter = 100}.duration()));

// Angles come in steps, so that there are few pictures to keep.
float stepped(float degrees, float step) {
    return std::round(degrees / step) * step;
}

// Up, turned clockwise.
Vec2 heading(float degrees) {
    return turned_by({0, -1}, degrees);
}

void draw_fireball(const Pen& pen, const Blast& blast, float age, Random& random) {
    const auto variant = random.whole(0, fireball_variants - 1);
    const auto frame = static_cast<int>(age / fireball_seconds * fireball_frames);
    const Size halo{blast.diameter * 2, blast.diameter * 2};

    pen.glow({.colour = 0xff6010, .size = halo, .opacity = 0.7F * ramp(age, 0.55F, 0)});
    const int size = pen.pixels(blast.diameter);
    for (int shown = frame; shown < std::min(frame + frames_ahead, fireball_frames); ++shown) {
        (shown == frame ? pen : pen.expecting())
            .picture({recipes::file, fmt::format("effects/fireball-{}-{:02}.png", variant, shown),
                      size, size},
                     {});
    }
}

void draw_flash(const Pen& pen, const Blast& blast, float age) {
    const Pen fading = pen.faded(ramp(age, 0.2F, 0));
    fading.glow({0xfff0d0, {blast.diameter, blast.diameter}});
    fading.glow({0xffe0a0, {blast.diameter * 2.4F, blast.diameter / 12}});
}

void draw_ring(const Pen& pen, const Blast& blast, float age) {
    const float frame = std::ceil(age / ring_seconds * ring_frames);
    for (int ahead = 0; ahead < frames_ahead && frame + static_cast<float>(ahead) <= ring_frames;
         ++ahead) {
        const float progress = (frame + static_cast<float>(ahead)) / ring_frames;
        const int size = pen.pixels(blast.diameter * (0.35F + 1.05F * ease_out(progress)));
        (ahead == 0 ? pen.faded(ramp(age, ring_seconds, 0.08F)) : pen.expecting())
            .picture({.recipe = recipes::shock_ring,
                      .width = size,
                      .height = size,
                      .colour = blast.colour},
                     {}, Blend::add);
    }
}

void draw_sparks(const Pen& pen, const Blast& blast, float age, Random& random) {
    const int count = static_cast<int>(8 + blast.diameter / 10);
    for (int spark = 0; spark < count; ++spark) {
        const float degrees = stepped(random.real(0, 360), 10);
        const float reach = blast.diameter * random.real(0.45F, 1.05F);
        const float life = random.real(0.35F, 0.7F);
        const Size size{1.6F, age < life / 3 ? 28.0F : 14.0F};

        pen.faded(ramp(age, life, life / 2))
            .streak(heading(degrees) * (reach * ease_out(age / life + 0.06F)), size, degrees,
                    spark % 3 == 0 ? 0xfff6e0 : blast.colour);
    }
}

void draw_glint(const Pen& pen, const Blast& blast, float age, Random& random) {
    const float progress = age / static_cast<float>(in_seconds(blast.duration()));
    pen.glow({blast.colour, {blast.diameter, blast.diameter}, {}, 0.7F * ramp(progress, 0.6F, 0)});

    for (int spark = 0; spark < 3; ++spark) {
        const float degrees = stepped(random.real(0, 360), 10);
        pen.faded(1 - progress)
            .streak(heading(degrees) * (blast.diameter * 0.7F * ease_out(progress + 0.1F)),
                    {1.4F, 16}, degrees, blast.colour);
    }
}

void draw_shards(const Pen& pen, const Blast& blast, float age, Random& random) {
    const int count = static_cast<int>(blast.diameter / 18);
    for (int shard = 0; shard < count; ++shard) {
        const float degrees = random.real(0, 360);
        const float reach = blast.diameter * random.real(0.4F, 0.85F);
        const float spin = random.real(-700, 700);
        const float size = shard % 2 == 0 ? 17.0F : 12.0F;

        pen.sprite({.name = shard % 3 == 2 ? "shard-steel" : blast.shard,
                    .size = {size, size},
                    .offset = heading(degrees) * (reach * ease_out(age / whole_seconds + 0.05F)),
                    .degrees = stepped(degrees + spin * age, 30),
                    .opacity = ramp(age, whole_seconds, whole_seconds * 0.6F)});
    }
}

void draw_points(const Pen& pen, const Blast& blast, float age) {
    const Pen fading = pen.faded(ramp(age, 0.1F, 0.2F) * ramp(age, whole_seconds, 0.65F));
    const std::string points = fmt::format("+{}", with_commas(blast.points));
    const Vec2 at{0, blast.diameter * 0.36F - 26 * ease_out(age / whole_seconds)};

    fading.text(points, at + Vec2{1, 2}, {.size = 22, .colour = palette::night}, Align::centre);
    fading.text(points, at, {.size = 22, .colour = 0xffe9a8}, Align::centre);
}

}  // namespace

void draw_blast(const Pen& pen, const Blast& blast, float age, std::uint64_t seed, bool flashes) {
    Random random(seed);
    if (blast.tiny()) {
        return draw_glint(pen, blast, age, random);
    }

    if (!blast.shard.empty()) {
        draw_fireball(pen, blast, age, random);
        draw_shards(pen, blast, age, random);
        if (flashes) {
            draw_flash(pen, blast, age);
        }
    }

    draw_ring(pen, blast, age);
    draw_sparks(pen, blast, age, random);
    if (blast.points != 0) {
        draw_points(pen, blast, age);
    }
}

}  // namespace starsweep
