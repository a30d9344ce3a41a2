//! With no repair, the lines whose edits do most good, if they stand out.

use std::collections::BTreeMap;

use crate::outcome::Suspect;

/// More would be a listing, and not a hint.
const MAX_SUSPECTS: usize = 3;
/// An edit that cures a smaller share of the failing inputs may do so by accident.
const LEAST_PERCENT: usize = 50;
/// If this many lines do as well as the best, none stands out.
const CROWD: usize = 7;

/// What the edits of the user's own source have shown.
#[derive(Default)]
pub struct Evidence {
    /// The lines that the output itself shows to be wrong, with how many inputs their step cured.
    shown: Vec<Suspect>,
    /// For each line: its best edit that breaks nothing, and how many edits do as well.
    best: BTreeMap<usize, (Suspect, usize)>,
}

impl Evidence {
    pub fn note_shown(&mut self, lines: impl IntoIterator<Item = usize>, failing: usize) {
        for line in lines {
            if self.shown.iter().all(|known| known.line != line) {
                self.shown.push(Suspect { line, cured: 0, failing });
            }
        }
    }

    pub fn note_cure(&mut self, new: Suspect) {
        match self.best.get_mut(&new.line) {
            Some((known, edits)) if percent(known) == percent(&new) => *edits += 1,
            Some((known, _)) if percent(known) > percent(&new) => {}
            _ => _ = self.best.insert(new.line, (new, 1)),
        }
    }

    pub fn suspects(self) -> Vec<Suspect> {
        let mut ranked: Vec<(Suspect, usize)> = self.best.into_values().collect();
        ranked.sort_by_key(|(suspect, edits)| std::cmp::Reverse((percent(suspect), *edits)));
        let top = ranked.first().map_or(0, |(suspect, _)| percent(suspect));
        ranked.retain(|(suspect, _)| {
            percent(suspect) >= LEAST_PERCENT && 4 * percent(suspect) >= 3 * top
        });
        if ranked.iter().filter(|(suspect, _)| percent(suspect) == top).count() >= CROWD {
            ranked.clear();
        }
        let mut suspects = self.shown;
        for (suspect, _) in ranked {
            suspects
                .extend(suspects.iter().all(|known| known.line != suspect.line).then_some(suspect));
        }
        suspects.truncate(MAX_SUSPECTS);
        suspects
    }
}

fn percent(suspect: &Suspect) -> usize {
    100 * suspect.cured / suspect.failing
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(cures: &[usize]) -> Vec<usize> {
        let mut evidence = Evidence::default();
        for (line, &cured) in (1..).zip(cures) {
            evidence.note_cure(Suspect { line, cured, failing: 10 });
        }
        evidence.suspects().iter().map(|suspect| suspect.line).collect()
    }

    #[test]
    fn only_lines_that_stand_out_are_shown() {
        assert_eq!(lines(&[2, 8, 5, 9]), [4, 2]);
        assert_eq!(lines(&[2, 4]), [0_usize; 0]);
        assert_eq!(lines(&[6; 7]), [0_usize; 0]);
    }
}
