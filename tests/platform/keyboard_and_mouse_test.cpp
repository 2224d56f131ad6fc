// Real keys and a real mouse, on X11 and on Wayland, as far as the events that they become.
#include <SDL.h>
#include <gmock/gmock.h>

#include "starsweep/platform/devices.hpp"
#include "starsweep/platform/window.hpp"

#include "support/desktop/desk.hpp"

namespace starsweep {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// X11's numbers for places on the keyboard.
constexpr const char* escape_place = "09";  // to xdotool, "9" is the digit
constexpr const char* caps_lock_place = "66";

class AtTheDesk : public testing::Test, public Desk {
protected:
    void open() {
        game_window.emplace(Settings{.window_width = 640, .window_height = 480}, Image(1, 1),
                            [](const std::string&) {});
        devices.emplace();
        devices->set_typing(false);
        ASSERT_TRUE(until([] { return SDL_GetKeyboardFocus() != nullptr; }));
        window = hands({"getactivewindow"});
    }

    // Runs frames until the condition comes true.
    bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            devices->poll(game_window->density(), [this](const Event& event) { note(event); });
            devices->set_pointer(use, true);
            game_window->present({});
            return condition();
        });
    }

    // Presses a key of no importance and waits for it, so that all before it has arrived too.
    void catch_up() {
        hands({"key", "End"});
        EXPECT_TRUE(until([this] { return std::erase(presses, "End") > 0; }));
    }

    Words presses_from(const Words& actions) {
        hands(actions);
        catch_up();
        return std::exchange(presses, {});
    }

    void leave_and_return(const Words& meanwhile) {
        const Process other({"xmessage", "-geometry", "+0+0", "another window"});
        ASSERT_TRUE(until([] { return SDL_GetKeyboardFocus() == nullptr; }));
        hands(meanwhile);
        hands({"windowactivate", "--sync", window});
    }

    void note(const Event& event) {
        if (const auto* button = std::get_if<ButtonEvent>(&event); button && button->down) {
            presses.push_back(button->name);
        } else if (const auto* repeat = std::get_if<RepeatEvent>(&event)) {
            repeats.push_back(repeat->name);
        } else if (const auto* text = std::get_if<TextEvent>(&event)) {
            typed += text->text;
        } else if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
            places.push_back(pointer->pixel);
        } else if (const auto* drop = std::get_if<DropEvent>(&event)) {
            dropped.push_back(drop->file);
        }
    }

    void expect_pointer_to_go_on_from_where_it_is_put() {
        hands({"mousemove", "800", "500"});
        ASSERT_TRUE(until([this] {
            hands({"mousemove_relative", "2", "0"});
            return !places.empty();
        }));
        presses_from({"click", "1"});

        places.clear();
        use = PointerUse::confined;
        devices->put_pointer({100, 400});
        catch_up();
        catch_up();
        EXPECT_THAT(places, IsEmpty());

        presses_from({"mousemove_relative", "40", "20", "click", "1"});
        ASSERT_FALSE(places.empty());
        for (const Vec2 place : places) {
            EXPECT_EQ(place, (Vec2{140, 420}));
        }
    }

    bool draws_pointer() const {
        DrawList frame;
        devices->draw_pointer(frame);
        return !frame.empty();
    }

    std::optional<Window> game_window;
    std::optional<Devices> devices;
    PointerUse use = PointerUse::pointing;

    Words presses;
    Words repeats;
    std::string typed;
    std::vector<Vec2> places;
    std::vector<std::filesystem::path> dropped;
};

TEST_F(AtTheDesk, AKeyPressedJustAfterReturningActsWhileItIsStillDown) {
    open();
    leave_and_return({"sleep", "0"});

    hands({"keydown", "Left"});
    EXPECT_TRUE(until([this] { return presses == Words{"Left"}; }));
}

TEST_F(AtTheDesk, AKeyHeldOnReturningDoesNothingUntilItIsPressedAgain) {
    open();
    devices->set_typing(true);
    leave_and_return({"keydown", "a"});

    EXPECT_TRUE(until([] { return SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_A] != 0; }));
    EXPECT_THAT(presses_from({"sleep", "0.2", "keyup", "a"}), IsEmpty());
    EXPECT_THAT(repeats, IsEmpty());
    EXPECT_EQ(typed, "");

    EXPECT_THAT(presses_from({"key", "a"}), ElementsAre("A"));
}

TEST_F(AtTheDesk, AHeldKeyIsPressedOnceButRepeatsAndTypes) {
    open();
    devices->set_typing(true);

    hands({"keydown", "b"});
    EXPECT_TRUE(until([this] { return typed.starts_with("bbb"); }));
    EXPECT_THAT(presses_from({"keyup", "b"}), ElementsAre("B"));
    EXPECT_THAT(repeats, testing::Contains("B"));
}

TEST_F(AtTheDesk, AKeyHeldSinceBeforeTypingBeganTypesNothing) {
    open();
    hands({"keydown", "z"});
    ASSERT_TRUE(until([this] { return !repeats.empty(); }));

    devices->set_typing(true);
    presses_from({"sleep", "0.3", "keyup", "z"});
    EXPECT_EQ(typed, "");
}

TEST_F(AtTheDesk, EscapeIsWhereThePlayerHasMovedIt) {
    ASSERT_EQ(Process({"setxkbmap", "-option", "caps:swapescape"}).wait(), 0);
    open();

    EXPECT_THAT(presses_from({"key", caps_lock_place, "key", escape_place}),
                ElementsAre("Escape", "CapsLock"));
    EXPECT_EQ(devices->label(Device::keyboard, "CapsLock"), "CapsLock");
}

TEST_F(AtTheDesk, OnWaylandASecondEscapeWorksBesideTheFirst) {
    ASSERT_EQ(Process({"setxkbmap", "-option", "caps:escape"}).wait(), 0);
    start_wayland();
    open();

    EXPECT_THAT(presses_from({"key", caps_lock_place, "key", escape_place}),
                ElementsAre("Escape", "Escape"));
}

TEST_F(AtTheDesk, ABoundKeyKeepsItsPlaceExceptWhileTyping) {
    ASSERT_EQ(Process({"setxkbmap", "-option", "caps:backspace"}).wait(), 0);
    open();
    Bindings bindings;
    bindings.bind({0, Action::bomb, 0}, "CapsLock");
    devices->set_bindings(bindings);

    EXPECT_THAT(presses_from({"key", caps_lock_place}), ElementsAre("CapsLock"));
    devices->set_typing(true);
    EXPECT_THAT(presses_from({"key", caps_lock_place}), ElementsAre("Backspace"));
}

TEST_F(AtTheDesk, KeysHaveTheSameNamesBeforeAndAfterVideoStarts) {
    const ButtonNames before = button_names();
    open();

    EXPECT_EQ(button_names(), before);
    EXPECT_THAT(presses_from({"key", "Menu", "key", "94"}), ElementsAre("Menu", "NonUSBackslash"));
}

TEST(KeyNames, ThatOtherSystemsSavedStillOpen) {
    const std::string text = R"(version = 1
        [player1]
        fire = { key = "Left Option", other_key = "Right Command" }
        bomb = { key = "Left Windows", other_key = "Application" })";
    Problems problems;
    const Bindings bindings =
        read_settings(Value::parse(text, "settings"), button_names(), problems).bindings;

    EXPECT_THAT(problems, IsEmpty());
    EXPECT_EQ(bindings.at({0, Action::fire, 0}), "Left Alt");
    EXPECT_EQ(bindings.at({0, Action::fire, 1}), "Right GUI");
    EXPECT_EQ(bindings.at({0, Action::bomb, 0}), "Left GUI");
    EXPECT_EQ(bindings.at({0, Action::bomb, 1}), "Menu");
}

TEST_F(AtTheDesk, OnWaylandAWindowThatOpensUnderARestingMouseHearsNoMotion) {
    start_wayland();
    hands({"mousemove", "790", "500", "mousemove", "800", "500"});
    open();

    ASSERT_TRUE(until([] { return SDL_GetMouseFocus() != nullptr; }));
    catch_up();
    EXPECT_THAT(places, IsEmpty());
}

TEST_F(AtTheDesk, ThePointerGoesOnFromWhereItIsPut) {
    open();
    expect_pointer_to_go_on_from_where_it_is_put();
    EXPECT_FALSE(draws_pointer());
}

TEST_F(AtTheDesk, OnWaylandAStandInGoesOnFromWhereThePointerIsPutUntilTheNextMenu) {
    start_wayland();
    open();
    expect_pointer_to_go_on_from_where_it_is_put();
    EXPECT_TRUE(draws_pointer());

    // This is what pressing a key in play does, until the mouse next moves.
    use = PointerUse::playing;
    catch_up();
    presses_from({"click", "1"});
    EXPECT_EQ(places.back(), (Vec2{140, 420}));

    use = PointerUse::confined;
    catch_up();
    catch_up();
    presses_from({"mousemove_relative", "--", "-400", "0"});
    EXPECT_EQ(places.back(), (Vec2{0, 420}));

    use = PointerUse::pointing;
    catch_up();
    EXPECT_FALSE(draws_pointer());
}

TEST_F(AtTheDesk, ADroppedFileIsPassedOnAndDroppedTextIsNot) {
    open();
    for (const Uint32 type : {SDL_DROPTEXT, SDL_DROPFILE}) {
        SDL_Event drop{};
        drop.type = type;
        drop.drop.file = SDL_strdup("/games/遊.replay");
        SDL_PushEvent(&drop);
    }

    catch_up();
    EXPECT_THAT(dropped, ElementsAre("/games/遊.replay"));
}

}  // namespace
}  // namespace starsweep
