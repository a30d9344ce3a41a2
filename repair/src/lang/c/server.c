/* Chooses the edit of a schema. With MAZEJUDGE_EDIT set, the program runs once, with that edit.
 * Otherwise it serves: for each line "EDIT MICROSECONDS MEGABYTES NOTING" it forks, runs the copy
 * from the file `input` to the file `output`, and replies "STATUS MICROSECONDS". If NOTING is 1, the
 * lines that the copy has run follow. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>

int mazejudge_edit = -1;

#define MAX_LINES (1 << 18)
/* A flag for each line, which the server shares with a copy that notes them. */
static char* lines_run;

#ifdef __linux__
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static int reply(int status, long time, char* flags) {
    char text[64];
    long line;
    if (write(1, text, sprintf(text, flags ? "%d %ld" : "%d %ld\n", status, time)) < 0) return 0;
    if (!flags) return 1;
    for (line = 0; line < MAX_LINES; line++) {
        if (flags[line] && write(1, text, sprintf(text, " %ld", line)) < 0) return 0;
    }
    memset(flags, 0, MAX_LINES);
    return write(1, "\n", 1) == 1;
}

/* Returns only in a copy. The streams of stdio are left untouched for the program. */
static int serve(void) {
    char line[64] = {0};
    long edit, time, megabytes, noting;
    char* flags = (char*)mmap(0, MAX_LINES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int output = open("output", O_WRONLY | O_APPEND);
    /* When it is confined, each signal that is not blocked stops the server for its tracer. */
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, 0);
    while (read(0, line, sizeof line - 1) > 0 && sscanf(line, "%ld %ld %ld %ld", &edit, &time, &megabytes, &noting) == 4) {
        int status = -1;
        struct rusage used;
        if (fork() == 0) {
            struct itimerval timer = {{0, 0}, {time / 1000000, time % 1000000}};
            struct rlimit file = {1 << 20, 1 << 20}, data;
            data.rlim_cur = data.rlim_max = (rlim_t)megabytes << 20;
            dup2(open("input", O_RDONLY), 0);
            dup2(output, 1);
            setrlimit(RLIMIT_FSIZE, &file);
            setrlimit(RLIMIT_DATA, &data);
            setitimer(ITIMER_PROF, &timer, 0);
            alarm(5 + time / 100000);
            if (noting) lines_run = flags;
            return (int)edit;
        }
        if (wait4(-1, &status, 0, &used) < 0) break;
        time = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
        if (!reply(status, time, noting ? flags : 0)) break;
    }
    _exit(0);
}
#else
static int serve(void) { return 0; }
#endif

int mazejudge_at(int line) {
    if (mazejudge_edit < 0) {
        const char* once = getenv("MAZEJUDGE_EDIT");
        mazejudge_edit = once ? atoi(once) : serve();
    }
    if (lines_run && line < MAX_LINES) lines_run[line] = 1;
    return mazejudge_edit;
}

/* Before the program's own globals are made, as they may read the input. GCC for macOS has no
 * priorities, but only a server must be first, and only Linux has one. */
#ifdef __linux__
__attribute__((constructor(101)))
#else
__attribute__((constructor))
#endif
static void choose(void) { mazejudge_at(0); }
