#include "harness/run/terminal/pty.h"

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
    PIECE_BYTES = 1024, /* line mode drops what is past 4,095 bytes */
    COLUMNS = 1000,     /* so wide that no line editor scrolls a prompt */
};

/* Line mode with echo, as programs expect, but with no editing keys and no translation. Echo stays
 * on because line editors and password prompts look at it. */
static bool configure(int slave)
{
    const struct winsize size = {.ws_row = 24, .ws_col = COLUMNS};
    struct termios mode;

    if (tcgetattr(slave, &mode) != 0)
        return false;
    mode.c_iflag = IUTF8;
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
    const int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
    char name[64];
    struct stat info;

    *pty = (struct pty){.master = posix_openpt(flags | O_NONBLOCK), .slave = -1};
    if (pty->master >= 0 && unlockpt(pty->master) == 0 &&
        ptsname_r(pty->master, name, sizeof name) == 0)
        pty->slave = open(name, flags);
    if (pty->slave < 0 || !configure(pty->slave) || fstat(pty->slave, &info) != 0) {
        error_set_errno(err, "cannot open a pseudo-terminal (is /dev/pts mounted?)");
        pty_close(pty);
        return -1;
    }
    pty->device = info.st_rdev;
    return 0;
}

void pty_close(struct pty *pty)
{
    if (pty->slave >= 0)
        close(pty->slave);
    if (pty->master >= 0)
        close(pty->master);
    buf_release(&pty->keys);
    buf_release(&pty->echo);
    buf_release(&pty->output);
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
        if (line.data[i] == KEY_END || line.data[i] == KEY_LITERAL)
            buf_add_byte(keys, KEY_LITERAL);
        buf_add_byte(keys, line.data[i]);
    }
}

void pty_type(struct pty *pty, struct span line)
{
    struct termios mode = current_mode(pty);
    bool in_line_mode = mode.c_lflag & ICANON, kernel_echoes = mode.c_lflag & ECHO;

    /* A line sent in pieces could be answered in pieces, with its echo in between. */
    if (in_line_mode && kernel_echoes && line.len > PIECE_BYTES)
        mute_echo(pty, true);
    if (in_line_mode)
        add_keys_for_line_mode(&pty->keys, line);
    else
        buf_add(&pty->keys, line);
    buf_add_byte(&pty->keys, '\n');

    /* A program that leaves line mode is a line editor, and echoes by itself. */
    if (!in_line_mode || (kernel_echoes && !pty->echo_is_muted)) {
        buf_add(&pty->echo, line);
        buf_add_byte(&pty->echo, '\n');
    }
}

void pty_end_input(struct pty *pty)
{
    buf_add_byte(&pty->keys, KEY_END);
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

bool pty_exchange(struct pty *pty, size_t max_bytes)
{
    size_t before = pty->output.len;
    char block[8192];
    ssize_t got;

    send_keys(pty);
    /* Before a read reports that there is nothing, the kernel delivers what is still in transit. */
    while (pty_output(pty).len <= max_bytes && (got = read(pty->master, block, sizeof block)) > 0)
        buf_add(&pty->output, (struct span){block, (size_t)got});
    return pty->output.len > before;
}

bool pty_has_unread_input(const struct pty *pty)
{
    /* poll, unlike FIONREAD, counts keys that are still in transit, and a pending end of input. */
    struct pollfd input = {.fd = pty->slave, .events = POLLIN};

    return pty->keys.len > 0 || poll(&input, 1, 0) < 0 || (input.revents & POLLIN);
}

struct span pty_output(const struct pty *pty)
{
    struct span all = buf_span(&pty->output);

    if (pty->echo.len == 0)
        return all;

    struct span line = span_slice(buf_span(&pty->echo), 0, pty->echo.len - 1);
    struct span rest = span_from(all, line.len);

    while (span_skip(&rest, "\r"))
        continue;
    return span_equal(span_slice(all, 0, line.len), line) && span_skip(&rest, "\n") ? rest : all;
}

void pty_take_output(struct pty *pty, struct buf *out)
{
    const tcflag_t adds_cr = OPOST | ONLCR;

    /* A program that resets its terminal makes the kernel add a CR that the program never wrote. */
    if ((current_mode(pty).c_oflag & adds_cr) == adds_cr)
        buf_add_replacing(out, pty_output(pty), "\r\n", "\n");
    else
        buf_add(out, pty_output(pty));
    buf_truncate(&pty->output, 0);
    buf_truncate(&pty->echo, 0);
    if (pty->echo_is_muted)
        mute_echo(pty, false);
}
