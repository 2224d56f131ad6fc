#include "starsweep/platform/devices.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include "starsweep/game/hero.hpp"
#include "starsweep/platform/window.hpp"

#include "support/desktop/desk.hpp"
#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

// One of SDL's virtual pads, plugged in for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(Uint16 product) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.vendor_id = 1;
        description.product_id = product;
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 strength, Uint16) {
            static_cast<VirtualPad*>(self)->rumbled |= strength > 0;
            return 0;
        };
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    }

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick)) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_JoystickClose(joystick);
    }

    SDL_Joystick* joystick;
    bool rumbled = false;
};

class RealDevices : public testing::Test, public Rig {
protected:
    RealDevices() { SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); }

    void pump() {
        for (const Event& event : devices.poll(1)) {
            if (const auto* button = std::get_if<ButtonEvent>(&event)) {
                last_player = button->pad;
            }
            shell.handle(event);
        }
    }

    void press(const VirtualPad& pad, SDL_GameControllerButton button) {
        pump();
        for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
            SDL_JoystickSetVirtualButton(pad.joystick, button, state);
            pump();
        }
    }

    Desk desk;
    Window window{{}, Image(1, 1), [](const std::string&) {}};
    Devices devices;
    std::size_t last_player = 9;
};

TEST_F(RealDevices, APadThatIsUnpluggedPausesAndComesBackToTheSamePlayer) {
    std::optional<VirtualPad> first(1);
    std::optional<VirtualPad> second(2);
    pump();
    context().open<PlayScreen>(Session(classic_options()), PlayOptions{});

    first.reset();
    pump();
    second.reset();
    pump();
    EXPECT_EQ(screen(), "Paused");

    second.emplace(2);
    press(*second, SDL_CONTROLLER_BUTTON_START);
    EXPECT_EQ(last_player, 1U);
    EXPECT_EQ(screen(), "Classic");

    first.emplace(1);
    press(*first, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(last_player, 0U);

    devices.rumble(1, 1);
    EXPECT_TRUE(second->rumbled);
    EXPECT_FALSE(first->rumbled);
}

TEST_F(RealDevices, AStickFliesTheShipButItsDriftDoesNot) {
    const VirtualPad pad(1);
    pump();
    context().open<PlayScreen>(Session(classic_options()), PlayOptions{});

    for (const auto& [tilt, x] : {std::pair<Sint16, float>{-6000, 467}, {-32768, 242}}) {
        SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_LEFTX, tilt);
        pump();
        wait(0.5);
        EXPECT_EQ(world().all<Hero>().at(0)->position().x, x);
    }
}

TEST_F(RealDevices, OnAHiDpiDisplayThePointerIsInPixels) {
    pump();
    SDL_Event click{.button = {.type = SDL_MOUSEBUTTONDOWN,
                               .timestamp = 0,
                               .windowID = 0,
                               .which = 0,
                               .button = 1,
                               .state = SDL_PRESSED,
                               .clicks = 1,
                               .padding1 = 0,
                               .x = 30,
                               .y = 40}};
    SDL_PushEvent(&click);

    for (const Event& event : devices.poll(2)) {
        shell.handle(event);
    }
    EXPECT_EQ(context().pointer, (Vec2{60, 80}));
}

TEST(Keyboards, ShowTheirOwnLabels) {
    const Desk desk;
    ASSERT_EQ(Process({"setxkbmap", "fr"}).wait(), 0);
    const Window window({}, Image(1, 1), [](const std::string&) {});

    EXPECT_EQ(Devices().label(Device::keyboard, "W"), "Z");
}

TEST(Keyboards, HaveEveryButtonThatTheDefaultsName) {
    Problems problems;
    read_settings(Value::parse(write_settings({}), "defaults"), button_names(), problems);
    EXPECT_THAT(problems, testing::IsEmpty());
}

}  // namespace
}  // namespace starsweep
