/* The AVX2 kernel's method for large boards: a patch of 4x4 cells at once by Winograd's
 * F(4x4, 3x3), with 36 products of 16-bit words in place of 144 of bytes (Lavin and Gray, 2015).
 *
 * The transforms are scaled to have no fractions, so the result is exact. They enlarge an
 * activation at most 100 times and a weight 49 times, which fits in a word. The sums may wrap
 * around: what comes of them is the true result times a known factor, modulo 2^32. */
#include "engine/net/kernels/avx2.h"

#include "base/numbers.h"
#include "rules/point.h"

#ifdef __x86_64__
enum {
    FILTER = 3,
    PATCH = 4,
    SPAN = PATCH + FILTER - 1, /* of a patch with its margin, and of its terms */
    MOST_ACROSS = (BOARD_MAX + PATCH - 1) / PATCH,
    VECTOR_WORDS = sizeof(__m256i) / sizeof(int16_t),
};

typedef int16_t Words __attribute__((vector_size(sizeof(__m256i))));
typedef uint32_t Residues __attribute__((vector_size(sizeof(__m256i))));

/* Both factors hold a quad of inputs as two pairs of words: inputs 0 and 2, then 1 and 3. */
typedef struct {
    _Alignas(64) int16_t patches[MOST_ACROSS][MOST_ACROSS][CHANNEL_LIMIT];
} ImageTerm;

typedef struct {
    Words pairs[CHANNEL_LIMIT / 2][HALVES];
    Words slack[HALVES]; /* keeps the terms of a filter out of one cache set */
} WeightTerm;

typedef struct {
    Residues patches[MOST_ACROSS][MOST_ACROSS][HALVES];
} SumTerm;

/* The patches overhang the board. Only a patch's first cell needs its first term, and only its
 * last the last, so those terms are left out where the cell is off the board. */
typedef struct {
    int across;
    bool overhangs_start, overhangs_end;
} Grid;

typedef struct {
    int first, end;
} Patches;

ALWAYS_INLINE Grid grid_for(int size)
{
    int across = (size + PATCH - 1) / PATCH;
    return (Grid){across, across * PATCH > size + 1, across * PATCH > size};
}

ALWAYS_INLINE Patches patches_with(Grid grid, int term)
{
    return (Patches){term == 0 && grid.overhangs_start,
                     grid.across - (term == SPAN - 1 && grid.overhangs_end)};
}

AVX2 ALWAYS_INLINE void spread_cells(const Words in[SPAN], Words out[SPAN])
{
    Words even = in[4] - in[2];
    Words odd = in[3] - in[1];
    Words far_even = in[4] - 4 * in[2];
    Words far_odd = in[3] - 4 * in[1];
    out[0] = 4 * (in[0] - in[2]) + even;
    out[1] = far_even + far_odd;
    out[2] = far_even - far_odd;
    out[3] = even + 2 * odd;
    out[4] = even - 2 * odd;
    out[5] = in[5] - in[3] - 4 * odd;
}

AVX2 ALWAYS_INLINE void spread_taps(const Words in[FILTER], Words out[SPAN])
{
    out[0] = 6 * in[0];
    out[1] = in[0] + in[2] + in[1];
    out[2] = in[0] + in[2] - in[1];
    out[3] = in[0] + 4 * in[2] + 2 * in[1];
    out[4] = in[0] + 4 * in[2] - 2 * in[1];
    out[5] = 6 * in[2];
}

/* Gives each cell's sum times three, shifted left by GATHERED_SHIFTS. */
AVX2 ALWAYS_INLINE void gather_terms(const Residues in[SPAN], Residues out[PATCH])
{
    Residues even = in[1] + in[2];
    Residues odd = in[1] - in[2];
    Residues far_even = in[3] + in[4];
    Residues far_odd = in[3] - in[4];
    out[0] = in[0] - 4 * even + far_even;
    out[1] = far_odd - 2 * odd;
    out[2] = far_even - even;
    out[3] = 2 * far_odd - odd + in[5];
}

static const int GATHERED_SHIFTS[PATCH] = {3, 2, 1, 1};
#define ONE_NINTH 0x38e38e39U /* modulo 2^32 */

/* The row or column of a patch's first cell. */
ALWAYS_INLINE int patch_start(Grid grid, int patch)
{
    return patch * PATCH - grid.overhangs_start;
}

AVX2 ALWAYS_INLINE Words activations_at(const Activation *activations)
{
    __m128i order = _mm_setr_epi8(0, 2, 1, 3, 4, 6, 5, 7, 8, 10, 9, 11, 12, 14, 13, 15);
    return (Words)_mm256_cvtepu8_epi16(
        _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)activations), order));
}

AVX2 ALWAYS_INLINE Words weights_at(const int8_t *weights, int pair)
{
    __m256i bytes = _mm256_loadu_si256((const __m256i *)weights);
    return (Words)_mm256_srai_epi16(pair ? bytes : _mm256_slli_epi16(bytes, 8), 8);
}

/* What lies beyond the image's border bears only on cells that are off the board. */
AVX2 static void spread_patch(const Convolution *work, Grid grid, int down, int right,
                              ImageTerm terms[SPAN][SPAN])
{
    int rows[SPAN];
    int columns[SPAN];
    UNROLLED (i, SPAN) {
        rows[i] = max_int(patch_start(grid, down) + i, 0) * work->row_cells * work->inputs;
        columns[i] = max_int(patch_start(grid, right) + i, 0) * work->inputs;
    }
    for (int input = 0; input < work->inputs; input += VECTOR_WORDS) {
        Words lines[SPAN][SPAN];
        UNROLLED (y, SPAN) {
            Words cells[SPAN];
            UNROLLED (x, SPAN)
                cells[x] = activations_at(work->input + input + rows[y] + columns[x]);
            spread_cells(cells, lines[y]);
        }
        UNROLLED (x, SPAN) {
            Words column[SPAN];
            Words spread[SPAN];
            UNROLLED (y, SPAN)
                column[y] = lines[y][x];
            spread_cells(column, spread);
            UNROLLED (y, SPAN)
                memcpy(terms[y][x].patches[down][right] + input, &spread[y], sizeof(Words));
        }
    }
}

AVX2 ALWAYS_INLINE void spread_filter(const int8_t *weights, int inputs, int pair, int half,
                                      WeightTerm terms[SPAN][SPAN])
{
    Words lines[FILTER][SPAN];
    UNROLLED (y, FILTER) {
        Words taps[FILTER];
        UNROLLED (x, FILTER)
            taps[x] = weights_at(weights + (y * FILTER + x) * inputs * GROUP_OUTPUTS, pair % 2);
        spread_taps(taps, lines[y]);
    }
    UNROLLED (x, SPAN) {
        Words spread[SPAN];
        spread_taps((Words[]){lines[0][x], lines[1][x], lines[2][x]}, spread);
        UNROLLED (y, SPAN)
            terms[y][x].pairs[pair][half] = spread[y];
    }
}

AVX2 static void spread_group(const int8_t *weights, int inputs, WeightTerm terms[SPAN][SPAN])
{
    for (int quad = 0; quad < inputs / QUAD; quad++)
        UNROLLED (pair, 2)
            for (int half = 0; half < HALVES; half++)
                spread_filter(weights + quad * QUAD_BYTES + half * sizeof(Words), inputs,
                              2 * quad + pair, half, terms);
}

/* For `count` patches side by side. */
AVX2 ALWAYS_INLINE void multiply_row(const int16_t (*patches)[CHANNEL_LIMIT], int count,
                                     const WeightTerm *weights, int inputs,
                                     Residues (*results)[HALVES])
{
    Residues sums[MOST_ACROSS][HALVES] = {0};
    for (ptrdiff_t first = 0; first < inputs / 2; first += 4) {
        UNROLLED (pair, 4) {
            UNROLLED (patch, count) {
                int32_t two = 0;
                memcpy(&two, patches[patch] + 2 * (first + pair), sizeof two);
                UNROLLED (half, HALVES) {
                    sums[patch][half] += (Residues)_mm256_madd_epi16(
                        _mm256_set1_epi32(two), (__m256i)weights->pairs[first + pair][half]);
                    __asm__("" : "+x"(sums[patch][half]));
                }
            }
        }
    }
    UNROLLED (patch, count)
        UNROLLED (half, HALVES)
            results[patch][half] = sums[patch][half];
}

/* The count has to be a constant, for the sums to stay in registers. */
AVX2 static void multiply_term(const ImageTerm *image, const WeightTerm *weights, int inputs,
                               Patches rows, Patches columns, SumTerm *sums)
{
    UNROLLED (less, MOST_ACROSS)
        if (columns.end - columns.first == less + 1)
            for (int down = rows.first; down < rows.end; down++)
                multiply_row(image->patches[down] + columns.first, less + 1, weights, inputs,
                             sums->patches[down] + columns.first);
}

AVX2 ALWAYS_INLINE void gather_half(SumTerm terms[SPAN][SPAN], int down, int right, int half,
                                    Sums cells[PATCH][PATCH][HALVES])
{
    Residues lines[SPAN][PATCH];
    UNROLLED (y, SPAN) {
        Residues row[SPAN];
        UNROLLED (x, SPAN)
            row[x] = terms[y][x].patches[down][right][half];
        gather_terms(row, lines[y]);
    }
    UNROLLED (x, PATCH) {
        Residues column[SPAN];
        Residues gathered[PATCH];
        UNROLLED (y, SPAN)
            column[y] = lines[y][x];
        gather_terms(column, gathered);
        UNROLLED (y, PATCH)
            cells[y][x][half] =
                (Sums)(gathered[y] * ONE_NINTH) >> (GATHERED_SHIFTS[y] + GATHERED_SHIFTS[x]);
    }
}

AVX2 static void finish_patch(const Convolution *given, Grid grid, int down, int right, int output,
                              SumTerm terms[SPAN][SPAN])
{
    const Convolution work = *given;
    Sums cells[PATCH][PATCH][HALVES];
    for (int half = 0; half < HALVES; half++)
        gather_half(terms, down, right, half, cells);
    int size = work.row_cells - 1;
    int top = patch_start(grid, down);
    int left = patch_start(grid, right);
    for (int row = max_int(top, 0); row < min_int(top + PATCH, size); row++)
        for (int column = max_int(left, 0); column < min_int(left + PATCH, size); column++)
            finish_group(&work, row * size + column, output, cells[row - top][column - left]);
}

void avx2_convolve_by_patches(const Convolution *work)
{
    Grid grid = grid_for(work->row_cells - 1);
    ImageTerm image[SPAN][SPAN];
    WeightTerm weights[SPAN][SPAN];
    SumTerm sums[SPAN][SPAN];
    for (int down = 0; down < grid.across; down++)
        for (int right = 0; right < grid.across; right++)
            spread_patch(work, grid, down, right, image);
    for (int output = 0; output < work->width; output += GROUP_OUTPUTS) {
        spread_group(work->weights + output * TAPS * work->inputs, work->inputs, weights);
        for (int y = 0; y < SPAN; y++)
            for (int x = 0; x < SPAN; x++)
                multiply_term(&image[y][x], &weights[y][x], work->inputs, patches_with(grid, y),
                              patches_with(grid, x), &sums[y][x]);
        for (int down = 0; down < grid.across; down++)
            for (int right = 0; right < grid.across; right++)
                finish_patch(work, grid, down, right, output, sums);
    }
}
#endif
