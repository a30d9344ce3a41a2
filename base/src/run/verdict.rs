//! A judge's word for a program.

/// What a judge would say of a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing failed.
    Accepted,
    /// An answer is wrong, missing or surplus.
    WrongAnswer,
    /// Only its white space is wrong.
    PresentationError,
    /// It ran, or waited, for too long.
    TimeLimit,
    /// It held too much memory.
    MemoryLimit,
    /// It wrote too much.
    OutputLimit,
    /// It did not end in order.
    Crash,
    /// Its source does not build.
    CompileError,
}

impl Verdict {
    /// Each one.
    pub const ALL: [Self; 8] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::PresentationError,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::Crash,
        Self::CompileError,
    ];

    /// Its name in reports for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::PresentationError => "presentation-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::Crash => "crash",
            Self::CompileError => "compile-error",
        }
    }
}
