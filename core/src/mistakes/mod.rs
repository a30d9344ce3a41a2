//! What a mistake is, and those that can be made in any puzzle.
//!
//! A puzzle's own mistakes are in its `mistakes` module. Ids are part of the output, and are kept
//! for good.

pub mod model;
pub mod probe;
pub mod suite;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    pub id: &'static str,
    /// What follows "your program".
    pub sentence: &'static str,
    pub advice: &'static str,
    /// How it is told from the others.
    pub test: &'static str,
}

pub const GENERAL: [Mistake; 11] = [
    FIXED_FILE,
    EXTRA_OUTPUT,
    ONE_CASE_ONLY,
    SPELLING,
    LEFTOVER_STATE,
    FLAKY,
    MEMORY_ERROR,
    TOO_SLOW,
    SIDES_SWAPPED,
    TOO_SMALL,
    SMALL_COUNTER,
];

pub const FIXED_FILE: Mistake = Mistake {
    id: "fixed-file",
    sentence: "reads or writes a file of its own",
    advice: "A judge uses standard input and output. Remove the `freopen` or `open`.",
    test: "It is given the files that its source names, and then uses them",
};

pub const EXTRA_OUTPUT: Mistake = Mistake {
    id: "extra-output",
    sentence: "prints more than the answers",
    advice: "Remove prompts and debug lines, or send them to standard error.",
    test: "The answers are there, among other text",
};

pub const ONE_CASE_ONLY: Mistake = Mistake {
    id: "one-case-only",
    sentence: "stops after the first case",
    advice: "An input has many cases. Read and answer them in a loop.",
    test: "It answers each case alone, and only the first of several",
};

pub const SPELLING: Mistake = Mistake {
    id: "spelling",
    sentence: "misspells its output",
    advice: "The judge compares every letter. Copy the words from the statement.",
    test: "An answer is right once its spelling is forgiven",
};

pub const LEFTOVER_STATE: Mistake = Mistake {
    id: "leftover-state",
    sentence: "keeps something from the case before",
    advice: "Reset every array, queue and counter at the start of each case.",
    test: "A case is right alone, and wrong after another every time",
};

pub const FLAKY: Mistake = Mistake {
    id: "flaky",
    sentence: "gives different outputs for the same input",
    advice: "Look for a variable or an array that is read before it is set.",
    test: "The same input is run again",
};

pub const MEMORY_ERROR: Mistake = Mistake {
    id: "memory-error",
    sentence: "goes outside an array, or uses memory that is not its own",
    advice: "Check each index before it is used, and the size of each array.",
    test: "A sanitizer or the runtime says so",
};

pub const TOO_SLOW: Mistake = Mistake {
    id: "too-slow",
    sentence: "takes far too long on large cases",
    advice: "Search breadth first, and mark each state as it joins the queue.",
    test: "It is right on small cases, and its time grows with their size",
};

pub const SIDES_SWAPPED: Mistake = Mistake {
    id: "sides-swapped",
    sentence: "mixes up the header's two numbers",
    advice: "A maze's header has the width first; the others have the rows first.",
    test: "It is right on square grids, and wrong on many others",
};

pub const TOO_SMALL: Mistake = Mistake {
    id: "too-small",
    sentence: "has too little room for the judge's sizes",
    advice: "Size arrays, queues and depth limits for the largest case, plus one.",
    test: "It is right up to some size, which is found by bisection",
};

pub const SMALL_COUNTER: Mistake = Mistake {
    id: "small-counter",
    sentence: "keeps a count in too few bits",
    advice: "Keep distances and steps in 32-bit integers.",
    test: "Its wrong answers are off by multiples of 256 or 65,536",
};
