/* Runs the whole program on a canvas: a terminal's bytes go in, and text and roles come out. Time
 * passes only when a test says so, and background work is finished before each look. */
#ifndef TILESCOPE_TESTS_SCREENS_DRIVER_H
#define TILESCOPE_TESTS_SCREENS_DRIVER_H

#include "suite.h"
#include "ui/app.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define HOME "\033[H"
#define END "\033[F"
#define PAGE_UP "\033[5~"
#define PAGE_DOWN "\033[6~"
#define BACK_TAB "\033[Z"
/* The second byte stands for the pause that tells Esc from Alt. */
#define ESC "\033\377"
#define BACKSPACE "\177"
#define CTRL_P "\020"
#define CTRL_Y "\031"
#define FLIP_ARROWS "," DOWN DOWN "\r" ESC
#define PASTE(text) "\033[200~" text "\033[201~"

/* Each test runs in an empty folder of its own, which is also its home. */
int Driver_set_up(void **state);
int Driver_tear_down(void **state);
#define SCREEN_TEST(name) cmocka_unit_test_setup_teardown(name, Driver_set_up, Driver_tear_down)

/* Ends the program and empties the folder, in the middle of a test. */
void Driver_start_afresh(void);

/* For a second copy of the program, put this aside and set it to NULL before `start`. */
extern App *running;
extern bool in_memory; /* whether the next to start keeps its profile off the disk */

const Canvas *screen(void);
void print_screen(const char *complaint, const char *text);

/* Ends any program that is running, and starts one at 80x24. */
void start(const char *command_line);
void start_addon(const Addon *addon, const void *request);
void launch_board(const char *board);
void launch_grid(const char *contents);
void stop(void);

void resize(int width, int height);
void press(const char *bytes);
void pass_time(int milliseconds);
void click(int x, int y);
void click_on(const char *text);

/* In Tetromino's Play: starts the race if need be, claims that entry of the ranking with the keys,
 * and waits until the result can be left. */
void claim_piece(int entry);

/* Feeds bytes and draws, without waiting for background work. */
void press_in_haste(const char *bytes);

/* The screen's text is searched with each run of spaces and line ends taken as one space. */
bool shows(const char *text);
void see(const char *text);
void see_no(const char *text);
Spot place_of(const char *text);

/* The fill under the first character of the text, or its ink if it has none. */
Role role_of(const char *text);
int cells_with(Role role);

/* Every letter and digit on the screen has enough contrast, in every theme. */
void assert_readable(void);

void write_file(const char *name, const char *contents);
void assert_file(const char *name, const char *contents);

#endif
