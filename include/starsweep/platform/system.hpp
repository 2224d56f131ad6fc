// Where things are on this machine, and how to tell a player who has no terminal.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace starsweep {

/// Beside the executable or, once that is installed, in its tree's share/starsweep. It is found
/// wherever the executable was started from, and through whatever link.
std::filesystem::path assets_folder();

/// The usual place for a player's data, if they have a home.
std::optional<std::filesystem::path> default_data_folder(const std::string& program);

/// Names the desktop file that our windows belong to, for their icon and their place in the dock.
/// Call it before there is a window or a second thread.
void set_application_id(const char* id);

/// The local time, as "2027-01-02-101500".
std::string local_timestamp();

/// Waits until it is dismissed. With no display it does nothing.
void show_error_box(const std::string& message);

}  // namespace starsweep
