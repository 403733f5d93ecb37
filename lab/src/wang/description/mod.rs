//! Section 3.2: what the stories and their upvotes are like.

mod distributions;
mod plot;

use firstreader::features::stats::reading_grade;
use firstreader::text::Document;

pub use distributions::table4;
pub use plot::log_log;

use super::markdown::table;
use crate::corpus::Story;
use crate::stats::{deviation, mean, quantile};

/// Each story's upvotes, with a negative count taken as 0.
pub fn upvotes(stories: &[Story]) -> Vec<f64> {
    stories.iter().filter_map(|story| Some(story.upvotes?.max(0) as f64)).collect()
}

/// The stories' upvotes, lengths and Flesch-Kincaid grades, beside the published ones.
pub fn statistics(stories: &[Story]) -> String {
    let measure = |story: &Story| {
        let document = Document::parse(&story.story);
        (document.words.len() as f64, f64::from(reading_grade(&document)))
    };
    let (words, grades): (Vec<_>, Vec<_>) = stories.iter().map(measure).unzip();
    let row = |name: &str, values: &[f64]| {
        let [low, median, high] = [0.1, 0.5, 0.9].map(|share| quantile(values, share));
        format!(
            "{name} | {:.1} | {:.1} | {low:.0} | {median:.0} | {high:.0}",
            mean(values),
            deviation(values)
        )
    };
    let rows = [
        row("upvotes", &upvotes(stories)),
        "upvotes, paper | 453.8 | 2215.7 | 1 | 11 | 379".into(),
        row("words", &words),
        "words, paper | 369.3 | 288.9 | 123 | 288 | 705".into(),
        row("Flesch-Kincaid grade", &grades),
        "grade, paper | 8.32 |  |  |  | ".into(),
    ];
    table(&format!("{} stories | mean | deviation | 10% | median | 90%", stories.len()), rows)
}
