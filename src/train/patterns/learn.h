/* The trainer's three steps. Each fills its part of the weights from the training games. */
#ifndef TENGEN_TRAIN_PATTERNS_LEARN_H
#define TENGEN_TRAIN_PATTERNS_LEARN_H

#include "engine/patterns/weights.h"
#include "train/corpus.h"

/* Counts how often each 3x3 shape is played, for the playouts. */
void learn_shapes(PatternWeights *weights, const Corpus *corpus);

/* Enters in the table the patterns that were played most often. */
void learn_vocabulary(PatternWeights *weights, const Corpus *corpus, const PatternTables *tables);

/* Fits the logits of facts and patterns, by softmax regression on the move played. */
void learn_logits(PatternWeights *weights, const Corpus *corpus, const PatternTables *tables,
                  int examples, Rng *rng);

#endif
