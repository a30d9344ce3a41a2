//! Names mistakes from one input and its output, with no program to run.

use std::cmp::Ordering;
use std::collections::HashSet;

use mazejudge_base::language::Message;
use mazejudge_base::message;

use super::claim::{Claim, Grounds};
use super::diagnosis::{Diagnosis, Experiments};
use super::evidence::{Evidence, Observation};
use super::general::slips;
use crate::check::mixup::Mixup;
use crate::check::reply::{AnswerFilter, Reply, WrittenAnswer};
use crate::check::surroundings::before_a_crash;
use crate::check::{Finding, tidy_output};
use crate::mistakes::EXTRA_OUTPUT;
use crate::mistakes::model::Model;

/// With fewer cases, nearly any mistake in the algorithm could be made to fit.
const MIN_CASES: usize = 12;
/// With this many cases a wrong guess would be refuted, if their right answers vary enough. If they
/// do not, it takes twice as many.
const AMPLE_CASES: usize = 100;
const AMPLE_ANSWERS: usize = 8;
/// Fewer right answers may be among other text by chance.
const MIN_AMONG_TEXT: usize = 3;
/// Modelling more cases than this would keep the user waiting.
const MAX_MICROSECONDS: u64 = 30_000_000;
const MAX_CASES: usize = 10_000;

/// Keeps the cases of an input, unless they are more than is worth modelling.
pub struct Sampler<P> {
    cases: Vec<P>,
    offered: usize,
    microseconds: u64,
}

impl<P> Default for Sampler<P> {
    fn default() -> Self {
        Self { cases: Vec::new(), offered: 0, microseconds: 0 }
    }
}

impl<P: Model> Sampler<P> {
    /// Takes the input's next case.
    pub fn offer(&mut self, case: &P) {
        self.offered += 1;
        // Once a case is left out, the later ones are of no use.
        if self.offered > self.cases.len() + 1 {
            return;
        }
        self.microseconds += case.naive_microseconds();
        let has_room = self.microseconds <= MAX_MICROSECONDS && self.offered <= MAX_CASES;
        if has_room && case.is_for_the_judge() {
            self.cases.push(case.clone());
        }
    }

    fn all_cases(&self) -> Option<&[P]> {
        (self.cases.len() == self.offered).then_some(&self.cases)
    }
}

/// All that there is to say of an output that is not right.
pub struct OutputReport<P: Model> {
    /// The sentences on the first thing wrong.
    pub verdict: Vec<Message>,
    /// What has happened to the output, if it is not just wrong.
    pub mixup: Option<Mixup>,
    /// The mistakes that the answers show.
    pub diagnosis: Diagnosis<P>,
    /// The answers, case by case, if they could be paired.
    pub evidence: Evidence<P>,
    /// The first line whose form is wrong, if it could be found.
    pub misprint: Option<Misprint>,
    /// What a reader must know to weigh the verdict.
    pub notes: Vec<Message>,
}

/// A line of an output, and what would stand there if only the answers were printed.
#[derive(Debug, PartialEq, Eq)]
pub struct Misprint {
    /// Empty after the last answer.
    pub wanted: String,
    /// As it was printed.
    pub found: String,
}

impl<P: Model> OutputReport<P> {
    /// `finding` is the first thing wrong with the output for the sampler's cases.
    pub fn new(sampler: &Sampler<P>, output: &str, finding: &Finding<P::Fault>) -> Self {
        let mut pairing = sampler.all_cases().and_then(|cases| Pairing::of(cases, output));
        let mut mixup = Mixup::of(output, sampler.offered, &sampler.cases);
        // A program that prints nothing where there is no route has all its answers.
        if pairing.as_ref().is_some_and(Pairing::has_gaps) {
            mixup.take_if(|mixup| matches!(mixup, Mixup::CutOff { .. } | Mixup::LacksStart { .. }));
        }
        let mut verdict = finding.messages::<P>();
        if let Some(mixup) = &mixup {
            let answers = if let &Mixup::CutOff { answers, .. } = mixup { answers } else { 0 };
            let printed = before_a_crash(output).unwrap_or(output);
            pairing = Pairing::of_the_first(answers, &sampler.cases, printed);
            let follows_a_prompt = !output.starts_with(printed);
            if follows_a_prompt || finding.case().is_none_or(|case| case > answers as u64) {
                verdict.clear();
            }
            verdict.extend(mixup.messages::<P>());
        }

        let Pairing { replies, extra_output } =
            pairing.unwrap_or(Pairing { replies: Vec::new(), extra_output: None });
        let misprint = misprint(&replies, output).filter(|_| mixup.is_none());
        let mut report =
            Self { mixup, misprint, ..Self::of_replies(verdict, replies, extra_output) };
        let is_named = report.diagnosis.claims().iter().any(|claim| claim.certain);
        let is_after_others = matches!(finding, Finding::Wrong { case: 2.., .. });
        if is_after_others && !is_named && report.mixup.is_none() {
            report.notes.push(message!("output-may-be-leftover"));
        }
        report
    }

    /// For replies that are already paired with their cases.
    pub fn of_replies(
        verdict: Vec<Message>,
        replies: Vec<Observation<P>>,
        extra_output: Option<Claim>,
    ) -> Self {
        let conventions = extra_output.into_iter().chain(slips(&replies)).collect();
        let evidence: Evidence<P> = replies.into_iter().collect();
        let experiments =
            Experiments { conventions, was_challenged: is_ample(&evidence), ..Default::default() };
        let diagnosis = if evidence.all().len() >= MIN_CASES {
            Diagnosis::new(&evidence, &experiments)
        } else {
            Diagnosis::new(&Evidence::default(), &experiments)
        };
        Self { verdict, mixup: None, diagnosis, evidence, misprint: None, notes: Vec::new() }
    }
}

/// Compares the output with the program's own answers, laid out as the judge wants them.
fn misprint<P: Model>(replies: &[Observation<P>], output: &str) -> Option<Misprint> {
    let answers: Option<Vec<&str>> = replies.iter().map(|seen| seen.reply.answer()).collect();
    let tidy = tidy_output::<P>(answers.filter(|answers| !answers.is_empty())?);
    let has_text = |line: &&str| !line.is_empty();
    let wanted = tidy.lines().filter(has_text).chain([""]);
    let found = output.lines().map(str::trim).filter(has_text);
    let (wanted, found) = wanted.zip(found).find(|(wanted, found)| wanted != found)?;
    Some(Misprint { wanted: wanted.into(), found: found.into() })
}

fn is_ample<P: Model>(evidence: &Evidence<P>) -> bool {
    let answers: HashSet<_> = evidence.all().iter().map(|seen| seen.case.right_answer()).collect();
    let needed = if answers.len() >= AMPLE_ANSWERS { AMPLE_CASES } else { 2 * AMPLE_CASES };
    evidence.all().len() >= needed
}

/// A reply for each case.
struct Pairing<P> {
    replies: Vec<Observation<P>>,
    /// The claim, if some of the output's words had to be left out.
    extra_output: Option<Claim>,
}

impl<P: Model> Pairing<P> {
    /// `None` if the output's words cannot be paired with the cases.
    fn of(cases: &[P], output: &str) -> Option<Self> {
        let words = AnswerFilter::Everything.answers::<P>(output, cases.len());
        match words.len().cmp(&cases.len()) {
            Ordering::Equal => Some(Self { replies: observed(cases, words), extra_output: None }),
            Ordering::Less => Self::with_gaps(cases, words),
            Ordering::Greater => Self::among_other_text(cases, output),
        }
    }

    /// For an output that stops after this many answers.
    fn of_the_first(answers: usize, cases: &[P], output: &str) -> Option<Self> {
        let words = AnswerFilter::Everything.answers::<P>(output, answers);
        let replies = observed(cases.get(..answers)?, words);
        // Other text among the answers would put each beside the wrong case.
        replies
            .iter()
            .all(|seen| seen.written.meant.is_some())
            .then_some(Self { replies, extra_output: None })
    }

    /// For a program that prints nothing where there is no route.
    fn with_gaps(cases: &[P], words: Vec<WrittenAnswer>) -> Option<Self> {
        let (with_route, without): (Vec<P>, Vec<P>) = cases.iter().cloned().partition(P::has_route);
        if words.len() != with_route.len() {
            return None;
        }
        let mut replies = observed(&with_route, words.clone());
        replies.extend(without.iter().map(|case| Observation::unanswered(case, Reply::Nothing)));
        let fits_better = right_answers(&replies) > right_answers(&observed(cases, words));
        fits_better.then_some(Self { replies, extra_output: None })
    }

    /// Takes the least selective filter that finds the most right answers.
    fn among_other_text(cases: &[P], output: &str) -> Option<Self> {
        let replies = AnswerFilter::ALL
            .into_iter()
            .rev()
            .map(|filter| filter.answers::<P>(output, cases.len()))
            .filter(|answers| answers.len() == cases.len())
            .map(|answers| observed(cases, answers))
            .max_by_key(|replies| right_answers(replies))?;
        let right = right_answers(&replies);
        let certain = right >= MIN_AMONG_TEXT;
        let claim = Claim::new(EXTRA_OUTPUT, certain, Grounds::AmongOtherText);
        (2 * right > cases.len()).then_some(Self { replies, extra_output: Some(claim) })
    }

    fn has_gaps(&self) -> bool {
        self.replies.iter().any(|seen| seen.was_first && seen.reply == Reply::Nothing)
    }
}

fn right_answers<P>(replies: &[Observation<P>]) -> usize {
    replies.iter().filter(|seen| seen.is_right).count()
}

fn observed<P: Model>(cases: &[P], answers: Vec<WrittenAnswer>) -> Vec<Observation<P>> {
    cases
        .iter()
        .zip(answers)
        .map(|(case, written)| Observation::answered(case, written, false))
        .collect()
}

#[cfg(test)]
mod tests {
    use mazejudge_solver::robot::Mission;

    use super::*;
    use crate::check::Check;
    use crate::diagnose::examples::{evidence, flawed_answer, open_grids, robot_probe};
    use crate::mistakes::measure::Measured;

    #[test]
    fn extra_text_is_certain_from_three_right_answers_and_needs_most_of_them_right() {
        let cases = vec![Mission::open_grid(3, 3); 3];
        let is_certain = |output| Some(Pairing::of(&cases, output)?.extra_output?.certain);
        assert_eq!(is_certain("time: 3\ntime: 3\ntime: 3\n"), Some(true));
        assert_eq!(is_certain("time: 3\ntime: 3\ntime: 9\n"), Some(false));
        assert_eq!(is_certain("time: 3\ntime: 9\ntime: 9\n"), None);
    }

    #[test]
    fn a_hundred_cases_are_ample_only_if_their_answers_vary() {
        let is_ample = |cases: &[Mission]| is_ample(&evidence(cases, Mission::right_answer));
        let varied = open_grids(7, 22);
        assert!(is_ample(&varied) && !is_ample(&varied[1..]));
        assert!(!is_ample(&open_grids(12, 12)));
    }

    #[test]
    fn an_input_with_a_case_that_no_judge_would_send_is_not_modelled() {
        let mut sampler = Sampler::default();
        sampler.offer(&Mission::open_grid(50, 3));
        assert_eq!(sampler.all_cases().map(<[_]>::len), Some(1));
        sampler.offer(&Mission::open_grid(51, 3));
        sampler.offer(&Mission::open_grid(3, 3));
        assert!(sampler.all_cases().is_none());
        assert_eq!(sampler.cases.len(), 1);
    }

    #[test]
    fn a_mistake_is_named_from_the_answers_before_a_crash() {
        let cases = robot_probe();
        let mut sampler = Sampler::default();
        cases.iter().for_each(|case| sampler.offer(case));
        let answers = cases[..cases.len() - 9].iter().map(|case| flawed_answer(case, "jumps"));
        let output = tidy_output::<Mission>(answers) + "Segmentation fault\n";
        let finding = crate::check::check(cases, &output, false).unwrap();
        let report = OutputReport::new(&sampler, &output, &finding);
        assert!(matches!(report.mixup, Some(Mixup::CutOff { has_crashed: true, .. })));
        assert_eq!(report.diagnosis.claims()[0].mistake.id(), "jumps");
    }

    #[test]
    fn a_misprint_is_the_first_line_that_is_not_just_an_answer() {
        let output = "3\nsteps: 3\n3\n";
        let replies = Pairing::of(&vec![Mission::open_grid(3, 3); 3], output).unwrap().replies;
        let wanted = Misprint { wanted: "3".into(), found: "steps: 3".into() };
        assert_eq!(misprint(&replies, output), Some(wanted));
    }
}
