// Reads requests and writes replies. See runner/worker/protocol.h.
#ifndef RICOCHET_CODEC_H
#define RICOCHET_CODEC_H

#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host.h"

enum { requests_descriptor = 3, replies_descriptor = 4, reply_header_bytes = 5 };

enum ReplyKind {
    reply_value = 1,
    reply_other,
    reply_threw,
    reply_memory = 5,
    reply_calling,
    reply_left_state,
    reply_driver_failed = 9,
};

static struct {
    FILE* requests;
    char* request;
    struct RicochetColumns* parameters;  // and after them, the lengths of the expected results
    size_t parameter_count;
    char result_letter;
    int result_depth;

    char* replies;
    size_t size;
    size_t capacity;
    size_t result_start;
    bool result_is_array;
    char description[128];  // of a result that is no value, or empty
} codec;

static void write_replies(const char* bytes, size_t size) {
    for (ssize_t written = 0; size > 0; bytes += written, size -= written) {
        written = TEMP_FAILURE_RETRY(write(replies_descriptor, bytes, size));
        if (written < 0) _exit(EXIT_FAILURE);
    }
}

static void flush_replies(void) {
    write_replies(codec.replies, codec.size);
    codec.size = 0;
}

static void write_empty_reply(enum ReplyKind kind) {
    const char reply[reply_header_bytes] = {(char)kind};
    write_replies(reply, sizeof reply);
}

static void* allocated(void* block) {
    if (block) return block;
    write_empty_reply(reply_memory);
    _exit(EXIT_FAILURE);
}

static void put(const void* bytes, size_t size) {
    if (codec.size + size > codec.capacity) {
        codec.capacity = 2 * codec.capacity + size;
        codec.replies = allocated(realloc(codec.replies, codec.capacity));
    }
    if (size > 0) memcpy(codec.replies + codec.size, bytes, size);
    codec.size += size;
}

static void put_tagged(char tag, const void* bytes, size_t size) {
    put(&tag, 1);
    put(bytes, size);
}

static void put_length(char tag, uint32_t length) {
    put_tagged(tag, &length, sizeof length);
}

static void put_reply(enum ReplyKind kind, const char* text) {
    put_length((char)kind, strlen(text));
    put(text, strlen(text));
}

static void open_codec(const char* types) {
    codec.requests = allocated(fdopen(requests_descriptor, "r"));
    codec.parameter_count = strlen(types) / 3;
    codec.parameters = allocated(calloc(codec.parameter_count + 1, sizeof *codec.parameters));
    for (size_t at = 0; at < codec.parameter_count; ++at, types += 3) {
        codec.parameters[at].letter = types[0];
        codec.parameters[at].depth = types[1] - '0';
    }
    codec.parameters[codec.parameter_count].depth = 1;
    codec.result_letter = types[0];
    codec.result_depth = types[1] - '0';
    write_replies("ready\n", strlen("ready\n"));
}

static const void* take_column(const char** rest) {
    const char* column = *rest + sizeof(uint64_t);
    *rest = column + (*(const uint64_t*)*rest + 7) / 8 * 8;
    return column;
}

// Points the parameters at the next request, and returns its number of calls: 0 at the end.
static uint32_t read_request(void) {
    uint32_t header[2];
    if (fread(header, sizeof header, 1, codec.requests) != 1) return 0;
    codec.request = allocated(realloc(codec.request, header[0] + 1));
    if (fread(codec.request, 1, header[0], codec.requests) != header[0]) return 0;
    const char* rest = codec.request;
    for (struct RicochetColumns* next = codec.parameters; rest < codec.request + header[0];
         ++next) {
        const int levels = next->depth + (next->letter == 's');
        for (int level = 0; level < levels; ++level) next->lengths[level] = take_column(&rest);
        next->scalars = take_column(&rest);
    }
    return header[1];
}

static void begin_result(void) {
    const char header[reply_header_bytes + sizeof(int64_t)] = {0};
    codec.result_start = codec.size;
    codec.result_is_array = false;
    codec.description[0] = '\0';
    put(header, sizeof header);
}

static void end_result(int64_t nanoseconds) {
    if (codec.description[0]) {
        codec.size = codec.result_start + reply_header_bytes + sizeof nanoseconds;
        put(codec.description, strlen(codec.description));
    }
    char* reply = codec.replies + codec.result_start;
    const uint32_t size = codec.size - codec.result_start - reply_header_bytes;
    reply[0] = codec.description[0] ? reply_other : reply_value;
    memcpy(reply + 1, &size, sizeof size);
    memcpy(reply + reply_header_bytes, &nanoseconds, sizeof nanoseconds);
}

static void put_other(const char* description) {
    snprintf(codec.description, sizeof codec.description, "%s%s",
             codec.result_is_array ? "an array that holds " : "", description);
}

static void put_text(const char* first, unsigned long size) {
    put_length('s', size);
    put(first, size);
}

static void put_array(unsigned long length) {
    codec.result_is_array = true;
    put_length('a', length);
}

// Numbers, characters and booleans convert to each other in C, so the result's type decides.
static void put_number(long double value, char letter) {
    const char wanted = codec.result_letter;
    const bool is_whole = value >= LLONG_MIN && value <= LLONG_MAX && value == (int64_t)value;
    const int64_t integer = is_whole ? (int64_t)value : 0;
    const char byte = (char)integer;
    if ((wanted == 's' && letter == 'c') || (wanted == 'c' && is_whole && integer == byte)) {
        put_text(&byte, 1);
    } else if ((wanted == 's' && letter == 'b') || (wanted == 'b' && (value == 0 || value == 1))) {
        put_tagged('b', &byte, 1);
    } else if (is_whole) {
        put_tagged('l', &integer, sizeof integer);
    } else if (wanted == 'd' || codec.result_is_array) {
        const double real = (double)value;
        put_tagged('d', &real, sizeof real);
    } else {
        snprintf(codec.description, sizeof codec.description, "%.15Lg", value);
    }
}

// An array of `int`, `long long` or `double`.
static void put_numbers(const void* first, unsigned long count, char letter) {
    if (letter == 'i' && strchr("bc", codec.result_letter)) {
        put_array(count);
        for (size_t at = 0; at < count; ++at) put_number(((const int*)first)[at], letter);
        return;
    }
    codec.result_is_array = true;
    put_length((char)(letter - 'a' + 'A'), count);
    put(first, count * (letter == 'i' ? sizeof(int32_t) : sizeof(int64_t)));
}

#endif
