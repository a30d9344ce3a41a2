//! All that is known of a program after its stress test.

use mazejudge_core::check::layout::Misplaced;
use mazejudge_core::draw::Scene;
use mazejudge_core::puzzles::Judged;
use mazejudge_core::stress::{Explanation, Tally, Usage};

pub enum Outcome<P: Judged> {
    /// What the compiler said.
    CompileError(String),
    Passed {
        tally: Tally,
        usage: Usage,
        misplaced: Option<Misplaced>,
        took_luogu: bool,
    },
    Failed(Box<Failed<P>>),
}

pub struct Failed<P: Judged> {
    pub explanation: Explanation<P>,
    /// The example, as the program got it.
    pub input: String,
    /// What a sanitizer found that is no memory error.
    pub undefined: Option<String>,
    /// Whether Luogu's format was used without being asked for.
    pub took_luogu: bool,
}

impl<P: Judged> Failed<P> {
    pub fn scenes(&self) -> Vec<Scene> {
        let Explanation { diagnosis, blamed: (index, seen), example, .. } = &self.explanation;
        let scenes = diagnosis.scenes(seen).into_iter();
        scenes
            .map(
                |scene| {
                    if example.cases.len() > 1 { scene.numbered(*index as u64 + 1) } else { scene }
                },
            )
            .collect()
    }
}
