//! How far the ratings agree with labels, and whether their ranges hold.

use std::path::Path;

use anyhow::Result;
use firstreader::features::tone;
use firstreader::quality::Genre;
use firstreader::text::Document;
use firstreader::{Assessment, Audience, Request};
use serde::Deserialize;

use super::{Assessed, Assessor};
use crate::corpus::{QualityLabels, read_rows};
use crate::figure::Figure;
use crate::quality::labels::genre;
use crate::stats::{bootstrap_paired, macro_f1, mean, spearman};

const LENGTH_BANDS: [(&str, std::ops::Range<usize>); 3] =
    [("under 150 words", 0..150), ("150 to 499 words", 150..500), ("500 words or more", 500..usize::MAX)];

fn label((row, _): &Assessed, part: impl Fn(&QualityLabels) -> Option<f32>) -> Option<f32> {
    row.labels.as_ref().and_then(part)
}

/// The correlation of `estimate` with the labels that exist, beside that of length.
fn correlation<'a>(
    name: &str,
    rows: impl Iterator<Item = (&'a Assessment, Option<f32>)>,
    estimate: impl Fn(&Assessment) -> f32,
) -> Figure {
    let rows = rows.filter_map(|(found, label)| Some((estimate(found), found.stats.words as f32, label?)));
    let (predicted, lengths, actual): (Vec<f32>, Vec<f32>, Vec<f32>) = rows.collect();
    Figure::correlation(name, &predicted, &lengths, &actual)
}

pub fn overall(stories: &[&Assessed]) -> Figure {
    let rows = stories.iter().map(|one| (&one.1, label(one, |labels| labels.overall)));
    correlation("Spearman with `overall`, test stories", rows, |found| found.quality.score)
}

/// Correlations with people's ratings, for those sets that the folder has.
pub fn by_people(assessor: &Assessor, data: &Path) -> Result<Vec<Figure>> {
    #[derive(Deserialize)]
    struct Rated {
        story: String,
        question: Option<String>,
        rating: f32,
    }
    let mut figures = Vec::new();
    for name in ["storyer-rated", "hanna"] {
        let path = data.join(format!("human-rated/{name}.jsonl.gz"));
        if path.exists() {
            let rows: Vec<Rated> = read_rows(path)?;
            let request =
                |row: &Rated| (Request { question: row.question.clone(), ..row.story.as_str().into() }, None);
            let found = assessor.assess(name, rows.iter().map(request).collect())?;
            let rows =
                found.iter().zip(&rows).filter_map(|(found, row)| Some((found.as_ref()?, Some(row.rating))));
            figures.push(correlation(&format!("Spearman with people, {name}"), rows, |found| {
                found.quality.score
            }));
        }
    }
    Ok(figures)
}

/// The aspects, story or not, the genre, the ranges, and what a score could be bought with.
pub fn details(stories: &[&Assessed], labelled: &[Assessed]) -> Vec<Figure> {
    let mut figures = Vec::new();
    for (index, name) in ["engagement", "coherence", "emotion", "prose", "ending"].into_iter().enumerate() {
        let rows = stories.iter().map(|one| (&one.1, label(one, |labels| labels.aspects()[index])));
        figures.push(correlation(&format!("Spearman with `{name}`"), rows, |found| {
            found.aspects.values()[index]
        }));
    }

    let kinds = labelled
        .iter()
        .filter_map(|(row, found)| Some((found.story.probability >= 0.5, row.labels.as_ref()?.is_story?)));
    let (predicted, actual): (Vec<bool>, Vec<bool>) = kinds.unzip();
    let estimate = bootstrap_paired(&predicted, &actual, macro_f1);
    figures.push(Figure {
        name: "story or not, macro F1".into(),
        count: actual.len(),
        estimate,
        baseline: None,
    });
    let genres = labelled.iter().filter_map(|(row, found)| Some(genre(row).ok()?? == found.story.genre));
    figures.push(Figure::share("genre named rightly", &genres.collect::<Vec<_>>(), None));

    let mut covers = |name: &str, chosen: &dyn Fn(&Assessment) -> bool| {
        let holds = |one: &&Assessed| {
            Some((one.1.quality.low..=one.1.quality.high).contains(&label(one, |labels| labels.overall)?))
        };
        let outcomes: Vec<bool> = stories.iter().filter(|one| chosen(&one.1)).filter_map(holds).collect();
        figures.push(Figure::share(&format!("80% ranges cover, {name}"), &outcomes, None));
    };
    covers("all", &|_| true);
    Audience::ALL
        .into_iter()
        .for_each(|audience| covers(audience.name(), &|found| found.upvotes.audience == audience));
    LENGTH_BANDS
        .into_iter()
        .for_each(|(name, band)| covers(name, &|found| band.contains(&found.stats.words)));

    let scores: Vec<f32> = stories.iter().map(|one| one.1.quality.score).collect();
    let labels: Vec<f32> = stories.iter().filter_map(|one| label(one, |labels| labels.overall)).collect();
    let mut bought = |name: &str, by: &dyn Fn(&Assessed) -> f32| {
        let by: Vec<f32> = stories.iter().map(|one| by(one)).collect();
        for (whose, ratings) in [("the score", &scores), ("the labels", &labels)] {
            let estimate = bootstrap_paired(ratings, &by, spearman);
            figures.push(Figure {
                name: format!("Spearman of {whose} with {name}"),
                count: by.len(),
                estimate,
                baseline: None,
            });
        }
    };
    bought("length", &|one| one.1.stats.words as f32);
    bought("a dark tone", &|one| -mean(&tone::of_sentences(&Document::parse(&one.0.story))) as f32);
    bought("being horror", &|one| f32::from(matches!(genre(one.0), Ok(Some(Genre::Horror)))));
    figures
}
