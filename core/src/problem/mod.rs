//! What every concern needs of a puzzle.

pub mod answer;

use mazejudge_gen::Generate;
pub use mazejudge_solver::format::Dialect;

/// A puzzle as its judge sets it.
pub trait Problem: Generate {
    /// The judge's limit on width and height.
    const JUDGE_SIDE: usize = Self::FORMAT.judge_side;

    /// The id of the message for someone whose program fails only on degenerate cases.
    const DEGENERATE_NOTE: Option<&'static str> = None;

    /// Whether it is allowed but odd, so that another case makes a better example.
    fn is_degenerate(&self) -> bool {
        false
    }

    /// Whether it has as many rows as columns.
    fn is_square(&self) -> bool {
        self.grid().width() == self.grid().height()
    }

    /// A generous estimate of the naive reference's time, to size batches by.
    fn naive_microseconds(&self) -> u64;

    /// Whether the judge could send this case.
    fn is_for_the_judge(&self) -> bool {
        self.longest_side() <= Self::JUDGE_SIDE && self.keeps_the_statement()
    }

    /// Whether it keeps the rules that the statement has and the solver can do without.
    fn keeps_the_statement(&self) -> bool {
        true
    }

    /// The grid's area.
    fn cells(&self) -> usize {
        self.grid().width() * self.grid().height()
    }

    /// The cells that are not blocked.
    fn open_cells(&self) -> usize {
        self.grid().points().filter(|&at| self.grid().is_open(at)).count()
    }

    /// The width or the height, whichever is larger.
    fn longest_side(&self) -> usize {
        self.grid().width().max(self.grid().height())
    }
}

/// A whole input file.
pub fn input<P: Problem>(cases: &[P], dialect: Dialect) -> String {
    let texts = cases.iter().map(|case| dialect.display(case).to_string());
    texts.collect::<String>() + P::FORMAT.terminator(dialect)
}

/// Cases written out in this program's own source.
pub fn parse_cases<P: Problem>(text: &str) -> Vec<P> {
    P::reader(text.as_bytes()).into_iter().map(|case| case.expect("valid cases")).collect()
}
