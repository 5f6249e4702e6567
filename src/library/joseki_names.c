#include "library/joseki_names.h"

#include <stdio.h>
#include <string.h>

/* The lower left corner, with a name after those that lead to it. */
static const SequenceName names[] = {{JOSEKI_SIZE, "D4", "4-4 point"},
                                     {JOSEKI_SIZE, "D4 F3", "knight's approach"},
                                     {JOSEKI_SIZE, "D4 F4", "one-space high approach"},
                                     {JOSEKI_SIZE, "D4 G3", "large knight's approach"},
                                     {JOSEKI_SIZE, "D4 G4", "two-space high approach"},
                                     {JOSEKI_SIZE, "D4 C3", "3-3 invasion"},
                                     {JOSEKI_SIZE, "D4 - F3", "knight's enclosure"},
                                     {JOSEKI_SIZE, "D4 - G3", "large knight's enclosure"},
                                     {JOSEKI_SIZE, "D4 - F4", "one-space enclosure"},
                                     {JOSEKI_SIZE, "D4 F3 C6", "knight's move"},
                                     {JOSEKI_SIZE, "D4 F3 D6", "one-space jump"},
                                     {JOSEKI_SIZE, "D4 F3 C7", "large knight's move"},
                                     {JOSEKI_SIZE, "D4 F3 F4", "attachment on top"},
                                     {JOSEKI_SIZE, "D4 F3 E3", "kick"},
                                     {JOSEKI_SIZE, "D4 F3 H3", "one-space low pincer"},
                                     {JOSEKI_SIZE, "D4 F3 H4", "one-space high pincer"},
                                     {JOSEKI_SIZE, "D4 F3 J3", "two-space low pincer"},
                                     {JOSEKI_SIZE, "D4 F3 J4", "two-space high pincer"},
                                     {JOSEKI_SIZE, "D4 F3 K3", "three-space low pincer"},
                                     {JOSEKI_SIZE, "D4 F3 K4", "three-space high pincer"},
                                     {JOSEKI_SIZE, "D4 F3 - C6", "double approach"},
                                     {JOSEKI_SIZE, "D4 F3 - D6", "high double approach"},
                                     {JOSEKI_SIZE, "D4 F3 - C3", "3-3 invasion"},
                                     {JOSEKI_SIZE, "D4 F3 C6 D2", "slide"},
                                     {JOSEKI_SIZE, "D4 F3 C6 D3", "attachment underneath"},
                                     {JOSEKI_SIZE, "D4 F3 D6 D2", "slide"},
                                     {JOSEKI_SIZE, "D4 F3 F4 G4 F5", "attach and extend"},
                                     {JOSEKI_SIZE, "D4 F3 F4 G4 E3", "attach and block"},
                                     {JOSEKI_SIZE, "D4 F3 H3 C3", "3-3 invasion"},
                                     {JOSEKI_SIZE, "D4 F3 H3 C6", "double approach"},
                                     {JOSEKI_SIZE, "D4 F3 H3 F5", "jump out"},
                                     {JOSEKI_SIZE, "D4 F3 J4 C3", "3-3 invasion"},
                                     {JOSEKI_SIZE, "D4 F3 J4 C6", "double approach"},
                                     {JOSEKI_SIZE, "D4 F3 J4 F5", "jump out"},
                                     {JOSEKI_SIZE, "D4 C3 D3", "block"},
                                     {JOSEKI_SIZE, "D4 C3 D3 C4 D5", "extension"},
                                     {JOSEKI_SIZE, "D4 C3 D3 C4 C5", "hane"},
                                     {JOSEKI_SIZE, "D4 C3 D3 C4 C6", "knight's move"},
                                     {JOSEKI_SIZE, "D4 C3 D3 C4 C5 B5 B6", "double hane"},
                                     {JOSEKI_SIZE, "C4", "3-4 point"},
                                     {JOSEKI_SIZE, "C4 E3", "knight's approach"},
                                     {JOSEKI_SIZE, "C4 E4", "one-space high approach"},
                                     {JOSEKI_SIZE, "C4 F3", "large knight's approach"},
                                     {JOSEKI_SIZE, "C4 F4", "two-space high approach"},
                                     {JOSEKI_SIZE, "C4 - E3", "knight's enclosure"},
                                     {JOSEKI_SIZE, "C4 - E4", "one-space enclosure"},
                                     {JOSEKI_SIZE, "C4 - F3", "large knight's enclosure"},
                                     {JOSEKI_SIZE, "C4 - F4", "two-space enclosure"},
                                     {JOSEKI_SIZE, "C4 E3 D5", "Shusaku's diagonal"},
                                     {JOSEKI_SIZE, "C4 E3 D6", "knight's move"},
                                     {JOSEKI_SIZE, "C4 E3 D3", "kick"},
                                     {JOSEKI_SIZE, "C4 E3 G3", "one-space low pincer"},
                                     {JOSEKI_SIZE, "C4 E3 G4", "one-space high pincer"},
                                     {JOSEKI_SIZE, "C4 E3 H3", "two-space low pincer"},
                                     {JOSEKI_SIZE, "C4 E3 H4", "two-space high pincer"},
                                     {JOSEKI_SIZE, "C4 E3 J3", "three-space low pincer"},
                                     {JOSEKI_SIZE, "C4 E3 J4", "three-space high pincer"},
                                     {JOSEKI_SIZE, "C4 E3 - D5", "press"},
                                     {JOSEKI_SIZE, "C4 E3 - D6", "taisha"},
                                     {JOSEKI_SIZE, "C4 E4 E3", "attachment underneath"},
                                     {JOSEKI_SIZE, "C4 E4 E3 F3 D3", "attach and draw back"},
                                     {JOSEKI_SIZE, "C4 E4 E3 D4 D3 C5", "avalanche"},
                                     {JOSEKI_SIZE, "C4 E4 E3 D4 D3 C5 F4", "small avalanche"},
                                     {JOSEKI_SIZE, "C4 E4 E3 D4 D3 C5 F3 F4 G4", "large avalanche"},
                                     {JOSEKI_SIZE, "C4 E4 E5", "attachment on top"},
                                     {JOSEKI_SIZE, "C4 E4 D6", "knight's move"},
                                     {JOSEKI_SIZE, "C4 E4 C6", "one-space jump"},
                                     {JOSEKI_SIZE, "C4 E4 G3", "one-space low pincer"},
                                     {JOSEKI_SIZE, "C4 E4 G4", "one-space high pincer"},
                                     {JOSEKI_SIZE, "C4 E4 H4", "magic sword"},
                                     {JOSEKI_SIZE, "E3", "3-5 point"},
                                     {JOSEKI_SIZE, "E3 C4", "3-4 approach"},
                                     {JOSEKI_SIZE, "E3 C3", "3-3 invasion"},
                                     {JOSEKI_SIZE, "E3 D5", "high approach"},
                                     {JOSEKI_SIZE, "E3 - C4", "knight's enclosure"},
                                     {JOSEKI_SIZE, "E3 C4 D5", "press"},
                                     {JOSEKI_SIZE, "E3 C4 D6", "taisha"},
                                     {JOSEKI_SIZE, "E4", "4-5 point"},
                                     {JOSEKI_SIZE, "E4 C4", "3-4 approach"},
                                     {JOSEKI_SIZE, "E4 C3", "3-3 invasion"},
                                     {JOSEKI_SIZE, "E4 - C4", "one-space enclosure"},
                                     {JOSEKI_SIZE, "E4 C4 C5", "attachment outside"},
                                     {JOSEKI_SIZE, "E4 C4 C3", "attachment inside"},
                                     {JOSEKI_SIZE, "E4 C4 D6", "knight's press"},
                                     {JOSEKI_SIZE, "C3", "3-3 point"},
                                     {JOSEKI_SIZE, "C3 D4", "shoulder hit"},
                                     {SMALL_OPENING_SIZE, "E5", "tengen"},
                                     {SMALL_OPENING_SIZE, "D5", "4-5 point"},
                                     {SMALL_OPENING_SIZE, "D4", "4-4 point"},
                                     {SMALL_OPENING_SIZE, "C4", "3-4 point"},
                                     {SMALL_OPENING_SIZE, "C5", "3-5 point"},
                                     {SMALL_OPENING_SIZE, "E5 E3", "one-space approach"},
                                     {SMALL_OPENING_SIZE, "E5 D3", "knight's approach"},
                                     {SMALL_OPENING_SIZE, "E5 C3", "3-3 point"},
                                     {0}};

const SequenceName *sequence_names(void)
{
    return names;
}

Sequence sequence_with(Sequence sequence, Color color, Point point)
{
    if (sequence.count < MOST_OPENING_STONES) {
        sequence.points[sequence.count] = point;
        sequence.colors[sequence.count++] = color;
    }
    return sequence;
}

Sequence sequence_of(const Game *game, const Opening *opening)
{
    Sequence sequence = {.size = opening->size, .corner = opening->corner};
    size_t first = game->length - 1;
    while (first > 0 && game->tree.nodes[game->line[first].node].edit_count == 0)
        first--;
    PointSet played = {0};
    for (size_t i = first + 1; i < game->length; i++)
        played.has[game->tree.nodes[game->line[i].node].point] = true;
    for (int i = 0; i < opening->count; i++)
        if (!played.has[opening->stones[i]])
            sequence = sequence_with(sequence, opening->colors[i], opening->stones[i]);
    for (size_t i = first + 1; i < game->length && sequence.count < MOST_OPENING_STONES; i++) {
        const Node *node = &game->tree.nodes[game->line[i].node];
        if (opening_place_of(opening, node->point) == MOVE_WITHIN)
            sequence = sequence_with(sequence, (Color)node->mover, node->point);
    }
    return sequence;
}

/* How many moves the name has, if the sequence starts with them; otherwise 0. */
static int match(const Sequence *sequence, const char *moves, int symmetry)
{
    Color color = sequence->colors[0];
    int count = 0;
    for (const char *at = moves; *at; at += strspn(at, " "), color = opponent(color)) {
        size_t length = strcspn(at, " ");
        if (*at != '-') {
            if (count == sequence->count || sequence->colors[count] != color)
                return 0;
            PointName name =
                point_name(symmetry_point(symmetry, sequence->points[count++], sequence->size));
            if (strlen(name.text) != length || strncmp(name.text, at, length) != 0)
                return 0;
        }
        at += length;
    }
    return count;
}

static int match_any_way(const Sequence *sequence, const SequenceName *name)
{
    int symmetries[SYMMETRIES];
    int count = opening_symmetries(&(Opening){.size = sequence->size, .corner = sequence->corner},
                                   symmetries);
    int matched = 0;
    for (int i = 0; i < count && matched == 0 && name->size == sequence->size; i++)
        matched = match(sequence, name->moves, symmetries[i]);
    return matched;
}

const char *sequence_name_last(const Sequence *sequence)
{
    for (const SequenceName *name = names; name->moves && sequence->count > 0; name++)
        if (match_any_way(sequence, name) == sequence->count)
            return name->name;
    return NULL;
}

void sequence_add_name(const Sequence *sequence, Text *text)
{
    size_t start = text->length;
    for (const SequenceName *name = names; name->moves; name++)
        if (match_any_way(sequence, name) > 0)
            text_printf(text, text->length > start ? ", %s" : "%s", name->name);
}
