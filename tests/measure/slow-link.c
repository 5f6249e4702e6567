/* slow-link COMMAND...: runs a command behind 150 ms of delay each way and 9,600 bits a second.
 * Like SSH itself, it takes in all that it is given, and queues it. */
#include "base/clock.h"

#include <math.h>
#include <poll.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#define DELAY 0.15
#define BYTES_A_SECOND 1200.0

enum { QUEUE = 1 << 20 };

typedef struct {
    int from, to;
    size_t head, tail;
    Seconds busy_until;
    char bytes[QUEUE];
    Seconds due[QUEUE];
} Lane;

static bool take_in(Lane *lane)
{
    char chunk[4096];
    ssize_t count = read(lane->from, chunk, sizeof chunk);
    for (ssize_t i = 0; i < count; i++, lane->tail++) {
        lane->busy_until = fmax(lane->busy_until, clock_now()) + 1 / BYTES_A_SECOND;
        lane->bytes[lane->tail % QUEUE] = chunk[i];
        lane->due[lane->tail % QUEUE] = lane->busy_until + DELAY;
    }
    return count > 0;
}

static bool deliver(Lane *lane)
{
    for (; lane->head < lane->tail && lane->due[lane->head % QUEUE] <= clock_now(); lane->head++)
        if (write(lane->to, &lane->bytes[lane->head % QUEUE], 1) != 1)
            return false;
    return true;
}

int main(int argc, char **argv)
{
    static Lane lanes[2];
    int inward[2];
    int outward[2];
    if (argc < 2 || pipe(inward) != 0 || pipe(outward) != 0)
        return EXIT_FAILURE;
    if (fork() == 0) {
        dup2(inward[0], STDIN_FILENO);
        dup2(outward[1], STDOUT_FILENO);
        close(inward[1]);
        close(outward[0]);
        execvp(argv[1], argv + 1);
        _exit(127);
    }
    close(inward[0]);
    close(outward[1]);
    lanes[0].to = inward[1];
    lanes[1].from = outward[0];
    lanes[1].to = STDOUT_FILENO;
    for (;;) {
        struct pollfd fds[] = {{lanes[0].from, POLLIN, 0}, {lanes[1].from, POLLIN, 0}};
        poll(fds, 2, 2);
        for (int i = 0; i < 2; i++)
            if ((fds[i].revents && !take_in(&lanes[i])) || !deliver(&lanes[i]))
                return EXIT_SUCCESS;
    }
}
