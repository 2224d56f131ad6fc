#include "onlooker.hpp"

#include <cstdlib>
#include <iostream>

#include "starsweep/app/desktop.hpp"
#include "starsweep/engine/canvas.hpp"

#include "support/folders.hpp"
#include "support/spotlight.hpp"

namespace starsweep {
namespace {

class Box : public GameObject {
public:
    static constexpr TypeOf<Box> type{"Box"};

    explicit Box(const Rect& box) : GameObject(type, box.top_left(), box.size()) {}

    void update(World& /*world*/) override {}
    void draw(Canvas& canvas) const override {
        canvas.fill(Layer::enemies, {Rect::around({}, size()), 0x3f74a8, 0.6F});
    }
};

struct CollisionBoxes {
    Box& a;
    Box& b;
};

constexpr Mode two_boxes{
    .name = "two_boxes",
    .title = "Two boxes",
    .summary = "The boxes of a failed check.",
    .field = {400, 300},
    .set_up = [](World& world, const GameOptions&) { world.begin_stage({.backdrop = "classic"}); },
};

// The test's stack is still whole, and with it all that the game's objects refer to.
[[noreturn]] void show(Session session) {
    {
        const Scratch data;
        Request request;
        request.data_folder = data.path();
        request.has_title = false;
        play_in_window(std::move(session),
                       {.inspect = true, .picked = spotlight.object, .wait = true}, request,
                       std::cerr);
    }
    std::cout.flush();
    std::_Exit(0);
}

}  // namespace

Onlooker::Onlooker(bool opens_window) : opens_window_(opens_window) {
    spotlight.on_game = [this](World& world, const GameOptions& options) {
        follow(world, options);
    };

    spotlight.on_boxes = [this](const Rect& a, const Rect& b, BoxTest test) {
        World& world = boxes_.emplace(GameOptions{.mode = &two_boxes}, true).world();
        world.spawn<Box>(a);
        world.spawn<Box>(b);
        world.watch<Box, Box, CollisionBoxes>(test);
    };
}

void Onlooker::OnTestEnd(const testing::TestInfo& /*test*/) {
    boxes_.reset();
}

void Onlooker::OnTestPartResult(const testing::TestPartResult& result) {
    if (!result.failed() || (!boxes_ && world_.expired())) {
        return;
    }

    if (opens_window_) {
        show(boxes_ ? std::move(*boxes_) : game_so_far());
    }
    std::cout << "[ SCENE ]" << std::endl;
}

void Onlooker::follow(World& world, const GameOptions& options) {
    if (const auto earlier = world_.lock()) {
        (*earlier)->set_probe(nullptr);
    }

    const auto token = std::make_shared<World*>(&world);
    world.events().on<GameEnded>([token](const GameEnded&) {});
    world_ = token;

    replay_ = {.options = options};
    last_checksum_ = 0;
    world.set_probe(opens_window_ ? this : nullptr);
}

void Onlooker::phase_begins(std::string_view name) {
    if (name == "keys") {
        catch_up();
    }
}

void Onlooker::tick_ends() {
    const World& world = **world_.lock();
    replay_.tape.record(world.tick() - 1, world.state().input);
    last_checksum_ = checksum(world.state());
}

void Onlooker::catch_up() {
    const WorldState& now = (*world_.lock())->state();
    if (checksum(now) != last_checksum_) {
        untouched_since_ = now;
    }
}

// If replaying it does not lead to the very same state, only that state is shown.
Session Onlooker::game_so_far() {
    catch_up();
    const WorldState& now = (*world_.lock())->state();

    Session replayed(replay_, untouched_since_, now.tick);
    if (checksum(replayed.world().state()) == checksum(now)) {
        return replayed;
    }
    return {replay_, now, now.tick};
}

}  // namespace starsweep
