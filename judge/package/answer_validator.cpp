// Accepts answers on standard input that have the right form, one for each case of the named input.
#include <cctype>
#include <fstream>
#include <iostream>
#include <regex>
#include <string>

// Each case has one word of letters: a maze's trophy, or a robot's heading.
static int count_cases(std::istream&& input) {
    int cases = 0;
    for (int before = ' ', byte; (byte = input.get()) != EOF; before = byte) {
        cases += std::isalpha(byte) && !std::isalpha(before);
    }
    return cases;
}

int main(int argc, char** argv) {
    constexpr int ACCEPT = 42, REJECT = 43;
    const std::regex answer("@ANSWER@");
    int lines = 0;
    for (std::string line; std::getline(std::cin, line); lines++) {
        if (std::cin.eof() || line.size() > 20 || !std::regex_match(line, answer)) {
            std::cerr << "line " << lines + 1 << " is not an answer and a line end\n";
            return REJECT;
        }
    }
    return argc > 1 && lines == count_cases(std::ifstream(argv[1])) ? ACCEPT : REJECT;
}
