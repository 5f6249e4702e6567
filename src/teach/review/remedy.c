#include "teach/review/remedy.h"

#include <assert.h>
#include <stddef.h>

enum { STRONGEST_BEGINNER = KYU(20) };

const Remedy *remedy_of(Skill skill)
{
    assert(skill < SKILL_NONE);
    static const Remedy remedies[SKILL_NONE] = {
        [SKILL_ATARI] = {"atari", "Overlooked atari",
                         "Before each move, look for stones with one liberty, yours and theirs.",
                         "Atari and escape", "escape", NULL},
        [SKILL_ESCAPE] = {"escape", "Stones captured",
                          "Count the liberties of stones in contact before you leave them.", "Nets",
                          "escape", "Atari and escape"},
        [SKILL_CAPTURE] = {"capture", "Missed captures",
                           "When enemy stones are short of liberties, try each way to attack them.",
                           "Driving and double atari", "capture", NULL},
        [SKILL_LADDER] = {"ladder", "Ladders", "Read a ladder to its end before you run or chase.",
                          "Ladders", "ladder", NULL},
        [SKILL_CUT] = {"cut", "Cuts",
                       "Look for the cutting points of both sides: stones that are cut off must "
                       "live alone.",
                       "Connecting and cutting", "tesuji", NULL},
        [SKILL_RACE] = {"race", "Capturing races",
                        "When two groups fight for life, count the liberties and eyes of both at "
                        "every move.",
                        "Capturing races", "race", NULL},
        [SKILL_LIVE] = {"live", "Groups that died",
                        "A group is not safe until it has two eyes or a way out.", "Vital points",
                        "live", "Two eyes"},
        [SKILL_KILL] = {"kill", "Missed kills",
                        "Before you leave an enemy group alone, look for its two eyes.",
                        "Vital points", "kill", "Two eyes"},
        [SKILL_DEAD_STONES] = {"dead stones", "Moves among dead stones",
                               "Once stones are dead, another move there gains nothing.",
                               "Dead stones and counting", "kill", NULL},
        [SKILL_WEAK_GROUPS] = {"weak groups", "Weak groups",
                               "A weak group, yours or theirs, is more urgent than a big point.",
                               "Attack and defence", NULL, "Two eyes"},
        [SKILL_BORDERS] = {"borders", "Open borders",
                           "Follow each border to the edge, and look for a gap.", "The endgame",
                           "endgame", "When a game is over"},
        [SKILL_SIZE] = {"size", "Small moves",
                        "Before you answer, look over the whole board for something bigger.",
                        "Sente and gote", NULL, "Corners, sides and centre"},
        [SKILL_SHAPE] = {"shape", "The wrong point nearby",
                         "Picture the opponent's best answer before you choose between two points.",
                         "Good and bad shape", "tesuji", "Connecting and cutting"},
        [SKILL_EDGE] = {"edge", "Moves too near the edge",
                        "While the board is open, play on the third line or above.",
                        "Corners, sides and centre", NULL, NULL},
        [SKILL_INVASION] =
            {"invasion", "Stones that cannot live",
             "Before you play among enemy stones, look for room for two eyes or a way out.",
             "Invading and reducing", "live", "Two eyes"},
    };
    return &remedies[skill];
}

const char *remedy_lesson(Skill skill, Rank rank)
{
    const Remedy *remedy = remedy_of(skill);
    return rank <= STRONGEST_BEGINNER && remedy->first_lesson ? remedy->first_lesson
                                                              : remedy->lesson;
}
