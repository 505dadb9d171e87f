// Preloaded into a program, this sends it a signal at a chosen Moment.
#include "tests/faults/trip.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <dlfcn.h>
#include <sstream>
#include <unistd.h>

namespace {

int chosenSignal = 0;
whorl::test::Moment chosen;
std::atomic<long> writes = 0;
std::atomic<long> steps = 0;
long startedAt = 0;

long processorMicroseconds() {
    timespec used{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return used.tv_sec * 1'000'000 + used.tv_nsec / 1000;
}

void startTimer() {
    startedAt = processorMicroseconds();
    // A timer would wait for the kernel's next tick.
    if (chosen.microseconds == 1) {
        kill(getpid(), chosenSignal);
        return;
    }
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = chosenSignal;
    const itimerspec once{{}, {chosen.microseconds / 1'000'000, chosen.microseconds % 1'000'000 * 1000}};
    if (timer_t timer{};
        chosen.microseconds != 0 && timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer) == 0)
        timer_settime(timer, 0, &once, nullptr);
}

[[gnu::constructor]] void begin() {
    if (const char* numbers = std::getenv(whorl::test::tripVariable))
        std::istringstream(numbers) >> chosenSignal >> chosen.writes >> chosen.steps >> chosen.microseconds;
    if (chosenSignal != SIGINT)
        startTimer();
}

[[gnu::destructor]] void end() {
    std::fprintf(stderr, "%s%ld %ld %ld\n", whorl::test::tripReport, writes.load(), steps.load(),
                 processorMicroseconds() - startedAt);
}

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

void count(std::atomic<long>& calls, long last) {
    if (++calls == last)
        kill(getpid(), chosenSignal);
}

} // namespace

extern "C" {

/// Time for Ctrl-C counts from when the program is ready for it.
sighandler_t signal(int number, sighandler_t handler) noexcept {
    static auto* const next = real<sighandler_t(int, sighandler_t)>("signal");
    const sighandler_t previous = next(number, handler);
    if (number == SIGINT && chosenSignal == SIGINT && handler != SIG_DFL)
        startTimer();
    return previous;
}

ssize_t write(int file, const void* bytes, size_t size) {
    count(writes, chosen.writes);
    return real<ssize_t(int, const void*, size_t)>("write")(file, bytes, size);
}

ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t offset) {
    count(writes, chosen.writes);
    return real<ssize_t(int, const void*, size_t, off64_t)>("pwrite64")(file, bytes, size, offset);
}

int fsync(int file) {
    count(steps, chosen.steps);
    return real<int(int)>("fsync")(file);
}

int fdatasync(int file) {
    count(steps, chosen.steps);
    return real<int(int)>("fdatasync")(file);
}

int unlink(const char* path) noexcept {
    count(steps, chosen.steps);
    return real<int(const char*)>("unlink")(path);
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept {
    count(steps, chosen.steps);
    return real<int(int, const char*, int, const char*, int)>("linkat")(fromFolder, from, toFolder, to,
                                                                        flags);
}
}
