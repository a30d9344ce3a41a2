// Reads standard input byte for byte. A Kattis validator exits 42 to accept and 43 to reject.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

constexpr int ACCEPT = 42;
constexpr int REJECT = 43;

class StrictInput {
public:
    void require(bool holds, const std::string& rule) const {
        if (!holds) {
            std::cerr << "near line " << line << ": expected " << rule << '\n';
            std::exit(REJECT);
        }
    }

    static bool at_end() { return std::cin.peek() == std::char_traits<char>::eof(); }

    void space() { require(next() == ' ', "a space"); }

    void line_end() { require(next() == '\n', "a line end"); }

    // A number with no sign and no leading zero.
    int number(int least, int most) {
        const std::string digits = run_of("0123456789", 4);
        require(!digits.empty() && (digits == "0" || digits[0] != '0'), "a number");
        const int value = std::stoi(digits);
        require(least <= value && value <= most,
                "a number from " + std::to_string(least) + " to " + std::to_string(most));
        return value;
    }

    // The characters from `allowed` that come next, up to so many.
    std::string run_of(const std::string& allowed, size_t most) {
        std::string run;
        while (run.size() < most && !at_end() &&
               allowed.find(static_cast<char>(std::cin.peek())) != std::string::npos) {
            run += static_cast<char>(next());
        }
        return run;
    }

    // Lines of `cells`, in which each of `marks` appears exactly once; joined into one string.
    std::string grid(int rows, int columns, const std::string& cells, const std::string& marks) {
        std::string all;
        for (int row = 0; row < rows; row++) {
            const std::string text = run_of(cells + marks, columns);
            require(static_cast<int>(text.size()) == columns, "a full row");
            line_end();
            all += text;
        }
        for (const char mark : marks) {
            require(std::count(all.begin(), all.end(), mark) == 1, std::string("one ") + mark);
        }
        return all;
    }

    // A header of rows and columns. False for the closing `0 0`, which must end the file.
    bool header(int most, int& rows, int& columns) {
        const bool is_first = line == 1;
        rows = number(is_first ? 1 : 0, most);
        space();
        columns = rows == 0 ? number(0, 0) : number(1, most);
        line_end();
        require(rows > 0 || at_end(), "nothing after 0 0");
        return rows > 0;
    }

private:
    int line = 1;

    int next() {
        const int byte = std::cin.get();
        line += byte == '\n' ? 1 : 0;
        return byte;
    }
};
