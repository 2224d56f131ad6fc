#include "starsweep/view/field/field_view.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "starsweep/game/explosion.hpp"
#include "starsweep/view/draw/asset_recipes.hpp"
#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/field/blast.hpp"

namespace starsweep {
namespace {

constexpr std::size_t layer_count = static_cast<std::size_t>(Layer::bullets) + 1;

class FieldCanvas final : public Canvas {
public:
    FieldCanvas(const Pen& pen, double time, bool flashes)
        : pen_(pen), time_(time), flashes_(flashes) {}

    void draw(const GameObject& object, float fraction) {
        centre_ =
            object.centre() + (object.previous_position() - object.position()) * (1 - fraction);
        id_ = object.id();
        fraction_ = fraction;
        object.draw(*this);
    }

    void finish() const {
        for (const DrawList& layer : layers_) {
            pen_.append(layer);
        }
    }

    void sprite(Layer layer, const Sprite& sprite) override {
        pen_for(layer).sprite(sprite);

        // A hit adds the sprite's own light to it.
        if (sprite.flash > 0) {
            Sprite lit = sprite;
            lit.luminous = true;
            lit.opacity = sprite.flash * (flashes_ ? 0.5F : 0.2F);
            pen_for(layer).sprite(lit);
        }
    }

    void streak(Layer layer, const Streak& streak) override {
        pen_for(layer)
            .faded(streak.opacity)
            .streak(streak.head, streak.size, streak.degrees, streak.colour);
    }

    void glow(Layer layer, const Glow& glow) override { pen_for(layer).glow(glow); }

    void fill(Layer layer, const Fill& fill) override {
        pen_for(layer).faded(fill.opacity).fill(fill.area, fill.colour);
    }

    void label(Layer layer, const Label& label) override {
        const Pen pen = pen_for(layer).faded(label.opacity);
        pen.text(label.words, label.offset + Vec2{1, 2},
                 {.size = label.size, .colour = palette::night}, Align::centre);
        pen.text(label.words, label.offset, {.size = label.size, .colour = label.colour},
                 Align::centre);
    }

    void flame(const Flame& flame) override {
        // Lengths come in steps, so that there are few pictures to keep.
        const float flicker = 0.82F + 0.2F * pulse(13) + 0.14F * pulse(5.3F);
        const Size size{flame.size.width, std::round(flame.size.height * flicker / 5) * 5};
        pen_for(Layer::flames).flame(flame.offset, size, flame.degrees, flame.hostile);
    }

    void scenery(const Scenery& scenery) override {
        const Pen pen = pen_for(Layer::ground);
        const Rect& area = scenery.area;
        const int width = pen.pixels(area.width());
        const std::string file = fmt::format("backdrops/{}.webp", scenery.name);
        const Picture strip{recipes::backdrop, file, width, pen.pixels(area.height()) + 1};

        // In whole pixels, so that the two copies meet without a seam.
        const double travelled = std::max(scenery.travelled - scenery.speed * (1 - fraction_), 0.0);
        const auto slid = static_cast<int>(std::fmod(travelled / area.width(), 1.0) * width);
        for (const int right : {-slid, width - slid}) {
            pen.picture(strip, area.centre() + Vec2{static_cast<float>(right) / pen.scale(), 0});
        }
    }

    void gauge(const Gauge& gauge) override { gauges.push_back(gauge); }

    void blast(const Blast& blast, Ticks began) override {
        const auto age = static_cast<float>(std::max(time_ - in_seconds(began), 0.0));

        // An explosion has no id, so its place and time tell its sparks from another's.
        Checksum seed;
        seed.add(centre_, began);
        draw_blast(pen_for(Layer::explosions).scaled(blast.scale), blast, age, seed.value() >> 40,
                   flashes_);
    }

    float pulse(float times_a_second) const override {
        const double turns = time_ * times_a_second + static_cast<double>(id_) * std::numbers::phi;
        return static_cast<float>(0.5 + 0.5 * std::sin(2 * std::numbers::pi * turns));
    }

    std::vector<Gauge> gauges;

private:
    Pen pen_for(Layer layer) {
        return pen_.onto(layers_[static_cast<std::size_t>(layer)]).moved(centre_);
    }

    Pen pen_;
    double time_;
    bool flashes_;
    std::array<DrawList, layer_count> layers_;
    Vec2 centre_;
    ObjectId id_ = 0;
    float fraction_ = 1;
};

// The strongest young explosion shakes the field: a kill barely, a lost life hard.
Vec2 shake(const World& world, const Moment& moment) {
    float strength = 0;
    for (const Explosion* explosion : world.all<Explosion>()) {
        const float fading = ramp(moment.since(explosion->began(), world), 0.4F, 0);
        const float force =
            std::min((explosion->blast().diameter - 132) / 4, 14.0F) * explosion->blast().scale;
        strength = std::max(strength, force * fading * fading);
    }

    const double time = moment.time(world);
    return Vec2{static_cast<float>(std::sin(time * 97)), static_cast<float>(std::cos(time * 73))} *
           strength;
}

}  // namespace

std::vector<Gauge> draw_objects(const Pen& pen, const World& world, const Moment& moment,
                                const Comfort& comfort) {
    FieldCanvas canvas(comfort.shake ? pen.moved(shake(world, moment)) : pen, moment.time(world),
                       comfort.flashes);

    for (const Objects* objects : {&world.objects(), &world.state().decorations}) {
        for (const auto& object : *objects) {
            canvas.draw(*object, moment.fraction);
        }
    }
    canvas.finish();
    return canvas.gauges;
}

}  // namespace starsweep
