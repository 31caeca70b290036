/* Greets three names. argv[1] chooses the way that it waits for them. */
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static const char *way;
static int relay[2];

static int is(const char *name)
{
    return strcmp(way, name) == 0;
}

/* As students port it from Windows: the terminal changes its mode for each look. */
static int key_was_hit(void)
{
    struct termios usual, raw;
    int flags = fcntl(0, F_GETFL);

    tcgetattr(0, &usual);
    raw = usual;
    raw.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &raw);
    fcntl(0, F_SETFL, flags | O_NONBLOCK);

    int key = getchar();

    tcsetattr(0, TCSANOW, &usual);
    fcntl(0, F_SETFL, flags);
    clearerr(stdin);
    return ungetc(key, stdin) != EOF;
}

static void await_input(void)
{
    struct pollfd polled = {.fd = 0, .events = POLLIN};
    struct epoll_event event = {.events = EPOLLIN};
    fd_set set;
    int unread = 0;

    FD_ZERO(&set);
    FD_SET(0, &set);
    if (is("select"))
        select(1, &set, NULL, NULL, NULL);
    if (is("poll"))
        poll(&polled, 1, -1);
    for (int tick = 0; is("ticking") && tick < 3000 && poll(&polled, 1, 10) == 0; tick++)
        continue;
    for (int tick = 0; is("peeking") && tick < 3000 && ioctl(0, FIONREAD, &unread) == 0 && !unread;
         tick++)
        usleep(10000);
    for (long spin = 0; is("spinning") && spin < 100000000 && poll(&polled, 1, 0) == 0; spin++)
        continue;
    for (int tick = 0; is("kbhit") && tick < 30000 && !key_was_hit(); tick++)
        usleep(1000);
    if (is("epoll")) {
        int watcher = epoll_create1(0);

        epoll_ctl(watcher, EPOLL_CTL_ADD, 0, &event);
        epoll_wait(watcher, &event, 1, -1);
        close(watcher);
    }
}

/* Reads the terminal from the start, whatever the greeter is doing. */
static void *forward(void *unused)
{
    char byte;

    while (read(0, &byte, 1) == 1 && write(relay[1], &byte, 1) == 1)
        continue;
    return unused;
}

static FILE *open_input(void)
{
    pthread_t thread;

    if (is("tty"))
        return fopen("/dev/tty", "r");
    if (!is("thread") && !is("child") && !is("thread-pause"))
        return stdin;
    if (pipe(relay) != 0)
        return NULL;
    if (!is("child"))
        pthread_create(&thread, NULL, forward, NULL);
    else if (fork() == 0)
        _exit(forward(NULL) != NULL);
    return fdopen(relay[0], "r");
}

static void prompt(void)
{
    printf("Your ");
    if (strstr(way, "pause")) {
        fflush(stdout);
        usleep(40000);
    }
    printf("name? ");
    if (!is("unflushed"))
        fflush(stdout);
}

int main(int argc, char **argv)
{
    char name[64];

    way = argc > 1 ? argv[1] : "unflushed";
    if (is("secretive"))
        prctl(PR_SET_DUMPABLE, 0);

    FILE *input = open_input();

    for (int i = 0; input && i < 3; i++) {
        prompt();
        await_input();
        if (!fgets(name, sizeof name, input))
            break;
        printf("Hello, %.*s.\n", (int)strcspn(name, "\n"), name);
    }
    puts("Goodbye.");
    return 0;
}
