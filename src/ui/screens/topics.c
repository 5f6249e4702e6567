#include "ui/screens/topics.h"

#include "base/memory.h"
#include "base/template.h"
#include "rules/ruleset.h"
#include "ui/widgets/keys.h"

static const char how_to_win[] =
    "Two players, Black and White, take turns to put a stone on a point where the lines cross. "
    "Stones "
    "never move. Whoever holds more of the board at the end wins.\n"
    "\n"
    "|bbXOww  You hold the points under your stones, and the empty points that only your stones "
    "surround: your territory. Here Black has walled off the left and White the right.\n"
    "|bXXOww\n"
    "|bXOOww\n"
    "|bXOwww\n"
    "\n"
    "Stones that are completely hemmed in are captured and leave the board, so walls have to be "
    "sound. The next topic shows how.\n"
    "\n"
    "When no move gains you anything, pass. After two passes in a row the game is counted, and the "
    "screen shows whose each point is.\n";

static const char rules[] =
    "#Liberties\n"
    "|..1...  Stones of one colour that touch along the lines are a chain. The empty points beside "
    "it "
    "are its liberties. This stone has four. Diagonals do not count.\n"
    "|.4X2..\n"
    "|..3...\n"
    "\n"
    "#Capture\n"
    "|.XX...  Fill a chain's last liberty and you take the whole chain off the board. Black at 1 "
    "captures both white stones.\n"
    "|XOO1..\n"
    "|.XX...\n"
    "\n"
    "#No suicide\n"
    "|..O...  Black may not play at 1, where the stone would have no liberty. A move that captures "
    "is never suicide, because the capture frees liberties. Under {suicide} rules a chain of two "
    "or more stones may fill its own last liberty, and is then taken off.\n"
    "|.O1O..\n"
    "|..O...\n"
    "\n"
    "#Ko\n"
    "|.XO...  Black at 1 captures a stone. If White could take straight back, this would go on for "
    "ever, so White must play elsewhere first.\n"
    "|XO1O..\n"
    "|.XO...\n"
    "\n"
    "Under {positional} rules no earlier position may ever return (superko). Under {situational} "
    "rules none may return with the same side to move. Under {simple ko} rules only taking "
    "straight back is banned, and a game has no result if a position returns three times.\n"
    "\n"
    "#The end\n"
    "You may pass instead of playing, or resign. Two passes in a row end the game. Under "
    "{pass stones} rules a pass gives the opponent a prisoner, and White passes last.\n";

static const char glossary[] =
    "#Liberty\n"
    "An empty point directly beside a chain. A chain with none is captured.\n"
    "#Atari\n"
    "|.X....  Having one liberty left. White is in atari, and can run at 1.\n"
    "|XO1...\n"
    "|.X....\n"
    "#Suicide\n"
    "A move that leaves its own chain with no liberty and captures nothing. It is not allowed, "
    "except for two or more stones under {suicide} rules.\n"
    "#Ko\n"
    "A shape in which each side could retake one stone for ever. You may not retake at once.\n"
    "#Eye\n"
    "|XXXXX.  An empty point inside a group. White could fill 1 or 2 only as a capture, and cannot "
    "fill both at once, so a group with two eyes is alive for good.\n"
    "|X1X2X.\n"
    "|XXXXX.\n"
    "#Komi\n"
    "Points given to White for moving second. A half point rules out a draw.\n"
    "#Dead stones\n"
    "Stones that could not escape capture. They are removed at the count without being played "
    "out.\n"
    "#Seki\n"
    "A standoff: two groups share liberties that neither dares to fill. Both live.\n";

static const char scoring[] =
    "After two passes, dead stones are marked, as faded stones or as x and o, and each side's area "
    "is shaded or marked. {add_up} adds up the score step by step. If a guess is "
    "wrong, click the group or press {select} on it. Press {accept_count} to accept, or {undo} to "
    "play on and settle "
    "it. Under {every stone} rules nothing is marked: capture dead stones before you pass.\n"
    "\n"
    "|bbXOww  The white stone on the left is dead. Black has 7 points of territory and 5 stones; "
    "White "
    "has 7 points and 5 stones.\n"
    "|obXOww\n"
    "|bbXOww\n"
    "|bXXOOw\n"
    "\n"
    "#Area scoring ({area} rules)\n"
    "Territory plus living stones: 12 each here, before komi. A move inside your own territory "
    "costs "
    "nothing, so when in doubt, play it out.\n"
    "\n"
    "#Territory scoring ({territory} rules)\n"
    "Territory plus prisoners, which are the stones you captured and the dead ones: 8 to 7 here. "
    "Filling your own territory costs a point, and points inside a seki count for nobody.\n"
    "\n"
    "When both have played the same number of stones, the two ways give the same margin. White "
    "then "
    "adds the komi.\n"
    "\n"
    "On a board drawn in letters, x and o are dead stones, and b and w are Black's and White's "
    "points.\n";

static const char tips[] =
    "#Corners, then sides, then centre\n"
    "The edges are free walls, so a corner takes the fewest stones to enclose. Start on the third "
    "or "
    "fourth line.\n"
    "#Check for atari\n"
    "Before each move, look at what the last one did. Is a chain of yours, or theirs, down to one "
    "liberty?\n"
    "#Count liberties\n"
    "When two chains are trying to capture each other, the one with more liberties usually wins. "
    "Count before you join in.\n"
    "#Stay connected\n"
    "|.XO...  One large chain is safer than two small ones. Black at 1 connects; White there would "
    "cut.\n"
    "|.1X...\n"
    "|......\n"
    "#Make two eyes\n"
    "|XXXXX.  A surrounded group needs two. Black at 1 makes them; White there kills the group.\n"
    "|X.1.X.\n"
    "|XXXXX.\n"
    "#Do not invade too deep\n"
    "A stone far inside the enemy's area must find two eyes alone. Press in from the edge of that "
    "area, "
    "where you can connect back.\n"
    "#Let lost stones go\n"
    "Adding to stones that cannot be saved only makes the loss bigger. Take a large point "
    "elsewhere.\n";

static const char board_size[] =
    "Start on 9x9. A game takes about ten minutes, so you soon see what each move led to, and the "
    "captures, eyes and walls are the same as on any board.\n"
    "\n"
    "13x13 adds sides worth fighting for. 19x19 is the full game, with some 250 moves and many "
    "fights "
    "at once. Move up when 9x9 starts to feel cramped.\n";

static const char ranks[] =
    "Learners are ranked in kyu, counting down: 30k has just learned the rules, 20k has played "
    "some "
    "dozens of games, and 10k is a regular at a club.\n"
    "\n"
    "Start at 25k or 30k, and look for the rank that you beat about half the time. After two wins "
    "in a "
    "row tengen offers the next one, and after three losses an easier game.\n"
    "\n"
    "Above 1k come the dan ranks, which count up. Each of the computer's ranks plays like people "
    "of "
    "that rank. Auto picks one for you, by your own results. Easy is a loose, casual opponent. "
    "Medium thinks for seconds, and hard is the best that tengen can do.\n"
    "\n"
    "#Handicap\n"
    "The weaker player takes Black and starts with 2 to 9 stones on the star points; White moves "
    "first. With free placement, which is usual under {free handicap} rules, Black chooses the "
    "points. A stone is worth about one rank on 19x19, two or three on 13x13 and six on 9x9.\n";

static const char computer[] =
    "The computer uses Monte Carlo tree search. From the position on the board it plays quick "
    "games "
    "to the end against itself, and spends more and more of them on the moves that win most often. "
    "Shapes learned from strong players' games tell it where to look first.\n"
    "\n"
    "A rank considers only the moves that people of that rank would think of, as a small neural "
    "network has learned them from their games. So it overlooks what they overlook. A rank does "
    "the same work on any machine.\n"
    "\n"
    "A second network weighs those moves. It has learned from strong players' "
    "games which moves to read and who is ahead. The network also gives the hints, the reviews and "
    "the territory estimate.\n"
    "\n"
    "The guess of dead stones can be wrong in a hard position; the last word is yours.\n";

static const char names[] =
    "The game began in China more than 2,500 years ago, and is called Weiqi there, \"the "
    "surrounding "
    "game\". In Korea it is Baduk. In Japan it is Igo, from which English took Go, with words such "
    "as "
    "atari, ko and komi.\n"
    "\n"
    "Tengen, \"the origin of heaven\", is the point at the centre of the board.\n";

const Topic *topic_at(int index)
{
    static const Topic topics[TOPIC_COUNT] = {
        {"Keys", NULL},
        {"How to win", how_to_win},
        {"The rules", rules},
        {"Glossary", glossary},
        {"Scoring", scoring},
        {"Tips", tips},
        {"Why 9x9", board_size},
        {"Rank, handicap", ranks},
        {"The computer", computer},
        {"The game's names", names},
    };
    return &topics[index];
}

void topic_add_text(const Topic *topic, Text *text)
{
    Filling fillings[RULE_TRAITS];
    Text lists[RULE_TRAITS] = {0};
    for (RuleTrait trait = TRAIT_AREA; (int)trait < RULE_TRAITS; trait++) {
        static const char *const gaps[RULE_TRAITS] = {[TRAIT_AREA] = "area",
                                                      [TRAIT_TERRITORY] = "territory",
                                                      [TRAIT_SIMPLE_KO] = "simple ko",
                                                      [TRAIT_POSITIONAL] = "positional",
                                                      [TRAIT_SITUATIONAL] = "situational",
                                                      [TRAIT_SUICIDE] = "suicide",
                                                      [TRAIT_PASS_STONES] = "pass stones",
                                                      [TRAIT_EVERY_STONE] = "every stone",
                                                      [TRAIT_FREE_HANDICAP] = "free handicap"};
        rules_name_all_with(trait, &lists[trait]);
        fillings[trait] = (Filling){gaps[trait], text_string(&lists[trait])};
    }
    Text named = {0};
    template_fill(&named, topic->text, fillings, RULE_TRAITS);
    face_fill(&keys_face, text, named.bytes);
    text_free(&named);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        text_free(&lists[i]);
}
