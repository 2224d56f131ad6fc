#include "starsweep/game/rules/score_chain.hpp"

#include <algorithm>

#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {

ScoreChain::ScoreChain(const Content& content, std::int64_t score, const RunStats& so_far)
    : GameObject(type, {}, {}), content_(&content), earlier_(so_far) {
    while (score >= next_ship()) {
        ++ships_earned_;
    }
}

// Every game that has content has a chain, among its oldest objects.
const Content& content_of(const World& world) {
    return world.first<ScoreChain>()->content();
}

void ScoreChain::update(World& world) {
    chain_time_.tick();
    if (chain_time_.ready()) {
        break_chain();
    }

    if (world.score() >= next_ship()) {
        ++ships_earned_;
        for (const Hero* hero : world.all<Hero>()) {
            world.gain_life(hero->player());
        }
        world.events().emit(ShipEarned{});
    }
}

void ScoreChain::extend_chain(World& world) {
    const int before = multiplier();
    ++chain_;
    keep_chain(world);

    stats.best_chain = std::max(stats.best_chain, chain_);
    if (multiplier() > before) {
        world.events().emit(MultiplierRose{});
    }
}

void ScoreChain::keep_chain(const World& world) {
    Ticks extra = 0;
    for (std::size_t player = 0; player < max_players; ++player) {
        if (const Hero* hero = hero_of(world, player)) {
            extra = std::max(extra, hero->powers().perks().longer_chain);
        }
    }
    chain_time_.start(chain_ > 0 ? content_->scoring.chain_time + extra : 0);
}

void ScoreChain::break_chain() {
    chain_ = 0;
    chain_time_.start(0);
}

int ScoreChain::multiplier() const {
    return std::min(1 + chain_ / content_->scoring.kills_per_multiplier,
                    content_->scoring.max_multiplier);
}

void ScoreChain::begin_stage() {
    earlier_ = whole_run();
    stats = {};
}

std::int64_t ScoreChain::next_ship() const {
    return content_->scoring.points_per_ship * (ships_earned_ + 1) * (ships_earned_ + 2) / 2;
}

}  // namespace starsweep
