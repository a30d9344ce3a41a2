//! What a right program gets, and how the sheet writes a number.

use mazejudge_runner::io::text::shown;
use mazejudge_runner::{Failure, Result, failure};

use super::SheetOptions;
use super::columns::{Assignment, SheetLayout};
use super::number::Decimal;
use super::sheet::Sheet;

pub struct Scale {
    pub maximum: f64,
    pub decimal: Decimal,
}

impl Scale {
    pub fn of(
        sheet: &Sheet,
        layout: &SheetLayout,
        assignment: &Assignment,
        options: &SheetOptions,
    ) -> Result<Self> {
        let title = shown(&sheet.titles[assignment.column]);
        let known = match options.decimal {
            Some(decimal) => Some(decimal),
            None => shown_decimal(sheet, layout)?,
        };
        let own = assignment.maximum.as_deref().map(|cell| read(sheet, cell, known)).transpose()?;
        let maximum = options.points.or(own).filter(|&maximum| maximum > 0.0).ok_or_else(|| {
            failure!(
                "{title:?} in {} is not marked in points, as far as we can tell; give it a maximum \
                 and export it again, or give the maximum with --points",
                sheet.name
            )
        })?;
        if let Some(own) = own.filter(|&own| own > 0.0 && own < maximum) {
            return Err(failure!("--points is {maximum}, but {title:?} has the maximum {own}"));
        }
        // A score is a whole percentage, so the marks out of 100 have no fraction.
        let either = (maximum % 100.0 == 0.0).then_some(Decimal::Point);
        let decimal = known.or(either).or_else(|| usual_decimal(sheet, layout));
        let decimal = decimal.ok_or_else(|| {
            question(sheet, "does not show how it writes a fraction", |style| style.write(7.5))
        })?;
        Ok(Self { maximum, decimal })
    }
}

/// The style that the sheet's maximums and marks show, if any does.
fn shown_decimal(sheet: &Sheet, layout: &SheetLayout) -> Result<Option<Decimal>> {
    let maximums = layout.assignments.iter().filter_map(|assignment| assignment.maximum.as_deref());
    let maximums: Vec<Decimal> = maximums.filter_map(Decimal::shown_by).collect();
    let marks = layout.assignments.iter().flat_map(|assignment| sheet.column(assignment.column));
    // The platform wrote the maximums. A person may have typed the marks, in either style.
    let shown =
        if maximums.is_empty() { marks.filter_map(Decimal::shown_by).collect() } else { maximums };
    if shown.iter().any(|style| *style != shown[0]) {
        return Err(question(sheet, "has fractions in two styles", |style| style.write(7.5)));
    }
    Ok(shown.first().copied())
}

/// Spreadsheets put semicolons between cells where the comma is decimal. That alone proves nothing.
fn usual_decimal(sheet: &Sheet, layout: &SheetLayout) -> Option<Decimal> {
    layout.usual_decimal.filter(|&style| style == Decimal::Comma || !sheet.has_semicolons())
}

fn read(sheet: &Sheet, maximum: &str, known: Option<Decimal>) -> Result<f64> {
    let value = |style: Decimal| style.read(maximum);
    let fault = format!("has the maximum {:?}, which", shown(maximum));
    match (Decimal::BOTH.map(value), known.and_then(value)) {
        (_, Some(value)) => Ok(value),
        ([Some(one), Some(other)], _) if one != other => {
            let reading = |style| format!("it is {}", value(style).unwrap_or_default());
            Err(question(sheet, &format!("{fault} can be read in two ways"), reading))
        }
        ([one, other], _) => one.or(other).ok_or(failure!("{} {fault} is no number", sheet.name)),
    }
}

fn question(sheet: &Sheet, fault: &str, meaning: impl Fn(Decimal) -> String) -> Failure {
    let choices =
        Decimal::BOTH.map(|style| format!("\n  --decimal {}  {}", style.name(), meaning(style)));
    failure!("nothing was graded, because {} {fault}:{}", sheet.name, choices.concat())
}
