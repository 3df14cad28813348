#pragma once

#include "cli/command.h"

extern const TcCommand tc_scenes_command;
extern const TcCommand tc_render_command;
extern const TcCommand tc_example_command;
extern const TcCommand tc_replay_command;
extern const TcCommand tc_hint_command;
extern const TcCommand tc_review_command;
extern const TcCommand tc_autoplay_command;
