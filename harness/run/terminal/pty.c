#include "harness/run/terminal/pty.h"

#include "core/base/utf8.h"
#include "harness/run/notices.def"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

enum {
    KEY_END = 0x04,     /* Ctrl-D: hands over the line so far; on an empty line, ends input */
    KEY_LITERAL = 0x16, /* Ctrl-V: takes the next key as itself */
    KEY_ENTER = '\r',
    MOST_SINGLE_KEYS = 200, /* a longer line is pasted */
    PIECE_BYTES = 4095,     /* line mode drops what is past this */
    COLUMNS = 1000,         /* so wide that no line editor scrolls a prompt */
};

/* Line mode with echo, as programs expect, but with no editing keys and no translation but
 * Enter's. Echo stays on because line editors and password prompts look at it. */
static bool configure(int slave)
{
    const struct winsize size = {.ws_row = 24, .ws_col = COLUMNS};
    struct termios mode;

    if (tcgetattr(slave, &mode) != 0)
        return false;
    mode.c_iflag = IUTF8 | ICRNL;
    mode.c_oflag = 0;
    mode.c_lflag = ICANON | ECHO | IEXTEN;
    memset(mode.c_cc, _POSIX_VDISABLE, sizeof mode.c_cc);
    mode.c_cc[VEOF] = KEY_END;
    mode.c_cc[VLNEXT] = KEY_LITERAL;
    mode.c_cc[VMIN] = 1;
    return tcsetattr(slave, TCSANOW, &mode) == 0 && ioctl(slave, TIOCSWINSZ, &size) == 0;
}

int pty_open(struct pty *pty, struct error *err)
{
    const int flags = O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK;
    struct stat info;

    *pty = (struct pty){.master = posix_openpt(flags), .slave = -1};
    if (pty->master >= 0 && unlockpt(pty->master) == 0 &&
        ptsname_r(pty->master, pty->name, sizeof pty->name) == 0)
        pty->slave = open(pty->name, flags);
    if (pty->slave < 0 || !configure(pty->slave) || fstat(pty->slave, &info) != 0) {
        error_set_errno(err, "cannot open a pseudo-terminal (is /dev/pts mounted?)");
        pty_close(pty);
        return -1;
    }
    pty->device = info.st_rdev;
    return 0;
}

int pty_open_slave(const struct pty *pty)
{
    return open(pty->name, O_RDWR | O_NOCTTY | O_CLOEXEC);
}

void pty_close(struct pty *pty)
{
    if (pty->slave >= 0)
        close(pty->slave);
    if (pty->master >= 0)
        close(pty->master);
    buf_release(&pty->keys);
    buf_release(&pty->line);
    buf_release(&pty->unpressed);
}

static struct termios current_mode(const struct pty *pty)
{
    struct termios mode = {0};

    tcgetattr(pty->slave, &mode);
    return mode;
}

static void mute_echo(struct pty *pty, bool muted)
{
    struct termios mode = current_mode(pty);

    mode.c_lflag = muted ? mode.c_lflag & ~(tcflag_t)ECHO : mode.c_lflag | ECHO;
    tcsetattr(pty->slave, TCSANOW, &mode);
    pty->echo_is_muted = muted;
}

static void add_keys_for_line_mode(struct buf *keys, struct span line)
{
    for (size_t i = 0; i < line.len; i++) {
        if (i > 0 && i % PIECE_BYTES == 0)
            buf_add_byte(keys, KEY_END);
        if (line.data[i] == KEY_END || line.data[i] == KEY_LITERAL || line.data[i] == KEY_ENTER)
            buf_add_byte(keys, KEY_LITERAL);
        buf_add_byte(keys, line.data[i]);
    }
}

static void send_keys(struct pty *pty)
{
    struct span unsent = span_from(buf_span(&pty->keys), pty->keys_sent);
    ssize_t sent = unsent.len ? write(pty->master, unsent.data, unsent.len) : 0;

    if (sent > 0)
        pty->keys_sent += (size_t)sent;
    if (pty->keys_sent == pty->keys.len) {
        buf_truncate(&pty->keys, 0);
        pty->keys_sent = 0;
    }
}

static void press(struct pty *pty)
{
    struct span rest = buf_span(&pty->unpressed);
    size_t len = rest.len > MOST_SINGLE_KEYS ? rest.len - 1 : utf8_first(rest, 1).len;

    buf_add(&pty->keys, span_slice(rest, 0, len));
    memmove(pty->unpressed.data, rest.data + len, rest.len - len);
    buf_truncate(&pty->unpressed, rest.len - len);
}

/* Whether a line editor has drawn its line again, rather than a program its answer. */
static bool is_redrawn(struct span output)
{
    return span_has(output, "\033[2K") || span_has(output, "\033[0J");
}

/* Nobody presses Enter after one key that the program has acted on. */
static bool has_answered_key(const struct pty *pty, struct span output)
{
    struct span key = buf_span(&pty->line);

    if (utf8_length(key) != 1 || ascii_is_space(*key.data))
        return false;
    return (current_mode(pty).c_lflag & ICANON) || !pty->expects_echo ||
           (output.len && !is_redrawn(output) && !span_is(output, "*") &&
            !span_equal_nocase(output, key));
}

bool pty_press_next(struct pty *pty, struct log *log)
{
    if (pty->unpressed.len == 1) {
        struct span output = log_last_output(log);

        if (has_answered_key(pty, output))
            buf_truncate(&pty->unpressed, 0);
        else
            pty->echoed = output.len;
    }
    if (!pty->unpressed.len || pty->pauses)
        return false;
    press(pty);
    pty->untouched = SIZE_MAX;
    send_keys(pty);
    return true;
}

void pty_skip_pause(struct pty *pty)
{
    pty->pauses = pty->expects_echo = false;
    pty->untouched = SIZE_MAX;
    buf_truncate(&pty->unpressed, 0);
    buf_add_byte(&pty->keys, KEY_END);
    send_keys(pty);
}

void pty_type(struct pty *pty, struct log *log, struct span line)
{
    if (pty->echo_is_muted)
        mute_echo(pty, false);

    struct termios mode = current_mode(pty);
    bool in_line_mode = mode.c_lflag & ICANON, kernel_echoes = mode.c_lflag & ECHO;

    /* A line sent in pieces could be answered in pieces, with its echo in between. */
    if (in_line_mode && kernel_echoes && line.len > PIECE_BYTES)
        mute_echo(pty, true);
    buf_truncate(&pty->unpressed, 0);
    if (in_line_mode)
        add_keys_for_line_mode(&pty->keys, line);
    else
        buf_add(kernel_echoes ? &pty->keys : &pty->unpressed, line);
    if (in_line_mode || kernel_echoes) {
        buf_add_byte(&pty->keys, '\n');
    } else {
        buf_add_byte(&pty->unpressed, KEY_ENTER);
        press(pty);
    }
    pty->untouched = line.len + 1 - pty->unpressed.len;
    pty->echoed = 0;
    pty->pauses = pty->took_keys = false;
    send_keys(pty);

    /* A program that leaves line mode is a line editor, and echoes by itself. */
    pty->was_raw = !in_line_mode;
    pty->expects_echo = !in_line_mode || (kernel_echoes && !pty->echo_is_muted);
    buf_truncate(&pty->line, 0);
    buf_add(&pty->line, line);
    log_type(log, line);
}

bool pty_end_input(struct pty *pty, struct log *log, size_t copies)
{
    bool in_line_mode = current_mode(pty).c_lflag & ICANON;

    buf_repeat(&pty->keys, (const char[]){KEY_END, '\0'}, in_line_mode ? copies : 1);
    send_keys(pty);
    pty->expects_echo = false;
    buf_truncate(&pty->line, 0);
    if (!log_has_ended_input(log))
        log_end_input(log);
    return in_line_mode;
}

/* A line editor shows a tab as spaces, and of a long line only the end, after "\r<". */
static bool is_echo(struct span shown, struct span line)
{
    if (span_has(shown, "\r<"))
        return true;
    while (shown.len || line.len)
        if (!span_equal(span_cut_word(&shown), span_cut_word(&line)))
            return false;
    return true;
}

static void replace_tail(struct log *log, struct span tail, size_t dropped, bool drops_cr)
{
    struct buf kept = {0};

    buf_add_replacing(&kept, span_from(tail, dropped), "\r\n", drops_cr ? "\n" : "\r\n");
    buf_truncate(&log->bytes, log->bytes.len - tail.len);
    log_print(log, buf_span(&kept));
    buf_release(&kept);
}

/* An echo ends with the first line end after Enter, or after a lone key that is acted on. */
static void drop_echo(struct pty *pty, struct log *log)
{
    struct span output = log_last_output(log), before = span_slice(output, 0, pty->echoed);
    size_t end = span_find(span_from(output, before.len), span_of("\n"));

    if (end == SPAN_NOT_FOUND || pty->unpressed.len > 1 ||
        (pty->unpressed.len && is_redrawn(output)))
        return;

    struct span shown = span_slice(output, 0, before.len + end);
    bool ends_key = (pty->unpressed.len || pty->took_keys) &&
                    span_count(shown, '*') + span_count(shown, '\r') == shown.len;

    if (ends_key || is_redrawn(before) || is_echo(shown, buf_span(&pty->line)))
        replace_tail(log, output, shown.len + 1, false);
    pty->expects_echo = false;
}

static void take_notices(struct pty *pty, struct log *log, size_t from)
{
    struct span fresh = span_from(buf_span(&log->bytes), from);
    size_t at = span_find(fresh, span_of(NOTICE_TOOK_KEYS));

    if (at != SPAN_NOT_FOUND) {
        replace_tail(log, span_from(fresh, at), strlen(NOTICE_TOOK_KEYS), false);
        pty->took_keys = true;
    }
    pty->pauses = span_ends_with(log_last_output(log), NOTICE_PAUSES);
    if (pty->pauses)
        buf_truncate(&log->bytes, log->bytes.len - strlen(NOTICE_PAUSES));
}

/* Leaves only what the program wrote, of the output that has come since the log's byte `from`. */
static void tidy(struct pty *pty, struct log *log, size_t from)
{
    const tcflag_t adds_cr = OPOST | ONLCR;
    struct span fresh = span_from(buf_span(&log->bytes), from - (from > 0));

    /* A program that resets its terminal makes the kernel add a CR that the program never wrote. */
    if (span_count(fresh, '\r') && (current_mode(pty).c_oflag & adds_cr) == adds_cr)
        replace_tail(log, fresh, 0, true);

    bool had_taken_keys = pty->took_keys;

    take_notices(pty, log, from);
    if (pty->expects_echo)
        drop_echo(pty, log);
    /* The kernel echoed a line that was typed in line mode, and now the program may. */
    if (pty->took_keys && !had_taken_keys && !pty->was_raw) {
        pty->expects_echo = true;
        drop_echo(pty, log);
    }
}

bool pty_exchange(struct pty *pty, struct log *log, size_t max_bytes)
{
    size_t before = log->bytes.len;
    char block[8192];
    ssize_t got;

    send_keys(pty);
    /* Before a read reports that there is nothing, the kernel delivers what is still in transit. */
    while (log->bytes.len <= max_bytes && (got = read(pty->master, block, sizeof block)) > 0) {
        size_t from = log->bytes.len;

        log_print(log, (struct span){block, (size_t)got});
        tidy(pty, log, from);
    }
    return log->bytes.len != before;
}

bool pty_has_unread_input(const struct pty *pty)
{
    /* poll, unlike FIONREAD, counts keys that are still in transit, and a pending end of input. */
    struct pollfd input = {.fd = pty->slave, .events = POLLIN};

    return pty->keys.len > 0 || poll(&input, 1, 0) < 0 || (input.revents & POLLIN);
}

/* How much of a line in pieces is left cannot be told. */
bool pty_is_untouched(const struct pty *pty, const struct log *log)
{
    int unread;

    return pty_has_unread_input(pty) && pty->line.len < PIECE_BYTES &&
           ioctl(pty->slave, FIONREAD, &unread) == 0 &&
           (log_has_ended_input(log) || (size_t)unread >= pty->untouched);
}

void pty_hold_output(struct pty *pty)
{
    int unread;

    /* The echo must not be held too. poll() waits for the keys to arrive, and FIONREAD for the lock
     * that the kernel keeps until it has echoed them. */
    pty_has_unread_input(pty);
    ioctl(pty->slave, FIONREAD, &unread);
    tcflow(pty->slave, TCOOFF);
}

/* A blocked writer keeps the terminal's lock, which even an empty write needs. */
bool pty_has_blocked_writer(const struct pty *pty)
{
    return write(pty->slave, "", 0) < 0 && errno == EAGAIN;
}

void pty_release_output(struct pty *pty, bool was_read)
{
    /* A line editor that has started since the line was typed echoes it a second time. */
    pty->expects_echo = was_read && (pty->expects_echo || (!pty->was_raw && pty->line.len &&
                                                           !(current_mode(pty).c_lflag & ICANON)));
    tcflow(pty->slave, TCOON);
}

bool pty_take_back(struct pty *pty)
{
    char line[PIECE_BYTES + 1];

    if (read(pty->slave, line, sizeof line) < 0)
        return false;
    buf_truncate(&pty->unpressed, 0);
    return true;
}
