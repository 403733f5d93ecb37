//! Where and when a row was posted, as far as that bears on its upvotes.

use firstreader::Audience;
use firstreader::quality::upvotes::Chance;

use crate::corpus::Story;

/// The audience that a row's source belongs to. A corpus may also name an audience as its source.
pub fn audience(row: &Story) -> Audience {
    match row.source.split('-').next() {
        Some("askreddit") => Audience::Answers,
        Some("writingprompts") => Audience::Prompts,
        _ => row.source.parse().unwrap_or(Audience::Forum),
    }
}

/// Whether a row's upvotes are a fair sample: it has a count, and its source was not cut by it.
pub fn counts_upvotes(row: &Story) -> bool {
    row.upvotes.is_some() && !row.source.contains("-top-") && row.source != "askreddit-2023"
}

/// A row's exposure.
pub fn chance(row: &Story) -> Chance {
    let log = |count: Option<i64>| (count.unwrap_or(0).max(0) as f32).ln_1p();
    Chance {
        delay: log(row.delay_s),
        thread: log(row.question_upvotes),
        views: (row.views.unwrap_or(0) as f32).ln_1p(),
    }
}

/// A row's log upvotes and its exposure, if they count.
pub fn votes(row: &Story) -> Option<(f32, Chance)> {
    Some((row.log_upvotes().filter(|_| counts_upvotes(row))? as f32, chance(row)))
}
