//! Splits a file into trimmed lines, and reports all that it has to trim.

use std::fmt;
use std::io::{self, BufRead};
use std::ops::RangeInclusive;

use encoding_rs::{Encoding, UTF_8};
use mazejudge_base::language::{Language, Message, quote};
use mazejudge_base::message;

use crate::check::plain_number;

/// Far beyond any valid line, and so the point at which to stop reading.
const LONGEST_LINE: usize = 1 << 20;

/// It displays as `LINE:COLUMN: case N: what is wrong`.
#[derive(Debug)]
pub struct Violation {
    line: u64,
    column: usize,
    case: u64,
    message: Message,
}

impl Violation {
    /// Its place, and what is wrong.
    pub fn say(&self, language: Language) -> String {
        let message = match self.case {
            0 => self.message.clone(),
            case => message!("valid-in-case", case, text = self.message.clone()),
        };
        format!("{}:{}: {}", self.line, self.column, language.say(&message))
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::english()))
    }
}

/// A line that is not empty, without the blanks at its ends.
pub struct Line {
    /// From 1.
    pub number: u64,
    /// The characters trimmed from its start.
    pub indent: usize,
    /// The rest.
    pub text: String,
}

impl Line {
    /// Each character with its column.
    pub fn characters(&self) -> impl Iterator<Item = (usize, char)> {
        (self.indent + 1..).zip(self.text.chars())
    }

    /// Each word with its column.
    pub fn words(&self) -> impl Iterator<Item = (usize, &str)> {
        let pieces = self.text.split(char::is_whitespace).scan(self.indent + 1, |next, piece| {
            Some((std::mem::replace(next, *next + piece.chars().count() + 1), piece))
        });
        pieces.filter(|(_, piece)| !piece.is_empty())
    }

    /// The column just after its last character.
    pub fn end_column(&self) -> usize {
        self.indent + self.text.chars().count() + 1
    }
}

/// The lines of a file, and the place where their faults go.
pub struct Lines<'a> {
    input: &'a mut dyn BufRead,
    report: &'a mut dyn FnMut(Violation) -> bool,
    /// The case under way, from 1; 0 if there is none.
    pub case: u64,
    number: u64,
    put_back: Option<Line>,
    stopped: bool,
    failure: Option<io::Error>,
}

impl<'a> Lines<'a> {
    /// `report` hears of each fault, and says whether to go on.
    pub fn new(input: &'a mut dyn BufRead, report: &'a mut dyn FnMut(Violation) -> bool) -> Self {
        Self { input, report, case: 0, number: 0, put_back: None, stopped: false, failure: None }
    }

    /// Reports a fault of the case under way.
    pub fn fault(&mut self, line: u64, column: usize, message: Message) {
        self.report_in(self.case, line, column, message);
    }

    /// The same, at the start of a line.
    pub fn fault_in(&mut self, line: &Line, message: Message) {
        self.fault(line.number, line.indent + 1, message);
    }

    /// Faults of the bytes around a line are found before it is known which case it belongs to.
    fn layout_fault(&mut self, column: usize, message: Message) {
        self.report_in(0, self.number, column, message);
    }

    /// The same, after the last line.
    pub fn fault_at_end(&mut self, message: Message) {
        self.fault(self.number + 1, 1, message);
    }

    fn report_in(&mut self, case: u64, line: u64, column: usize, message: Message) {
        self.stopped = self.stopped || !(self.report)(Violation { line, column, case, message });
    }

    /// Fails if the file could not be read to its end.
    pub fn finish(self) -> io::Result<()> {
        self.failure.map_or(Ok(()), Err)
    }

    /// The next line that is not empty.
    pub fn next_line(&mut self) -> Option<Line> {
        self.next_unless(|_| false)
    }

    /// The next line, unless `leave` says that it is for someone else.
    pub fn next_unless(&mut self, leave: impl Fn(&Line) -> bool) -> Option<Line> {
        while self.put_back.is_none() && !self.stopped {
            match self.read_raw() {
                Ok(Some((bytes, ending))) => self.put_back = self.trim(&bytes, ending),
                Ok(None) => break,
                Err(error) => {
                    self.failure = Some(error);
                    self.stopped = true;
                }
            }
        }
        self.put_back.take_if(|line| !leave(line))
    }

    /// A line's bytes, and the byte that ended it.
    fn read_raw(&mut self) -> io::Result<Option<(Vec<u8>, Option<u8>)>> {
        let mut bytes = Vec::new();
        while bytes.len() < LONGEST_LINE {
            let Some(&byte) = self.input.fill_buf()?.first() else { break };
            self.input.consume(1);
            if byte == b'\r' && self.input.fill_buf()?.first() == Some(&b'\n') {
                self.input.consume(1);
            }
            if byte == b'\r' || byte == b'\n' {
                return Ok(Some((bytes, Some(byte))));
            }
            bytes.push(byte);
        }
        Ok((!bytes.is_empty()).then_some((bytes, None)))
    }

    fn trim(&mut self, bytes: &[u8], ending: Option<u8>) -> Option<Line> {
        self.number += 1;
        let (whole, encoding, _) = UTF_8.decode(bytes);
        let fatal = if encoding != UTF_8 {
            Some(message!("valid-utf-16"))
        } else {
            (bytes.len() >= LONGEST_LINE).then_some(message!("valid-long-line"))
        };
        if let Some(message) = fatal {
            self.layout_fault(1, message);
            self.stopped = true;
            return None;
        }
        if Encoding::for_bom(bytes).is_some() {
            self.layout_fault(1, message!("valid-bom"));
        }
        let length = whole.chars().count();
        let indent = length - whole.trim_start().chars().count();
        let line = Line { number: self.number, indent, text: whole.trim().into() };
        if line.text.is_empty() {
            self.layout_fault(1, message!("valid-empty-line"));
        } else if indent > 0 {
            self.layout_fault(1, message!("valid-leading-blanks"));
        }
        if line.end_column() <= length {
            self.layout_fault(line.end_column(), message!("valid-trailing-blanks"));
        }
        match ending {
            Some(b'\n') => {}
            Some(_) => self.layout_fault(length + 1, message!("valid-carriage-return")),
            None => self.layout_fault(length + 1, message!("valid-no-newline")),
        }
        (!line.text.is_empty()).then_some(line)
    }

    /// Words are one space apart.
    pub fn check_spacing(&mut self, line: &Line) {
        let mut after_blank = false;
        for (column, character) in line.characters() {
            if character.is_whitespace() && (after_blank || character != ' ') {
                self.fault(line.number, column, message!("valid-single-space"));
            }
            after_blank = character.is_whitespace();
        }
    }

    /// A word as a number, if it is a plain one in this range. Anything else is a fault.
    pub fn check_number(
        &mut self,
        line: &Line,
        (column, word): (usize, &str),
        name: Message,
        range: RangeInclusive<usize>,
    ) -> Option<usize> {
        let number = plain_number(word).and_then(|number| number.try_into().ok());
        let number = number.filter(|number| range.contains(number));
        if number.is_none() {
            let (min, max) = range.into_inner();
            let word = quote(word);
            self.fault(line.number, column, message!("valid-range", name, min, max, word));
        }
        number
    }
}
