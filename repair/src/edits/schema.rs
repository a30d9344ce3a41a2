//! Many edits in one C, C++ or Java source (mutant schemata), so that one build serves them all.
//!
//! With edit 7 and edit 9, the condition `k < 3` becomes this, with each choice on its own line:
//!
//! ```text
//! (
//! mazejudge_at(12) == 7 ? !!(k <= 3) :
//! mazejudge_edit == 9 ? !!(k < 4) :
//! !!(k < 3))
//! ```
//!
//! So the line of a compiler's error tells which edit is at fault. The program is linked with
//! something that sets `mazejudge_edit`, and returns it from `mazejudge_at(LINE)`, which also
//! notes that the run has come to that line. In Java, those are `Mazejudge.EDIT` and `Mazejudge.at`.

use std::collections::BTreeMap;

use crate::edits::edit::{Change, Edit, splice};
use crate::edits::places::{Place, Places, Role};
use crate::lang::Lang;

const PRELUDE: &str = "extern int mazejudge_edit; int mazejudge_at(int);\n";

/// GCC needs gigabytes for a chain of some hundred `?:`, and each run would go through all of it.
const LONGEST_CHAIN: usize = 16;

/// A source with many edits in it, of which a number chooses one at run time.
pub struct Schema {
    /// The text to compile.
    pub source: Vec<u8>,
    /// For each line, from the first, the edits that are to blame if it does not compile.
    owners: Vec<Vec<usize>>,
    /// The edits of each place, by the place's first line.
    edits_by_line: BTreeMap<usize, Vec<usize>>,
}

/// The changes that each edit makes in one place, by the edit's number.
type Choices<'a> = BTreeMap<usize, Vec<&'a Change>>;

/// The C around the choices of a place.
struct Wrapping {
    /// Around the whole place.
    outer: [&'static str; 2],
    /// Around the test for an edit.
    test: [&'static str; 2],
    /// Around a choice's code. It gives all choices the same type.
    code: [&'static str; 2],
    /// After a choice that is not the last.
    otherwise: &'static str,
}

impl Wrapping {
    fn of(role: Role) -> Self {
        let expression = |cast| Self {
            outer: ["(", ")"],
            test: ["", " ? "],
            code: [cast, ")"],
            otherwise: " :",
        };
        match role {
            Role::Gap | Role::Statement => Self {
                outer: ["{", "}"],
                test: ["if (", ") "],
                code: ["{", "}"],
                otherwise: " else",
            },
            Role::Condition => expression("!!("),
            Role::Effect => expression("(void)("),
            Role::Value => expression("("),
        }
    }
}

impl Schema {
    /// Each edit comes with the number that chooses it, which is not 0.
    pub fn new<'e>(places: &Places, edits: impl IntoIterator<Item = (usize, &'e Edit)>) -> Self {
        let mut by_place: BTreeMap<usize, Choices> = BTreeMap::new();
        for (number, edit) in edits {
            for change in &edit.changes {
                if let Some(index) = places.index_of(change) {
                    by_place.entry(index).or_default().entry(number).or_default().push(change);
                }
            }
        }

        Self::of_places(places, by_place)
    }

    /// The source with no edit, which still notes each place of these edits that a run comes to.
    pub fn noting_only(places: &Places, edits: &[Edit]) -> Self {
        let changes = edits.iter().flat_map(|edit| &edit.changes);
        let indexes = changes.filter_map(|change| places.index_of(change));
        // Each place gets one choice, which changes nothing.
        Self::of_places(
            places,
            indexes.map(|index| (index, Choices::from([(1, Vec::new())]))).collect(),
        )
    }

    fn of_places(places: &Places, by_place: BTreeMap<usize, Choices>) -> Self {
        let mut schema =
            Self { source: Vec::new(), owners: vec![Vec::new()], edits_by_line: BTreeMap::new() };
        if places.lang != Lang::Java {
            schema.push(PRELUDE, &[]);
        }
        let mut copied_up_to = 0;
        for (index, choices) in by_place {
            let place = &places.places[index];
            schema.push(&places.source[copied_up_to..place.range.start], &[]);
            schema.push_place(places, place, choices);
            copied_up_to = place.range.end;
        }
        schema.push(&places.source[copied_up_to..], &[]);
        schema
    }

    fn push_place(&mut self, places: &Places, place: &Place, choices: Choices) {
        self.edits_by_line.insert(self.owners.len() + 1, choices.keys().copied().collect());
        self.push_choices(places, place, &Vec::from_iter(choices));
        self.push("\n", &[]);
    }

    /// A few choices are tested in turn. More are halved by their numbers.
    fn push_choices(&mut self, places: &Places, place: &Place, choices: &[(usize, Vec<&Change>)]) {
        let source = places.source;
        let Wrapping { outer, test, code, otherwise } = Wrapping::of(place.role);
        let (noting, chosen) = match places.lang {
            Lang::Java => ("Mazejudge.at", "Mazejudge.EDIT"),
            _ => ("mazejudge_at", "mazejudge_edit"),
        };
        // The first test also waits for the number, since a global may get its value before that is set.
        let first = format!("{noting}({})", place.line);
        let all: Vec<usize> = choices.iter().map(|&(number, _)| number).collect();

        self.push(format!("\n{}", outer[0]), &all);
        if choices.len() > LONGEST_CHAIN {
            let (lower, upper) = choices.split_at(choices.len() / 2);
            self.push(format!("{}{first} < {}{}", test[0], upper[0].0, test[1]), &all);
            self.push_choices(places, place, lower);
            self.push(otherwise, &all);
            self.push_choices(places, place, upper);
        } else {
            for (index, (number, changes)) in choices.iter().enumerate() {
                let own = &[*number];
                let chosen = if index == 0 { &first } else { chosen };
                self.push(format!("\n{}{chosen} == {number}{}{}", test[0], test[1], code[0]), own);
                self.push(splice(source, place.range.clone(), changes.iter().copied()), own);
                self.push(format!("{}{otherwise}", code[1]), own);
            }
            self.push(format!("\n{}", code[0]), &all);
            self.push(&source[place.range.clone()], &all);
            self.push(code[1], &all);
        }
        self.push(outer[1], &all);
    }

    /// Each line that starts in this text gets these owners.
    fn push(&mut self, text: impl AsRef<[u8]>, owners: &[usize]) {
        let text = text.as_ref();
        self.source.extend(text);
        self.owners.extend(text.iter().filter(|&&byte| byte == b'\n').map(|_| owners.to_vec()));
    }

    /// The edits to drop for errors on these lines, which count from 1.
    pub fn blamed(&self, lines: &[usize]) -> Vec<usize> {
        let owners = || lines.iter().filter_map(|line| self.owners.get(line.checked_sub(1)?));
        let mut blamed: Vec<usize> =
            owners().filter(|owners| owners.len() == 1).flatten().copied().collect();
        // One edit's error often spills over into the lines that its whole place shares.
        let is_explained = |owners: &&Vec<usize>| owners.iter().any(|edit| blamed.contains(edit));
        let unexplained: Vec<usize> =
            owners().filter(|owners| !is_explained(owners)).flatten().copied().collect();
        blamed.splice(..0, unexplained);
        blamed
    }

    /// All edits of the places at or just before these lines. That helps where a macro hides an
    /// `else`, or where each error hides the next.
    pub fn around(&self, lines: &[usize]) -> Vec<usize> {
        let place_before = |&line: &usize| self.edits_by_line.range(..=line).next_back();
        lines.iter().filter_map(place_before).flat_map(|(_, edits)| edits).copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edits::Kind;

    fn two_edits_of_a_condition() -> Schema {
        let source = "void f() { while (k < 3); }";
        let at = source.find("< 3").unwrap();
        let edit = |text| Edit::new(Kind::Operator, [Change::new(at..at + 3, text)]);
        let places = Places::of(source.as_bytes(), Lang::C);
        Schema::new(&places, [(7, &edit("<= 3")), (9, &edit("< 4"))])
    }

    #[test]
    fn each_choice_has_a_line_of_its_own() {
        let text = String::from_utf8(two_edits_of_a_condition().source).unwrap();
        let choices = "mazejudge_at(1) == 7 ? !!(k <= 3) :\nmazejudge_edit == 9 ? !!(k < 4) :\n";
        assert_eq!(text, format!("{PRELUDE}void f() {{ while (\n(\n{choices}!!(k < 3))\n); }}"));
    }

    #[test]
    fn an_error_on_a_shared_line_blames_all_unless_one_edit_explains_it() {
        let schema = two_edits_of_a_condition();
        assert_eq!(schema.blamed(&[5, 6]), [9]);
        assert_eq!(schema.blamed(&[6]), [7, 9]);
        assert_eq!(schema.blamed(&[7]), [0_usize; 0]);
        assert_eq!(schema.around(&[7]), [7, 9]);
    }

    #[test]
    fn many_choices_are_halved_and_each_half_ends_with_the_original() {
        let source = "void f() { while (k < 3); }";
        let at = source.find('3').unwrap();
        let edit = Edit::new(Kind::Number, [Change::new(at..at + 1, "4")]);
        let places = Places::of(source.as_bytes(), Lang::C);
        let schema = Schema::new(&places, (1..=2 * LONGEST_CHAIN).map(|number| (number, &edit)));
        let text = String::from_utf8(schema.source).unwrap();
        assert!(text.contains("(mazejudge_at(1) < 17 ? \n(\nmazejudge_at(1) == 1 ? "), "{text}");
        assert!(text.contains("\n!!(k < 3)) :\n(\nmazejudge_at(1) == 17 ? "), "{text}");
        assert_eq!(text.matches("k < 3").count(), 2);
    }
}
