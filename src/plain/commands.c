/* Reads a line, and answers the commands that only look at the game. */
#include "base/file.h"
#include "base/memory.h"
#include "base/parse.h"
#include "plain/describe.h"
#include "plain/talk.h"
#include "play/words.h"
#include "rules/diagram.h"
#include "storage/saved.h"

#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static void help(Talk *talk, const char *words)
{
    (void)words;
    text_add(&talk->out,
             "Type a point, such as e5, to play there. Letters run from the left, without I, and "
             "numbers from the bottom.\n"
             "pass, undo and resign do what they say. Two passes in a row end the game.\n"
             "board draws the board, and stones lists the stones.\n"
             "look e5, chain e5, row 5 and column e describe a part of it.\n"
             "status gives the last move, the captures and the clocks.\n"
             "After two passes, a point marks its group dead or alive, and count accepts.\n");
    text_add(&talk->out, talk->table
                             ? "say sends the rest of the line. yes and no answer a request.\n"
                             : "hint names good moves. continue takes up your unfinished game.\n");
    if (!talk->options.quota.guest)
        text_add(&talk->out, "save and a name writes the game to a new SGF file.\n");
    text_add(&talk->out, "new starts another game, and quit leaves. Every move is saved.\n");
}

static Point read_point(Talk *talk, const char *words)
{
    int size = talk_match(talk)->game.board.size;
    Point point = point_parse(words, size);
    if (point != NO_POINT && point != PASS)
        return point;
    talk_say(talk, "\"%.20s\" is not a point: use A1 to %s%s.", words,
             point_name(point_at(size - 1, size - 1)).text, size > 8 ? ", with no column I" : "");
    return NO_POINT;
}

static void look(Talk *talk, const char *words)
{
    Point point = read_point(talk, words);
    if (point != NO_POINT)
        describe_point(talk_match(talk), point, &talk->out);
}

static void chain(Talk *talk, const char *words)
{
    Point point = read_point(talk, words);
    if (point != NO_POINT)
        describe_chain(talk_match(talk), point, &talk->out);
}

static void row(Talk *talk, const char *words)
{
    int size = talk_match(talk)->game.board.size;
    int number = 0;
    if (parse_int(words, 1, size, &number))
        describe_row(talk_match(talk), number - 1, &talk->out);
    else
        talk_say(talk, "The rows are 1 to %d.", size);
}

static void column(Talk *talk, const char *words)
{
    int size = talk_match(talk)->game.board.size;
    for (int i = 0; i < size; i++) {
        if (same_word(words, (const char[]){column_letter(i), '\0'})) {
            describe_column(talk_match(talk), i, &talk->out);
            return;
        }
    }
    talk_say(talk, "The columns are A to %c%s.", column_letter(size - 1),
             size > 8 ? ", without I" : "");
}

static void add_turn(Talk *talk)
{
    if (talk->table)
        table_game_add_turn(talk);
    else
        own_game_add_turn(talk);
}

static void board(Talk *talk, const char *words)
{
    (void)words;
    const Match *match = talk_match(talk);
    diagram_write(&match->game.board, &match->dead, &talk->out);
    talk_say(talk, "X is Black and O is White%s.", match->marked ? "; x and o are dead" : "");
}

static void stones(Talk *talk, const char *words)
{
    (void)words;
    describe_stones(talk_match(talk), &talk->out);
}

static void status(Talk *talk, const char *words)
{
    (void)words;
    const Match *match = talk_match(talk);
    words_terms(match, &talk->out);
    text_add(&talk->out, ".\n");
    if (game_move_number(&match->game) > 0) {
        text_printf(&talk->out, "Move %d: ", game_move_number(&match->game));
        words_last_move(&match->game, &talk->out);
        text_add_char(&talk->out, '\n');
    }
    describe_standing(match, &talk->out);
    add_turn(talk);
}

static void save(Talk *talk, const char *path)
{
    Text sgf = {0};
    Error error;
    saved_write(talk_match(talk), SAVED_FOR_OTHERS, &sgf);
    if (talk->options.quota.guest)
        talk_say(talk, "A guest cannot write files.");
    else if (!path[0])
        talk_say(talk, "Name the file, as in: save game.sgf");
    else if (file_write(path, &sgf, FILE_MUST_BE_NEW, &error))
        talk_say(talk, "Saved as %s", path);
    else
        talk_say(talk, "Not saved: %s", error.text);
    text_free(&sgf);
}

static void quit(Talk *talk, const char *words)
{
    (void)words;
    talk->done = true;
    talk_say(talk, "Goodbye.");
}

static void pass_on(Talk *talk, Command command)
{
    if (talk->table)
        table_game_obey(talk, command);
    else
        own_game_obey(talk, command);
}

static void play(Talk *talk, const char *words)
{
    Point point = same_word(words, "pass") ? PASS : read_point(talk, words);
    if (point != NO_POINT)
        pass_on(talk, (Command){COMMAND_POINT, point, ""});
}

static void mark(Talk *talk, const char *words)
{
    if (talk_match(talk)->phase == PHASE_COUNTING)
        play(talk, words);
    else
        talk_say(talk, "Dead stones are marked after both players pass.");
}

static void mark_as(Talk *talk, const char *words, bool dead)
{
    const Match *match = talk_match(talk);
    Point point = point_parse(words, match->game.board.size);
    if (match->phase == PHASE_COUNTING && is_stone(board_at(&match->game.board, point)) &&
        match->dead.has[point] == dead)
        talk_say(talk, "The group at %s is marked %s already.", point_name(point).text,
                 dead ? "dead" : "alive");
    else
        mark(talk, words);
}

static void dead(Talk *talk, const char *words)
{
    mark_as(talk, words, true);
}

static void alive(Talk *talk, const char *words)
{
    mark_as(talk, words, false);
}

static const struct {
    const char *names[4];
    void (*answer)(Talk *talk, const char *words); /* or NULL, for `kind` */
    CommandKind kind;
} commands[] = {
    {{"help", "?"}, .answer = help},
    {{"look", "point", "describe"}, .answer = look},
    {{"chain", "group"}, .answer = chain},
    {{"row"}, .answer = row},
    {{"column"}, .answer = column},
    {{"board"}, .answer = board},
    {{"stones"}, .answer = stones},
    {{"status", "time", "last", ""}, .answer = status},
    {{"save"}, .answer = save},
    {{"quit", "exit", "q"}, .answer = quit},
    {{"play"}, .answer = play},
    {{"mark"}, .answer = mark},
    {{"dead"}, .answer = dead},
    {{"alive"}, .answer = alive},
    {{"undo"}, .kind = COMMAND_UNDO},
    {{"resign"}, .kind = COMMAND_RESIGN},
    {{"count", "accept", "done"}, .kind = COMMAND_COUNT},
    {{"new", "rematch"}, .kind = COMMAND_NEW},
    {{"continue"}, .kind = COMMAND_CONTINUE},
    {{"hint"}, .kind = COMMAND_HINT},
    {{"yes"}, .kind = COMMAND_YES},
    {{"no"}, .kind = COMMAND_NO},
    {{"say"}, .kind = COMMAND_SAY},
};

static bool looks_like_point(const char *line)
{
    char digits[4];
    int length = 0;
    return sscanf(line, "%*1[a-zA-Z] %3[0-9]%n", digits, &length) == 1 && !line[length];
}

void talk_obey(Talk *talk, char *line)
{
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    line = trim(line);
    if (looks_like_point(line) || same_word(line, "pass")) {
        play(talk, line);
        return;
    }
    const char *verb = strsep(&line, " \t");
    const char *words = line ? trim(line) : "";
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        for (size_t j = 0; j < COUNT_OF(commands[i].names) && commands[i].names[j]; j++) {
            if (!same_word(verb, commands[i].names[j]))
                continue;
            if (commands[i].answer)
                commands[i].answer(talk, words);
            else if (words[0] && commands[i].kind != COMMAND_SAY)
                talk_say(talk, "Type %s alone on its line.", commands[i].names[j]);
            else
                pass_on(talk, (Command){commands[i].kind, NO_POINT, words});
            return;
        }
    }
    talk_say(talk, "\"%.20s\" is neither a point nor a command. Type help for the list.", verb);
}
