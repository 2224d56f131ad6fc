#include "starsweep/game/modes/endless/upgrade_choice.hpp"

#include <algorithm>
#include <vector>

#include "starsweep/game/content/content.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Size offer_size{84, 84};
constexpr Ticks appearing_time = seconds(1);
constexpr float offer_height = 430;

}  // namespace

UpgradeChoice::UpgradeChoice(const PowerUpKind& upgrade, Vec2 centre, Ticks lasts)
    : GameObject(type, centre - half(offer_size), offer_size), upgrade_(&upgrade), lasts_(lasts) {}

void UpgradeChoice::update(World& /*world*/) {
    ++age_;
}

void UpgradeChoice::draw(Canvas& canvas) const {
    const float opacity = std::min(fraction_of(age_, appearing_time), 1.0F);
    const Vec2 bob{0, 6 * canvas.pulse(0.6F) - 3};

    canvas.glow(Layer::pickups,
                {0x20d070, {230, 230}, {}, opacity * (0.4F + 0.25F * canvas.pulse(1))});
    canvas.sprite(Layer::pickups, {upgrade_->asset, {96, 96}, bob, 0, opacity});
    canvas.label(Layer::pickups, {upgrade_->title, {0, 76}, 25, 0xffffff, opacity});
    canvas.label(Layer::pickups, {upgrade_->advice, {0, 104}, 18, 0xd6ffdc, opacity});
}

bool UpgradeChoice::open() const {
    return age_ >= appearing_time;
}

void UpgradeChoice::give_to(World& world, Hero& hero) const {
    hero.powers().keep(*upgrade_);
    upgrade_->give_to(world, hero);
    explode(world, *this, {.diameter = 190, .colour = 0x4df08a});
    world.events().emit(UpgradeChosen{hero, *upgrade_});
}

void offer_upgrades(World& world) {
    const Content& content = content_of(world);
    std::vector<const PowerUpKind*> choices;
    for (const Upgrade& upgrade : content.upgrades) {
        const auto at_limit = [&upgrade](const Hero* hero) {
            return std::ranges::count(hero->powers().kept(), &upgrade.kind) >= upgrade.most;
        };
        if (std::ranges::none_of(world.all<Hero>(), at_limit)) {
            choices.push_back(&upgrade.kind);
        }
    }

    for (const float share : {0.18F, 0.5F, 0.82F}) {
        if (choices.empty()) {
            return;
        }
        const auto chosen = choices.begin() + static_cast<std::ptrdiff_t>(
                                                  world.random().whole(0, std::ssize(choices) - 1));
        const UpgradeChoice& offer =
            world.spawn<UpgradeChoice>(**chosen, Vec2{world.field().width * share, offer_height},
                                       content.endless.choosing_time);
        world.events().emit(Noise{"upgrade-offer", offer});
        choices.erase(chosen);
    }
}

}  // namespace starsweep
