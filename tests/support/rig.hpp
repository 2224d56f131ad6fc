// The whole game with no window: its screens, a data folder, and a pair of hands.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "starsweep/core/executor.hpp"
#include "starsweep/files/io/storage.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/screens/shell/shell.hpp"
#include "starsweep/screens/widgets/menu_screen.hpp"

#include "support/folders.hpp"

namespace starsweep {

/// Every default binding, and a few more.
ButtonNames test_buttons();

/// Gives blank images of about the right size, and notes what it was asked for.
struct BlankRasteriser : Rasteriser {
    Image asset(std::string_view file, int width, int height, Fit fit) override;
    Image supplied(std::string_view bytes, int width, int height) override;
    Image drawing(std::string_view svg) override;
    Image text(std::string_view text, const Lettering& lettering) override;
    int measure(std::string_view text, const Lettering& lettering) override;
    Image turned(const Image& image, int degrees, float scale) override;

    std::vector<std::string> assets;
    std::vector<std::string> texts;
};

struct Rig : Host {
    /// With a data folder of its own, or as another launch on the one given.
    explicit Rig(const std::optional<std::filesystem::path>& data = std::nullopt);

    /// As a launch on that storage, which does its background work with that executor.
    Rig(SharedStorage storage, Executor background);

    void play(const SoundCue& cue) override { sounds.emplace_back(cue.name); }
    void rumble(std::size_t pad, float /*strength*/) override { rumbles.push_back(pad); }
    std::uint64_t fresh_seed() override { return ++seeds; }
    std::string timestamp() const override;
    std::filesystem::path assets() const override { return source_folder / "assets"; }

    Context& context() { return shell.context(); }
    std::string screen() { return context().screens.top().name(); }
    MenuScreen& menu() { return dynamic_cast<MenuScreen&>(context().screens.top()); }
    PlayScreen& game() { return dynamic_cast<PlayScreen&>(context().screens.top()); }
    const World& world() { return game().session().world(); }

    void hold(const std::string& button, Device device = Device::keyboard);
    void let_go(const std::string& button, Device device = Device::keyboard);
    void tap(const std::string& button, Device device = Device::keyboard);
    void point_at(Vec2 on_page);

    /// Works the menu with one device, as a player would, until the widget has been chosen.
    void choose(const std::string& label, Device device = Device::keyboard);

    /// Lets time pass, at 60 frames a second. Before each, all background work is finished.
    void wait(double duration);

    /// All the words that a frame shows, one to a line.
    std::string words();

    /// Starts pure Classic, shoots two enemies, and sits still until the results appear.
    void lose_with_200_points(bool practice = false);

    Scratch folder;
    Executor executor;  ///< unless one was given, it has no threads
    Notices notices;
    Profile profile;
    Shell shell;
    std::vector<std::string> sounds;
    std::vector<std::size_t> rumbles;
    std::string today = "2027-01-02";
    mutable int clock = 0;
    std::uint64_t seeds = 0;
};

}  // namespace starsweep
