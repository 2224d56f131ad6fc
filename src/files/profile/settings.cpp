#include "starsweep/files/profile/settings.hpp"

#include <algorithm>
#include <concepts>
#include <variant>

#include <fmt/format.h>

namespace starsweep {
namespace {

struct Field {
    std::string_view name;
    std::variant<bool Settings::*, int Settings::*, std::optional<int> Settings::*,
                 Renderer Settings::*, std::string Settings::*>
        member;
    int low = 0;
    int high = 100;
};

constexpr int largest_window = 16384;
constexpr int farthest_window = 1'000'000;

constexpr std::array<Field, 17> fields{{
    {"fullscreen", &Settings::fullscreen},
    {"vsync", &Settings::vsync},
    {"renderer", &Settings::renderer},
    {"frame_counter", &Settings::frame_counter},
    {"window_width", &Settings::window_width, 1, largest_window},
    {"window_height", &Settings::window_height, 1, largest_window},
    {"window_x", &Settings::window_x, -farthest_window, farthest_window},
    {"window_y", &Settings::window_y, -farthest_window, farthest_window},
    {"maximised", &Settings::maximised},
    {"music_volume", &Settings::music_volume},
    {"effects_volume", &Settings::effects_volume},
    {"game_speed", &Settings::game_speed, slowest_game_speed},
    {"auto_fire", &Settings::auto_fire},
    {"shake", &Settings::shake},
    {"flashes", &Settings::flashes},
    {"rumble", &Settings::rumble},
    {"name", &Settings::name},
}};

constexpr std::array<std::string_view, max_players> player_names{"player1", "player2"};
constexpr std::array<std::string_view, slot_devices.size()> slot_names{"key", "other_key", "mouse",
                                                                       "pad"};

void read(const Value& value, const Field& /*field*/, bool& into) {
    into = value.flag();
}

void read(const Value& value, const Field& field, int& into) {
    into = static_cast<int>(value.whole(field.low, field.high));
}

void read(const Value& value, const Field& field, std::optional<int>& into) {
    into = static_cast<int>(value.whole(field.low, field.high));
}

void read(const Value& value, const Field& /*field*/, Renderer& into) {
    into = static_cast<Renderer>(value.choice("renderer", renderer_names));
}

void read(const Value& value, const Field& /*field*/, std::string& into) {
    into = value.text();
}

std::string written(const std::string& text) {
    return toml_string(text);
}

std::string written(Renderer renderer) {
    return toml_string(renderer_names.at(static_cast<std::size_t>(renderer)));
}

std::string written(std::integral auto value) {
    return fmt::format("{}", value);
}

std::string written(std::optional<int> value) {
    return value ? written(*value) : "";
}

class BindingsReader {
public:
    BindingsReader(Bindings& bindings, const ButtonNames& buttons, Problems& problems)
        : bindings_(bindings), buttons_(buttons), problems_(problems) {}

    void read_player(const Value& table, std::size_t player) {
        for (const Value& line : table.entries()) {
            noting(problems_, [&] {
                const auto action = static_cast<Action>(line.entry_choice(action_names));
                for (const Value& button : line.entries()) {
                    noting(problems_, [&] {
                        read_button(button, {player, action, button.entry_choice(slot_names)});
                    });
                }
            });
        }
    }

private:
    void read_button(const Value& value, const BindingSlot& place) {
        const std::string name = button_named(value, place.device());

        const auto other = bindings_.find(place.device(), name, place.player);
        if (other && std::ranges::find(stated_, *other) != stated_.end()) {
            value.fail(fmt::format("{} is already bound to {}", in_quotes(name),
                                   action_names.at(static_cast<std::size_t>(other->action))));
        }
        if (place.device() == Device::keyboard && reserved_key(name)) {
            value.fail(fmt::format("{} has a fixed job, and cannot be bound", in_quotes(name)));
        }

        bindings_.bind(place, name);
        stated_.push_back(place);
    }

    std::string button_named(const Value& value, Device device) const {
        if (value.text().empty()) {
            return "";
        }
        if (const auto key = key_also_called(value.text()); key && device == Device::keyboard) {
            return std::string(*key);
        }

        const auto& known = buttons_.at(static_cast<std::size_t>(device));
        const std::vector<std::string_view> names(known.begin(), known.end());
        return known[value.choice("button", names)];
    }

    Bindings& bindings_;
    const ButtonNames& buttons_;
    Problems& problems_;
    std::vector<BindingSlot> stated_;
};

}  // namespace

Settings read_settings(const Value& document, const ButtonNames& buttons, Problems& problems) {
    std::vector<std::string_view> names(fields.size());
    std::ranges::transform(fields, names.begin(), &Field::name);
    names.insert(names.end(), player_names.begin(), player_names.end());
    names.emplace_back("version");

    Settings settings;
    BindingsReader bindings(settings.bindings, buttons, problems);
    for (const Value& value : document.entries()) {
        noting(problems, [&] {
            const std::size_t index = value.entry_choice(names);
            document.find(names[index]);  // refuses a name that is given twice

            if (index < fields.size()) {
                std::visit([&](auto member) { read(value, fields[index], settings.*member); },
                           fields[index].member);
            } else if (index - fields.size() < max_players) {
                bindings.read_player(value, index - fields.size());
            }
        });
    }
    return settings;
}

std::string write_settings(const Settings& settings) {
    std::string text;
    for (const Field& field : fields) {
        const auto value = [&](auto member) { return written(settings.*member); };
        if (const std::string shown = std::visit(value, field.member); !shown.empty()) {
            text += fmt::format("{} = {}\n", field.name, shown);
        }
    }

    for (std::size_t player = 0; player < max_players; ++player) {
        text += fmt::format("\n[{}]\n", player_names[player]);
        for (std::size_t action = 0; action < action_names.size(); ++action) {
            text += fmt::format("{} = {{", action_names[action]);
            for (std::size_t slot = 0; slot < slot_names.size(); ++slot) {
                const auto& button =
                    settings.bindings.at({player, static_cast<Action>(action), slot});
                text += fmt::format("{} {} = {}", slot == 0 ? "" : ",", slot_names[slot],
                                    toml_string(button));
            }
            text += " }\n";
        }
    }
    return text;
}

}  // namespace starsweep
