/* The subcommands. Each returns the process's exit status. */
#ifndef TENGEN_CLI_COMMANDS_H
#define TENGEN_CLI_COMMANDS_H

#include "cli/options.h"
#include "record/record.h"

int command_play(const Options *options); /* the menu, a game, the viewer, the lessons or a table */
int command_club(const Options *options);
int command_online_games(const Options *options);
int command_guest(const Options *options);
int command_show(const Options *options);
int command_score(const Options *options);
int command_review(const Options *options);
int command_solve(const Options *options);
int command_rank(const Options *options);
int command_find(const Options *options);
int command_diagram(const Options *options);
int command_progress(const Options *options);
int command_bench(const Options *options);

/* Prints "tengen: ..." on standard error, as plain text whatever it quotes. Returns `status`. */
int complain(int status, const Error *error);

/* Opens a record, and tells of a guessed encoding. False once it has complained. */
bool open_record(Record *record, const char *path, const Options *options);

/* Loads one of its games, and tells of any flaw. False once it has complained. */
bool load_game(Game *game, const Record *record, size_t index);

/* Both in one, for the game of the options' file that they name. */
bool load_chosen_game(Game *game, const Options *options);

/* Prints a warning in the same way, unless it is empty. */
void warn(const Error *warning);

/* The same for each line of a text, which it cuts up. */
void warn_of_each(Text *lines);

/* Takes the words after the program's name, up to the one that is being typed. */
int command_complete(int count, char **words);

#endif
