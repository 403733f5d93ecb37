//! Numbers as people type them: `2.2k`, `1,234`, `1 234`, `4,5`.

use anyhow::{Context, Result, ensure};

/// A whole number. `1,234` and `1.234` can only be thousands here, but `7.000` could be either.
pub(super) fn count(text: &str) -> Result<i64> {
    let Readings { decimal, grouped } = Readings::of(text);
    let whole = |value: &f64| (value - value.round()).abs() < 1e-6;
    let (decimal, grouped) = (decimal.filter(whole), grouped.filter(whole));
    ensure!(decimal.is_none() || grouped.is_none() || text.contains(','), ambiguous(text));
    let value = grouped.or(decimal).with_context(|| format!("{text:?} is not a whole number"))?;
    Ok(value.round() as i64)
}

/// Any number. `1.234` is a fraction, but `1,234` could be either.
pub(super) fn decimal(text: &str) -> Result<f64> {
    let Readings { decimal, grouped } = Readings::of(text);
    ensure!(decimal.is_none() || grouped.is_none() || text.contains('.'), ambiguous(text));
    decimal.or(grouped).with_context(|| format!("{text:?} is not a number"))
}

fn ambiguous(text: &str) -> String {
    format!("{text:?} could be thousands or a fraction; write a decimal point and no thousands marks")
}

/// The value with its last comma or point taken as the decimal mark, and as a thousands mark.
struct Readings {
    decimal: Option<f64>,
    grouped: Option<f64>,
}

impl Readings {
    fn of(text: &str) -> Self {
        let text = text.trim().trim_start_matches('\'').to_lowercase().replace('\u{2212}', "-");
        let (digits, scale) = [('k', 1e3), ('m', 1e6)]
            .into_iter()
            .find_map(|(suffix, scale)| Some((text.strip_suffix(suffix)?.trim_end(), scale)))
            .unwrap_or((&text, 1.0));
        let value = |digits: String| {
            digits.parse().ok().map(|value: f64| value * scale).filter(|value| value.is_finite())
        };
        let decimal = match digits.rsplit_once(['.', ',']) {
            Some((whole, _)) if whole.contains(&digits[whole.len()..=whole.len()]) => None,
            Some((whole, fraction)) => ungroup(whole).map(|whole| format!("{whole}.{fraction}")),
            None => ungroup(digits),
        };
        let one_mark = digits.contains('.') != digits.contains(',');
        Self {
            decimal: decimal.and_then(value),
            grouped: ungroup(digits).filter(|_| one_mark).and_then(value),
        }
    }
}

/// Drops thousands marks, if they stand where such marks do.
fn ungroup(digits: &str) -> Option<String> {
    let groups: Vec<_> = digits.split(|c: char| c.is_whitespace() || ".,'\u{2019}".contains(c)).collect();
    let first = groups[0].trim_start_matches(['-', '+']);
    let grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit()));
    (groups.len() == 1 || grouped).then(|| groups.concat())
}
