/* Writes the program's stack to the file `samples`, a line of addresses for each
 * MAZEJUDGE_MICROSECONDS of its CPU time. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

#ifndef MAZEJUDGE_MICROSECONDS
#define MAZEJUDGE_MICROSECONDS 10000
#endif
#define DIGITS 16
#define FRAMES 40

static int samples;
static char line[FRAMES * (DIGITS + 1) + 1];
static size_t length;

/* A signal's handler may not call printf. */
static _Unwind_Reason_Code note_frame(struct _Unwind_Context* frame, void* unused) {
    int is_exact = 0, digit;
    /* Any other address is that of the instruction after a call, which may be on the next line. */
    unsigned long long address = _Unwind_GetIPInfo(frame, &is_exact);
    address -= !is_exact;
    (void)unused;
    for (digit = DIGITS - 1; digit >= 0; digit--) line[length++] = "0123456789abcdef"[address >> 4 * digit & 15];
    line[length++] = ' ';
    return length + 1 < sizeof line ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void sample(int signal_number) {
    (void)signal_number;
    length = 0;
    _Unwind_Backtrace(note_frame, 0);
    line[length++] = '\n';
    if (write(samples, line, length) < 0) signal(SIGPROF, SIG_IGN);
}

__attribute__((constructor(101))) static void start(void) {
    struct itimerval timer;
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = sample;
    action.sa_flags = SA_RESTART;
    timer.it_interval.tv_sec = MAZEJUDGE_MICROSECONDS / 1000000;
    timer.it_interval.tv_usec = MAZEJUDGE_MICROSECONDS % 1000000;
    timer.it_value = timer.it_interval;
    samples = open("samples", O_WRONLY | O_CREAT, 0600);
    /* The first walk of a stack loads what it needs, which a handler could not. */
    _Unwind_Backtrace(note_frame, 0);
    sigaction(SIGPROF, &action, 0);
    setitimer(ITIMER_PROF, &timer, 0);
}
