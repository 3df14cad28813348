/* A program with a window on a private desktop. This file plays the window manager's part. */

#pragma once

#include "e2e/harness/desktop.h"

typedef struct
{
  TcDesktop *desktop;
  GPid pid;
  Window window; /* at the screen's top left */
} TcProgram;

/* Returns once the window is on screen and has the focus. */
TcProgram tc_program_start (TcDesktop *desktop, const char *const *argv);

/* Returns once the program has taken every event sent so far. Fails the test if it has ended. */
void tc_program_sync (const TcProgram *self);

void tc_program_focus (const TcProgram *self);
void tc_program_resize (const TcProgram *self, int width, int height);

/* A window on screen that is neither the main one nor a menu, or None. */
Window tc_program_find_dialog (const TcProgram *self);

/* Asks, as a close button does. */
void tc_program_close (const TcProgram *self, Window window);

/* Sends the signal, unless it is 0, and waits for the end. Any end but by SIGKILL must be clean. */
void tc_program_end (TcProgram *self, int signal_number);

/* A number from /proc/PID/status, such as "RssAnon". */
guint64 tc_program_read_status (const TcProgram *self, const char *field);
