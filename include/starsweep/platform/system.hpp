// Where things are on this machine, and how to tell a player who has no terminal. The folders
// desktop and browser each define these in their own way.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "starsweep/files/io/storage.hpp"
#include "starsweep/screens/shell/web_page.hpp"

namespace starsweep {

/// Beside the executable or, once that is installed, in its tree's share/starsweep. It is found
/// wherever the executable was started from, and through whatever link.
std::filesystem::path assets_folder();

/// Whether a file or a folder among the assets can be read yet. A browser fetches most of them
/// after the game has begun, and sooner if they are asked after.
bool asset_has_arrived(std::string_view name);

/// The usual place for a player's data, if they have a home.
std::optional<std::filesystem::path> default_data_folder(const std::string& program);

/// What keeps that folder.
SharedStorage data_storage(const std::filesystem::path& folder);

/// Null on a desktop.
WebPage* the_web_page();

/// Names the desktop file that our windows belong to, for their icon and their place in the dock.
/// Call it before there is a window or a second thread.
void set_application_id(const char* id);

/// The local time, as "2027-01-02-101500".
std::string local_timestamp();

/// Waits until it is dismissed. With no display it does nothing.
void show_error_box(const std::string& message);

}  // namespace starsweep
