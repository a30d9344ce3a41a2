// Misbehaves as its argument says, on any system.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

int main(int, char** argv) {
    const std::string deed = argv[1];
    if (deed == "crash") *static_cast<volatile int*>(nullptr) = 1;
    if (deed == "hoard") {
        for (int megabytes = 0; megabytes < 400; megabytes++) {
            void* volatile block = std::malloc(1 << 20);
            std::memset(block, 1, 1 << 20);
        }
    }
    if (deed == "leave-a-child") {
#ifdef _WIN32
        _spawnl(_P_NOWAIT, argv[0], argv[0], "be-the-child", nullptr);
#else
        if (fork() == 0) execl(argv[0], argv[0], "be-the-child", nullptr);
#endif
    }
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(deed == "leave-a-child" ? 1 : 120);
    while (std::chrono::steady_clock::now() < end) {}
}
