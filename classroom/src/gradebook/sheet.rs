//! A platform's sheet as rows of cells, and the way to write it back as it came.

use std::io;

use csv::{QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Result, failure};

/// The separators that the platforms and spreadsheets write.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

pub struct Sheet {
    /// The file's name, for messages.
    pub name: String,
    pub titles: Vec<String>,
    /// Each has a cell for each title.
    pub rows: Vec<Vec<String>>,
    /// The columns that the teacher has told us to take no notice of.
    ignored: Vec<usize>,
    form: Form,
}

struct Form {
    /// What its byte-order mark announces, if it has one.
    marked: Option<&'static Encoding>,
    separator: u8,
    terminator: Terminator,
    quoting: QuoteStyle,
}

impl Sheet {
    /// The error completes a sentence that starts with the file's name.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, String> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(
                "is a spreadsheet's own file; use the CSV file that the platform exports".into()
            );
        }
        let (text, _, is_damaged) = UTF_8.decode(bytes);
        if is_damaged || text.contains('\0') {
            return Err("is not UTF-8, so the platform would garble its names; export it again, \
                        or save it as \"CSV UTF-8\""
                .into());
        }
        let text = text.trim_start_matches(['\r', '\n']);
        if text.trim().is_empty() {
            return Err("is empty".into());
        }
        if text.matches('"').count() % 2 == 1 {
            return Err("has a quotation mark that is never closed; is it cut short?".into());
        }
        let title_count =
            |&separator: &u8| records(text, separator).next().map_or(0, |(_, cells)| cells.len());
        let separator = SEPARATORS.into_iter().rev().max_by_key(title_count).unwrap_or(b',');

        let mut records = records(text, separator);
        let titles = records.next().map(|(_, cells)| cells).unwrap_or_default();
        let mut rows = Vec::new();
        for (line, cells) in
            records.filter(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()))
        {
            if cells.len() != titles.len() {
                let [found, wanted] = [cells.len(), titles.len()];
                return Err(format!("has {found} cells on line {line}, but {wanted} titles"));
            }
            rows.push(cells);
        }
        let form = Form {
            marked: Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
            separator,
            terminator: if text.contains("\r\n") {
                Terminator::CRLF
            } else {
                Terminator::Any(b'\n')
            },
            quoting: if text.starts_with('"') { QuoteStyle::Always } else { QuoteStyle::Necessary },
        };
        Ok(Self { name: name.into(), titles, rows, ignored: Vec::new(), form })
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let Form { marked, separator, terminator, quoting } = self.form;
        let mut writer = WriterBuilder::new();
        writer.delimiter(separator).terminator(terminator).quote_style(quoting);
        let mark = if marked.is_some() { "\u{feff}" } else { "" };
        let mut writer = writer.from_writer(Vec::from(mark));
        for row in [&self.titles].into_iter().chain(&self.rows) {
            writer.write_record(row)?;
        }
        let bytes = writer.into_inner().map_err(io::Error::other)?;
        let text = String::from_utf8(bytes).map_err(io::Error::other)?;
        Ok(match marked {
            Some(encoding) if encoding == UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Some(encoding) if encoding != UTF_8 => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            _ => text.into_bytes(),
        })
    }

    /// The cells of a column, without the blanks around them.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row[column].trim())
    }

    pub fn has_semicolons(&self) -> bool {
        self.form.separator == b';'
    }

    /// `numbers` count from 1.
    pub fn ignore(&mut self, numbers: &[usize]) -> Result<()> {
        let columns = self.titles.len();
        if let Some(number) = numbers.iter().find(|number| !(1..=columns).contains(number)) {
            return Err(failure!("{} has no column {number}; it has 1 to {columns}", self.name));
        }
        self.ignored = numbers.iter().map(|number| number - 1).collect();
        Ok(())
    }

    /// Those that are not ignored.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.titles.len()).filter(|column| !self.ignored.contains(column))
    }

    /// `titles` has a `|` between its forms. Letter case does not count.
    fn all_titled(&self, titles: &str) -> impl Iterator<Item = usize> {
        let titles = titles.to_lowercase();
        self.columns().filter(move |&column| {
            let own = self.titles[column].trim().to_lowercase();
            titles.split('|').any(|title| title == own)
        })
    }

    pub fn has(&self, titles: &str) -> bool {
        self.all_titled(titles).next().is_some()
    }

    /// The column with one of these titles. Fails if there are two.
    pub fn titled(&self, titles: &str) -> Result<Option<usize>> {
        self.only_one(self.all_titled(titles))
    }

    /// Fails if there are several, and asks which is meant.
    pub fn only_one(&self, mut columns: impl Iterator<Item = usize>) -> Result<Option<usize>> {
        let Some(first) = columns.next() else { return Ok(None) };
        let Some(second) = columns.next() else { return Ok(Some(first)) };
        let choices = [(first, second), (second, first)].map(|(used, ignored)| {
            let title = shown(&self.titles[used]);
            format!("\n  --ignore-column {}  uses column {}, {title:?}", ignored + 1, used + 1)
        });
        Err(failure!(
            "nothing was graded, because {} has two columns for the same thing:{}",
            self.name,
            choices.concat()
        ))
    }
}

/// Each record's line and cells.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (u64, Vec<String>)> {
    let mut builder = ReaderBuilder::new();
    let reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // Text in memory, with any number of cells to a record, has no way to fail.
    reader.into_records().flatten().map(|record| {
        (
            record.position().map_or(0, csv::Position::line),
            record.iter().map(String::from).collect(),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_is_written_back_as_it_came() {
        let utf16 =
            "\u{feff}\"a\"\t\"b\"\r\n\"é\"\t\"\"\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        for bytes in
            [utf16.collect(), Vec::from("\u{feff}a;b\n1,5;\"x;\ny\"\n"), Vec::from("a,b\n1,2\n")]
        {
            assert_eq!(Sheet::parse("", &bytes).unwrap().to_bytes().unwrap(), bytes);
        }
    }
}
