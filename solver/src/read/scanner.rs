//! A window on the input that knows its line and column, in constant memory.

use std::io::{self, Read};
use std::{fmt, ops};

use super::decode::{Decoder, decoder};
use super::error::{Fault, Place, ReadError, printable};
use super::{Phrase, hints, phrase};

const CAPACITY: usize = 128 * 1024;
/// Until the input fills this much, the rest of the buffer is not touched, and costs no time.
const FIRST_CAPACITY: usize = 4 * 1024;
/// Spare bytes after the window, so that a word's worth of cells can be loaded from anywhere in it.
const SLACK: usize = 192;
/// The bytes kept behind the cursor, to quote in an error.
const HISTORY: usize = 320;
/// The most characters that an error quotes, and how many of them may be behind the cursor.
const EXCERPT: usize = 80;
const EXCERPT_BEHIND: usize = 60;
/// Given less room than this, the decoder loses the end of the input's last character.
const LONGEST_CHARACTER: usize = 4;
const CTRL_Z: u8 = 0x1a;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Stands for a number that is over every limit.
const OVERLONG: usize = usize::MAX;

/// A number that was read, for a message.
pub fn describe_number(number: usize) -> Phrase {
    if number == OVERLONG { phrase!("read-huge", "a far longer number") } else { number.into() }
}

/// What is under the cursor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    End,
    LineEnd,
    Blank,
    Char(char),
    /// A byte that is not UTF-8.
    Byte(u8),
}

impl Symbol {
    #[inline]
    pub fn ends_line(self) -> bool {
        matches!(self, Self::End | Self::LineEnd)
    }

    #[inline]
    pub fn ends_word(self) -> bool {
        matches!(self, Self::End | Self::LineEnd | Self::Blank)
    }
}

impl From<Symbol> for Phrase {
    fn from(symbol: Symbol) -> Self {
        match symbol {
            Symbol::End => phrase!("read-end", "the end of the input"),
            Symbol::LineEnd => phrase!("read-line-end", "the end of the line"),
            Symbol::Blank => phrase!("read-blank", "a blank"),
            Symbol::Char(character) => format!("`{}`", printable(character)).into(),
            Symbol::Byte(byte) => {
                phrase!("read-byte", "the byte {byte}", byte = format!("{byte:#04x}"))
            }
        }
    }
}

pub struct Scanner<R> {
    input: Decoder<R>,
    buffer: Vec<u8>,
    /// The bytes that have arrived and are not yet consumed.
    unread: ops::Range<usize>,
    /// The length in bytes of the symbol last peeked at.
    peeked: usize,
    place: Place,
    case: u64,
    ended: bool,
    pub(super) has_met_terminator: bool,
    failure: Option<io::Error>,
}

impl<R> fmt::Debug for Scanner<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scanner").field("place", &self.place).finish_non_exhaustive()
    }
}

impl<R: Read> Scanner<R> {
    pub fn new(input: R) -> Self {
        let mut buffer = Vec::with_capacity(CAPACITY + SLACK);
        buffer.resize(FIRST_CAPACITY + SLACK, 0);
        Self {
            input: decoder(input),
            buffer,
            unread: 0..0,
            peeked: 0,
            place: Place { line: 1, column: 1 },
            case: 0,
            ended: false,
            has_met_terminator: false,
            failure: None,
        }
    }

    /// Starts with a buffer that small input fills.
    #[cfg(feature = "internals")]
    pub fn set_capacity(&mut self, capacity: usize) {
        self.buffer = vec![0; capacity + SLACK];
    }

    pub fn count_from(&mut self, lines: u64, cases: u64) {
        self.place.line = lines + 1;
        self.case = cases;
    }

    /// The lines so far and the unread bytes after them, if the cursor is at the edge of a line.
    pub fn rest(&self) -> Option<(u64, &[u8])> {
        let unread = &self.buffer[self.unread.clone()];
        let line = self.place.line;
        let blanks = unread.iter().take_while(|&&byte| byte == b' ').count();
        match (self.buffer[..self.unread.start].last()?, &unread[blanks..]) {
            _ if self.has_met_terminator => None,
            (b'\n', _) => Some((line - 1, unread)),
            (b'\r', _) => Some((line - 1, unread.strip_prefix(b"\n")?)),
            (_, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => Some((line, rest)),
            _ => None,
        }
    }

    pub fn begin_case(&mut self) {
        self.case += 1;
    }

    pub fn case(&self) -> u64 {
        self.case
    }

    pub fn place(&self) -> Place {
        self.place
    }

    #[inline(always)]
    pub fn peek(&mut self) -> Symbol {
        self.peeked = 1;
        match self.byte_ahead(0) {
            None => Symbol::End,
            Some(byte @ b'!'..=b'~') => Symbol::Char(byte.into()),
            Some(b'\n' | b'\r') => Symbol::LineEnd,
            Some(b' ' | b'\t') => Symbol::Blank,
            Some(byte) => self.peek_unusual(byte),
        }
    }

    #[cold]
    fn peek_unusual(&mut self, first: u8) -> Symbol {
        if first == CTRL_Z {
            let mut after = (1..8).map(|offset| self.byte_ahead(offset));
            if after.find(|byte| !matches!(byte, Some(b'\n' | b'\r' | CTRL_Z))) == Some(None) {
                return Symbol::End;
            }
        }
        match self.character() {
            Some(character) => {
                self.peeked = character.len_utf8();
                match character {
                    '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => Symbol::Blank,
                    BYTE_ORDER_MARK => Symbol::Blank,
                    _ => Symbol::Char(character),
                }
            }
            // The no-break space of Windows-1252 and Latin-1.
            None if first == 0xa0 => Symbol::Blank,
            None => Symbol::Byte(first),
        }
    }

    /// The character under the cursor, if the bytes there are UTF-8. It waits for no byte after it.
    fn character(&mut self) -> Option<char> {
        // The first byte's leading ones count the bytes of the character.
        let length = (self.byte_ahead(0)?.leading_ones() as usize).max(1);
        for offset in 1..length.min(LONGEST_CHARACTER) {
            self.byte_ahead(offset).filter(|byte| byte.leading_ones() == 1)?;
        }
        str::from_utf8(&self.window().0[..length]).ok()?.chars().next()
    }

    /// Consumes the symbol last peeked at, which must not be the end.
    #[inline(always)]
    pub fn advance(&mut self) {
        let at = self.unread.start;
        self.unread.start += self.peeked;
        match self.buffer[at..self.unread.start] {
            // Looking back, not ahead, means never waiting for an LF after a CR.
            [b'\n'] if at > 0 && self.buffer[at - 1] == b'\r' => {}
            [b'\n' | b'\r'] => self.place = Place { line: self.place.line + 1, column: 1 },
            [0xef, 0xbb, 0xbf] => {}
            _ => self.place.column += 1,
        }
    }

    /// Skips blanks, and peeks at what follows them.
    #[inline]
    pub fn skip_blanks(&mut self) -> Symbol {
        self.skip_while(|symbol| symbol == Symbol::Blank)
    }

    /// Skips blanks and line ends, and peeks at what follows them.
    #[inline]
    pub fn skip_space(&mut self) -> Symbol {
        self.skip_while(|symbol| matches!(symbol, Symbol::Blank | Symbol::LineEnd))
    }

    #[inline(always)]
    fn skip_while(&mut self, skip: impl Fn(Symbol) -> bool) -> Symbol {
        loop {
            let symbol = self.peek();
            if !skip(symbol) {
                return symbol;
            }
            self.advance();
        }
    }

    /// Reads a word of digits, or else faults on the first symbol that does not belong in one. An
    /// overlong word is not read to its end, and gives [`OVERLONG`].
    #[inline]
    pub fn number(&mut self) -> Result<usize, Symbol> {
        const MAX_DIGITS: usize = 18;
        let mut value = 0_usize;
        for digits in 0..=MAX_DIGITS {
            match self.peek() {
                Symbol::Char(digit @ '0'..='9') => {
                    value = value.saturating_mul(10).saturating_add(digit as usize - '0' as usize);
                }
                symbol if symbol.ends_word() && digits > 0 => return Ok(value),
                symbol => return Err(symbol),
            }
            self.advance();
        }
        Ok(OVERLONG)
    }

    /// The byte so far past the cursor.
    #[inline]
    pub fn byte_ahead(&mut self, offset: usize) -> Option<u8> {
        while self.unread.len() <= offset {
            if !self.refill() {
                return None;
            }
        }
        Some(self.buffer[self.unread.start + offset])
    }

    /// The unread bytes followed by at least [`SLACK`] others, and how many are the unread ones.
    #[inline]
    pub fn window(&self) -> (&[u8], usize) {
        (&self.buffer[self.unread.start..], self.unread.len())
    }

    /// The numbers under the cursor and their bytes, if they have arrived, are short, and each is
    /// followed by one space, or the last by `end`. It consumes nothing.
    #[inline(always)]
    pub fn tidy_numbers<const COUNT: usize>(&self, end: u8) -> Option<([usize; COUNT], usize)> {
        const MAX_DIGITS: usize = 5;
        let text = &self.buffer[self.unread.clone()];
        let mut numbers = [0; COUNT];
        let mut at = 0;
        for (index, number) in numbers.iter_mut().enumerate() {
            let start = at;
            while text.get(at)?.is_ascii_digit() && at < start + MAX_DIGITS {
                *number = 10 * *number + usize::from(text[at] - b'0');
                at += 1;
            }
            if at == start || text[at] != if index + 1 < COUNT { b' ' } else { end } {
                return None;
            }
            at += 1;
        }
        Some((numbers, at))
    }

    /// Consumes ASCII characters of the cursor's line.
    #[inline]
    pub fn consume_columns(&mut self, columns: usize) {
        self.unread.start += columns;
        self.place.column += columns as u64;
    }

    /// Consumes whole lines of the window.
    #[inline]
    pub fn consume_lines(&mut self, lines: usize, bytes: usize) {
        if lines > 0 {
            self.unread.start += bytes;
            self.place = Place { line: self.place.line + lines as u64, column: 1 };
        }
    }

    fn is_full(&self) -> bool {
        self.unread.end + LONGEST_CHARACTER + SLACK > self.buffer.len()
    }

    /// Waits for more input; false if there is none.
    #[cold]
    pub fn refill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        if self.is_full() {
            self.buffer.resize(self.buffer.capacity(), 0);
        }
        let dropped = self.unread.start.saturating_sub(HISTORY);
        self.buffer.copy_within(dropped..self.unread.end, 0);
        self.unread = self.unread.start - dropped..self.unread.end - dropped;
        if self.is_full() {
            self.buffer.resize(2 * self.buffer.len(), 0);
        }
        let capacity = self.buffer.len() - SLACK;
        let read = self.input.read(&mut self.buffer[self.unread.end..capacity]);
        let length = read.unwrap_or_else(|error| {
            self.failure = Some(error);
            0
        });
        self.unread.end += length;
        self.ended = length == 0;
        !self.ended
    }

    /// The I/O error that ended the input, if one did.
    #[inline]
    pub fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take().map(|error| ReadError::io(self.place, self.case, error))
    }

    /// An error at the cursor.
    #[cold]
    pub fn error(&mut self, fault: Fault) -> ReadError {
        self.error_at(self.place, fault)
    }

    /// An error a little earlier on the cursor's line.
    #[cold]
    pub fn error_at(&mut self, place: Place, fault: Fault) -> ReadError {
        let fault = fault.overrule(hints::quoting(&self.line(EXCERPT)));
        ReadError::text(place, self.case, fault, self.excerpt())
    }

    /// The rest of the cursor's line, or its first `limit` bytes.
    pub fn line_ahead(&mut self, limit: usize) -> Vec<u8> {
        let bytes = (0..limit).map_while(|offset| self.byte_ahead(offset));
        bytes.take_while(|byte| !b"\r\n".contains(byte)).collect()
    }

    /// The cursor's line, as far back as it is kept and up to `limit` bytes ahead.
    pub fn line(&mut self, limit: usize) -> String {
        let ahead = self.line_ahead(limit);
        String::from_utf8_lossy(&[self.line_behind(), &ahead].concat()).into_owned()
    }

    fn line_behind(&self) -> &[u8] {
        let history = &self.buffer[self.unread.start.saturating_sub(HISTORY)..self.unread.start];
        history.rsplit(|byte| b"\r\n".contains(byte)).next().unwrap_or_default()
    }

    fn excerpt(&mut self) -> String {
        let ahead = self.line_ahead(EXCERPT);
        let escape = |bytes: &[u8]| -> Vec<char> {
            let text = String::from_utf8_lossy(bytes).replace(BYTE_ORDER_MARK, "");
            text.chars().map(printable).collect::<String>().chars().collect()
        };
        let behind = escape(self.line_behind());
        let ahead = escape(&ahead);
        let room_behind = EXCERPT_BEHIND.max(EXCERPT.saturating_sub(ahead.len()));
        let behind = &behind[behind.len().saturating_sub(room_behind)..];
        behind.iter().chain(&ahead).take(EXCERPT).collect()
    }
}
