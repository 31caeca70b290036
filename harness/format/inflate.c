#include "harness/format/zip.h"

#include <stdint.h>
#include <string.h>

enum {
    MAX_BITS = 15,
    END_OF_BLOCK = 256,
    LONGEST_MATCH = 285,
    LITERALS = 288,
    DISTANCES = 30,
    LENGTH_CODES = 19,
};

struct stream {
    struct span in;
    size_t bit; /* may pass the end of the input, which then reads as zeros */
    char *out;
    size_t done, size;
};

/* A canonical Huffman code. The codes of n bits run from first[n] up to end[n], and their symbols
 * start at symbols[start[n]]. */
struct code {
    unsigned first[MAX_BITS + 1], end[MAX_BITS + 1], start[MAX_BITS + 1];
    uint16_t symbols[LITERALS];
};

static bool has_overrun(const struct stream *stream)
{
    return stream->bit > stream->in.len * 8;
}

/* At least the next 16 bits, the first of them lowest. */
static unsigned peek(const struct stream *stream)
{
    size_t at = stream->bit / 8;
    unsigned bits = 0;

    for (size_t i = 0; i < 3 && at + i < stream->in.len; i++)
        bits |= (unsigned)(unsigned char)stream->in.data[at + i] << 8 * i;
    return bits >> stream->bit % 8;
}

static unsigned take(struct stream *stream, unsigned count)
{
    unsigned bits = peek(stream) & ((1u << count) - 1);

    stream->bit += count;
    return bits;
}

/* False if there are more codes of some length than can be told apart. */
static bool code_build(struct code *code, const uint8_t *lengths, unsigned count)
{
    unsigned with_length[MAX_BITS + 1] = {0}, next[MAX_BITS + 1] = {0}, placed = 0;

    for (unsigned i = 0; i < count; i++)
        with_length[lengths[i]]++;
    code->end[0] = 0;
    for (unsigned bits = 1; bits <= MAX_BITS; bits++) {
        code->first[bits] = code->end[bits - 1] * 2;
        code->end[bits] = code->first[bits] + with_length[bits];
        code->start[bits] = next[bits] = placed;
        placed += with_length[bits];
        if (code->end[bits] > 1u << bits)
            return false;
    }
    for (unsigned i = 0; i < count; i++)
        if (lengths[i])
            code->symbols[next[lengths[i]]++] = (uint16_t)i;
    return true;
}

/* The next symbol, or LITERALS, which is none. */
static unsigned decode(struct stream *stream, const struct code *code)
{
    unsigned ahead = peek(stream), value = 0;

    for (unsigned bits = 1; bits <= MAX_BITS; bits++, ahead >>= 1) {
        value = value << 1 | (ahead & 1);
        if (value < code->end[bits]) {
            stream->bit += bits;
            return code->symbols[code->start[bits] + value - code->first[bits]];
        }
    }
    return LITERALS;
}

/* Lengths and distances share a scheme: after the first two groups of symbols, each group takes
 * one more extra bit than the one before. */
static size_t take_ranged(struct stream *stream, unsigned symbol, unsigned group)
{
    if (symbol < 2 * group)
        return symbol;

    unsigned extra = symbol / group - 1;

    return ((group + symbol % group) << extra) + take(stream, extra);
}

static bool copy_match(struct stream *stream, unsigned symbol, const struct code *distances)
{
    size_t length = symbol == LONGEST_MATCH ? 258 : 3 + take_ranged(stream, symbol - 257, 4);
    unsigned distance_symbol = decode(stream, distances);

    if (distance_symbol >= DISTANCES)
        return false;

    size_t distance = 1 + take_ranged(stream, distance_symbol, 2);

    if (distance > stream->done || length > stream->size - stream->done)
        return false;
    for (; length; length--, stream->done++)
        stream->out[stream->done] = stream->out[stream->done - distance];
    return true;
}

static bool coded_block(struct stream *stream, const uint8_t *lengths, unsigned literal_count,
                        unsigned distance_count)
{
    struct code literals, distances;

    if (!code_build(&literals, lengths, literal_count) ||
        !code_build(&distances, lengths + literal_count, distance_count))
        return false;
    while (!has_overrun(stream)) {
        unsigned symbol = decode(stream, &literals);

        if (symbol == END_OF_BLOCK)
            return true;
        if (symbol > LONGEST_MATCH || stream->done == stream->size)
            return false;
        if (symbol < END_OF_BLOCK)
            stream->out[stream->done++] = (char)symbol;
        else if (!copy_match(stream, symbol, &distances))
            return false;
    }
    return false;
}

static bool fixed_block(struct stream *stream)
{
    uint8_t lengths[LITERALS + DISTANCES];

    memset(lengths, 8, LITERALS);
    memset(lengths + 144, 9, 256 - 144);
    memset(lengths + 256, 7, 280 - 256);
    memset(lengths + LITERALS, 5, DISTANCES);
    return coded_block(stream, lengths, LITERALS, DISTANCES);
}

static bool read_lengths(struct stream *stream, const struct code *code, uint8_t *lengths,
                         unsigned count)
{
    for (unsigned done = 0; done < count;) {
        unsigned symbol = decode(stream, code), times = 1, length = symbol < 16 ? symbol : 0;

        if (symbol >= LENGTH_CODES || (symbol == 16 && done == 0))
            return false;
        if (symbol == 16) {
            length = lengths[done - 1];
            times = 3 + take(stream, 2);
        } else if (symbol > 16) {
            times = symbol == 17 ? 3 + take(stream, 3) : 11 + take(stream, 7);
        }
        if (times > count - done)
            return false;
        memset(lengths + done, (int)length, times);
        done += times;
    }
    return true;
}

static bool dynamic_block(struct stream *stream)
{
    static const uint8_t order[LENGTH_CODES] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint8_t lengths[LITERALS + 32] = {0};
    unsigned literal_count = 257 + take(stream, 5);
    unsigned distance_count = 1 + take(stream, 5);
    unsigned code_count = 4 + take(stream, 4);
    struct code code;

    for (unsigned i = 0; i < code_count; i++)
        lengths[order[i]] = (uint8_t)take(stream, 3);
    return code_build(&code, lengths, LENGTH_CODES) &&
           read_lengths(stream, &code, lengths, literal_count + distance_count) &&
           coded_block(stream, lengths, literal_count, distance_count);
}

static bool stored_block(struct stream *stream)
{
    stream->bit = (stream->bit + 7) / 8 * 8;

    size_t length = take(stream, 16), complement = take(stream, 16);
    struct span bytes = span_from(stream->in, stream->bit / 8);

    if ((length ^ complement) != 0xffff || length > bytes.len ||
        length > stream->size - stream->done)
        return false;
    memcpy(stream->out + stream->done, bytes.data, length);
    stream->done += length;
    stream->bit += 8 * length;
    return true;
}

bool inflate_exactly(char *out, size_t size, struct span packed)
{
    static bool (*const blocks[])(struct stream *) = {stored_block, fixed_block, dynamic_block};
    struct stream stream = {.in = packed, .out = out, .size = size};

    /* Even an empty block takes time to set up. No compressor writes nearly this many. */
    size_t blocks_left = 4096 + size / 64;

    for (bool is_last = false; !is_last; blocks_left--) {
        is_last = take(&stream, 1);

        unsigned type = take(&stream, 2);

        if (type == 3 || !blocks_left || !blocks[type](&stream) || has_overrun(&stream))
            return false;
    }
    return stream.done == size;
}
