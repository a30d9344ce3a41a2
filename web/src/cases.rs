//! Reads cases within the page's limits.

use mazejudge_core::problem::Problem;
use mazejudge_solver::ReadError;
use serde::Serialize;

const MOST_CASES: usize = 5_000;

/// Why a job was not done.
#[derive(Serialize)]
pub struct Fault {
    message: String,
    /// Where in the input, from 1.
    line: Option<u64>,
}

impl Fault {
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), line: None }
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        Self { message: error.to_string(), line: Some(error.line()) }
    }
}

/// The judge's limit, or more where a route is still short enough to play.
pub fn longest_side<P: Problem>() -> usize {
    P::JUDGE_SIDE.max(100)
}

/// The cases up to the first fault, and that fault.
pub fn read<P: Problem>(input: &str) -> (Vec<P>, Option<Fault>) {
    let (mut cases, side) = (Vec::new(), longest_side::<P>());
    let beyond = |what: String| Fault::new(format!("{what}; the mazejudge command takes more"));
    for (case, number) in P::reader(input.as_bytes()).into_iter().zip(1..) {
        let fault = match case {
            Err(error) => error.into(),
            Ok(_) if number > MOST_CASES => beyond(format!("this page takes {MOST_CASES} cases")),
            Ok(case) if case.longest_side() > side => {
                beyond(format!("case {number} is over this page's limit of {side} a side"))
            }
            Ok(case) => {
                cases.push(case);
                continue;
            }
        };
        return (cases, Some(fault));
    }
    let empty = cases.is_empty().then(|| Fault::new("the input has no cases"));
    (cases, empty)
}

pub fn read_all<P: Problem>(input: &str) -> Result<Vec<P>, Fault> {
    let (cases, fault) = read(input);
    fault.map_or(Ok(cases), Err)
}

pub fn read_one<P: Problem>(input: &str) -> Result<P, Fault> {
    Ok(read_all(input)?.swap_remove(0))
}
