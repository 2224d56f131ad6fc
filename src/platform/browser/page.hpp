// The calls that the game makes to its web page. web/src/host.ts says what each does.
#pragma once

#include <cstddef>

extern "C" {

bool page_has_asset(const char* name);
double page_download_done();
char* page_download_trouble();  ///< the caller frees it

void page_give_file(const char* name, const char* bytes, std::size_t size);
void page_give_saves();
void page_ask_for_files();
void page_fail(const char* message);

bool page_touch_comes_first();
int page_width();
int page_height();
bool page_is_fullscreen();
void page_set_fullscreen(bool fullscreen);
bool page_has_gpu();
bool page_gpu_was_lost();
void page_renew_canvas();

void page_keep(const char* path);
char* page_storage_trouble();  ///< the caller frees it
bool page_lock(const char* folder);
void page_unlock(const char* folder);
}
