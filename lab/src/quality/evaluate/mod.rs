//! Measures the default model through the engine, as a user's call goes.

mod common_sense;
mod ratings;
mod upvotes;

use std::path::Path;

use anyhow::Result;
use burn::tensor::Device;
use firstreader::quality::upvotes::Chance;
use firstreader::{Assessment, Engine, Request, block_on};
use rayon::prelude::*;

use super::posting::{audience, chance, counts_upvotes};
use crate::corpus::Story;
use crate::encoded::Store;
use crate::figure::Figure;
use crate::progress::bar;
pub(super) use common_sense::marks_weakest;

/// The engine, fed from the cache of encoded passages.
pub struct Assessor<'a> {
    engine: Engine,
    store: &'a Store,
}

/// A row and its assessment.
type Assessed<'a> = (&'a Story, Assessment);

impl<'a> Assessor<'a> {
    /// An engine with the store's models.
    pub fn new(store: &'a Store) -> Result<Self> {
        Ok(Self { engine: Engine::new(store.files(), Device::flex())?, store })
    }

    /// Each request's assessment, or `None` where the engine refuses it.
    fn assess(
        &self,
        task: &str,
        requests: Vec<(Request, Option<Chance>)>,
    ) -> Result<Vec<Option<Assessment>>> {
        let progress = bar(task, requests.len());
        let assess = |(request, chance): (Request, Option<Chance>)| {
            progress.inc(1);
            let Ok(docs) = request.documents() else { return Ok(None) };
            self.store.prime(&self.engine, self.engine.unread(&docs.iter().collect::<Vec<_>>()))?;
            Ok(Some(block_on(self.engine.assess_posted(&request, chance))?))
        };
        requests.into_par_iter().map(assess).collect()
    }

    /// The assessment of each row as it was posted, or `None` where the engine refuses it.
    pub fn posted(&self, rows: &[&Story]) -> Result<Vec<Option<Assessment>>> {
        self.assess("Assessing", rows.iter().map(|row| (request(row), Some(chance(row)))).collect())
    }

    /// The rows that the engine accepts, each assessed as a draft.
    fn drafts<'r>(&self, rows: Vec<&'r Story>) -> Result<Vec<Assessed<'r>>> {
        let assessments = self.assess("Assessing", rows.iter().map(|row| (request(row), None)).collect())?;
        Ok(rows
            .into_iter()
            .zip(assessments)
            .filter_map(|(row, assessment)| Some((row, assessment?)))
            .collect())
    }
}

fn request(row: &Story) -> Request {
    Request {
        story: row.story.clone(),
        question: Some(row.question.clone()),
        audience: Some(audience(row)),
        reader: None,
    }
}

/// The default model's figures.
pub struct Report {
    /// Agreement with labels, beside length alone.
    pub ratings: Vec<Figure>,
    /// Error in log upvotes, beside the random forest.
    pub upvotes: Vec<Figure>,
    /// Responses to edits.
    pub common_sense: Vec<Figure>,
}

/// Measures on test rows. `forest` has a prediction for each of them whose upvotes count; `data` may
/// hold `human-rated/`; each edit is made to `edited` stories.
pub fn measure(
    test: &[Story],
    forest: Option<&[f32]>,
    data: Option<&Path>,
    edited: usize,
    store: &Store,
) -> Result<Report> {
    let assessor = Assessor::new(store)?;
    let labelled = assessor.drafts(test.iter().filter(|row| row.labels.is_some()).collect())?;
    let is_story = |(row, _): &&Assessed| {
        row.labels.as_ref().is_some_and(|one| one.overall.is_some() && one.is_story != Some(false))
    };
    let stories: Vec<&Assessed> = labelled.iter().filter(is_story).collect();
    let voted: Vec<&Story> = test.iter().filter(|row| counts_upvotes(row)).collect();

    let mut ratings = vec![ratings::overall(&stories)];
    ratings.extend(upvotes::pairs(&assessor, &voted)?);
    if let Some(data) = data {
        ratings.extend(ratings::by_people(&assessor, data)?);
    }
    ratings.extend(ratings::details(&stories, &labelled));
    Ok(Report {
        ratings,
        upvotes: forest.map_or(Ok(Vec::new()), |forest| upvotes::errors(&assessor, &voted, forest))?,
        common_sense: common_sense::measure(&assessor, &stories, edited)?,
    })
}
