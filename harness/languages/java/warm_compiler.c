/* A message, either way, is MAGIC, a count of files, then each file's path and bytes with their
 * lengths before them. Numbers are 4 bytes, the highest first. An answer ends with javac's words,
 * counted likewise, and has no files after a failure. */
#include "harness/languages/java/java.h"
#include "harness/os/asset.h"
#include "harness/os/file.h"
#include "harness/os/interrupt.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    MAGIC = 0x504c5401,
    ANSWER_MAX_FILES = 2000,
    ANSWER_MAX_BYTES = 32 << 20,
    SILENCE_MAX_MS = 120000,
};

static bool start(struct warm_compiler *compiler)
{
    struct error unused;
    int ends[2];

    if (scratch_create(&compiler->folder, &unused) != 0 ||
        file_create(PATH_IN(compiler->folder, "Compiler.java"),
                    asset_find("harness/languages/java/assets/Compiler.java"), &unused) != 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    compiler->launch.folder = compiler->folder;
    compiler->socket = ends[0];

    bool started = process_start(&compiler->process, &compiler->launch,
                                 (struct streams){ends[1], ends[1], ends[1]}, &unused) == 0;

    close(ends[1]);
    if (!started)
        close(ends[0]);
    return started;
}

static void stop(struct warm_compiler *compiler)
{
    if (compiler->process.report) {
        process_finish(&compiler->process, &(struct ending){0}, &(struct error){0});
        close(compiler->socket);
    }
    scratch_release(compiler->folder);
    compiler->folder = NULL;
    compiler->has_answered = false;
}

static bool is_ready(int socket, short event)
{
    struct pollfd awaited = {.fd = socket, .events = event};

    return !interrupt_pending() && poll(&awaited, 1, SILENCE_MAX_MS) > 0;
}

static void add_number(struct buf *out, size_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        buf_add_byte(out, (char)(number >> shift & 0xff));
}

static void add_counted(struct buf *out, struct span bytes)
{
    add_number(out, bytes.len);
    buf_add(out, bytes);
}

static bool send_files(int socket, const struct file_set *files)
{
    struct buf message = {0};
    size_t done = 0;

    add_number(&message, MAGIC);
    add_number(&message, files->count);
    for (size_t i = 0; i < files->count; i++) {
        add_counted(&message, span_of(files->items[i].path));
        add_counted(&message, buf_span(&files->items[i].bytes));
    }
    while (done < message.len && is_ready(socket, POLLOUT)) {
        ssize_t sent =
            send(socket, message.data + done, message.len - done, MSG_NOSIGNAL | MSG_DONTWAIT);

        if (sent <= 0)
            break;
        done += (size_t)sent;
    }

    bool sent_all = done == message.len;

    buf_release(&message);
    return sent_all;
}

/* An answer being read. After the first fault, everything read is empty. */
struct answer {
    int socket;
    size_t room;
    bool is_sound;
};

static void receive(struct buf *out, struct answer *answer, size_t len)
{
    answer->is_sound &= len <= answer->room;
    while (answer->is_sound && len) {
        char block[16384];
        ssize_t got = is_ready(answer->socket, POLLIN)
                          ? read(answer->socket, block, len < sizeof block ? len : sizeof block)
                          : 0;

        answer->is_sound = got > 0;
        if (got > 0) {
            buf_add(out, (struct span){block, (size_t)got});
            len -= (size_t)got;
            answer->room -= (size_t)got;
        }
    }
}

static size_t receive_number(struct answer *answer)
{
    struct buf bytes = {0};
    size_t number = 0;

    receive(&bytes, answer, 4);
    for (size_t i = 0; answer->is_sound && i < bytes.len; i++)
        number = number << 8 | (unsigned char)bytes.data[i];
    buf_release(&bytes);
    return number;
}

static void receive_file(struct file_set *files, struct answer *answer)
{
    struct buf name = {0}, bytes = {0};

    receive(&name, answer, receive_number(answer));
    receive(&bytes, answer, receive_number(answer));

    char *path = name_resolve(span_of(""), buf_text(&name));

    answer->is_sound = answer->is_sound && path && file_set_add(files, path, buf_span(&bytes));
    free(path);
    buf_release(&name);
    buf_release(&bytes);
}

static bool receive_answer(struct file_set *files, struct buf *words, int socket)
{
    struct answer answer = {socket, ANSWER_MAX_BYTES, true};

    if (receive_number(&answer) != MAGIC)
        return false;

    size_t count = receive_number(&answer);

    answer.is_sound &= count <= ANSWER_MAX_FILES;
    for (size_t i = 0; answer.is_sound && i < count; i++)
        receive_file(files, &answer);
    receive(words, &answer, receive_number(&answer));
    return answer.is_sound;
}

bool warm_compile(struct file_set *classes, struct buf *words, struct warm_compiler *compiler,
                  const struct file_set *sources)
{
    if (compiler->is_unusable)
        return false;
    if ((compiler->folder || start(compiler)) && send_files(compiler->socket, sources) &&
        receive_answer(classes, words, compiler->socket)) {
        compiler->has_answered = true;
        return true;
    }
    /* One that has worked has only used up its limits, and is started again next time. */
    compiler->is_unusable = !compiler->has_answered;
    stop(compiler);
    return false;
}

void warm_compiler_release(struct warm_compiler *compiler)
{
    stop(compiler);
    strlist_release(&compiler->launch.argv);
    strlist_release(&compiler->launch.readable);
}
