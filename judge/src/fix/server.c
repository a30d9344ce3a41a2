/* Chooses the edit of a schema. With MAZEJUDGE_EDIT set, the program runs once, with that edit.
 * Otherwise it serves: for each line "EDIT MICROSECONDS MEGABYTES" it forks, runs the copy from the
 * file `input` to the file `output`, and replies "STATUS MICROSECONDS". */
#include <stdio.h>
#include <stdlib.h>

int mazejudge_edit = -1;

#ifdef __linux__
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns only in a copy. The streams of stdio are left untouched for the program. */
static int serve(void) {
    char line[64] = {0};
    long edit, time, megabytes;
    int output = open("output", O_WRONLY | O_APPEND);
    /* When it is confined, each signal that is not blocked stops the server for its tracer. */
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, 0);
    while (read(0, line, sizeof line - 1) > 0 && sscanf(line, "%ld %ld %ld", &edit, &time, &megabytes) == 3) {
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
            return (int)edit;
        }
        if (wait4(-1, &status, 0, &used) < 0) break;
        time = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
        if (write(1, line, sprintf(line, "%d %ld\n", status, time)) < 0) break;
    }
    _exit(0);
}
#else
static int serve(void) { return 0; }
#endif

int mazejudge_chosen(void) {
    if (mazejudge_edit < 0) {
        const char* once = getenv("MAZEJUDGE_EDIT");
        mazejudge_edit = once ? atoi(once) : serve();
    }
    return mazejudge_edit;
}

/* Before the program's own globals are made, as they may read the input. GCC for macOS has no
 * priorities, but only a server must be first, and only Linux has one. */
#ifdef __linux__
__attribute__((constructor(101)))
#else
__attribute__((constructor))
#endif
static void choose(void) { mazejudge_chosen(); }
