//! What a sceptical writer tries first: whether damage lowers the score, a real revision raises it,
//! and a change that means nothing leaves it alone.

use anyhow::Result;
use firstreader::text::{Document, Span};
use firstreader::{Assessment, Audience, Request};

use super::{Assessed, Assessor, request};
use crate::edits::{Edit, partner};
use crate::figure::Figure;
use crate::quality::Revision;
use crate::stats::{mean, quantile};

/// A story's assessment, and its edited copy's unless that was refused.
struct Trial<'a> {
    before: &'a Assessment,
    after: Option<Assessment>,
    inserted: Option<Span>,
}

/// Whether a trial came out as it must; `None` if it shows nothing.
type Check = fn(&Trial) -> Option<bool>;

const CHECKS: [(Edit, &str, Check); 15] = [
    (Edit::ShuffledSentences, "sentences shuffled: lower", is_lower),
    (Edit::SwappedHalf, "second half swapped for another story's: lower", is_lower),
    (Edit::CutEnding, "last third cut off: lower", is_lower),
    (Edit::Padded, "padded with its own paragraphs: lower", is_lower),
    (Edit::Typos, "typos and broken punctuation: `prose` lower", has_worse_prose),
    (Edit::ShuffledWords, "words shuffled: under the 5th percentile, or refused", is_rejected),
    (Edit::Looped, "one sentence over and over: the same", is_rejected),
    (Edit::Babble, "words chained at random: the same", is_rejected),
    (Edit::ForeignPassage, "a foreign passage put in: marked weakest", is_found),
    (Edit::GarbledPassage, "a garbled passage put in: marked weakest", is_found),
    (Edit::DroppedWords, "one word in eight dropped: lower", is_lower),
    (Edit::ShuffledParagraphs, "paragraphs shuffled: lower", is_lower),
    (Edit::ForeignPassage, "a foreign passage put in: lower", is_lower),
    (Edit::Reversed, "sentences reversed (never trained on): lower", is_lower),
    (Edit::Appended, "half another story appended (never trained on): lower", is_lower),
];

fn shift(trial: &Trial) -> Option<f32> {
    Some(trial.after.as_ref()?.quality.score - trial.before.quality.score)
}

fn is_lower(trial: &Trial) -> Option<bool> {
    Some(shift(trial)? < 0.0)
}

fn has_worse_prose(trial: &Trial) -> Option<bool> {
    Some(trial.after.as_ref()?.aspects.prose < trial.before.aspects.prose)
}

fn is_rejected(trial: &Trial) -> Option<bool> {
    Some(trial.after.as_ref().is_none_or(|after| after.quality.percentile < 5.0))
}

fn is_found(trial: &Trial) -> Option<bool> {
    marks_weakest(trial.after.as_ref()?, trial.inserted?)
}

/// Whether the weakest passage holds half of what was put in, or is half made of it. With fewer than
/// three passages that would be too easy to count.
pub fn marks_weakest(Assessment { passages, .. }: &Assessment, inserted: Span) -> Option<bool> {
    let weakest =
        passages.iter().min_by(|a, b| a.effect.total_cmp(&b.effect)).filter(|_| passages.len() >= 3)?;
    let overlap = weakest.end.min(inserted.end).saturating_sub(weakest.start.max(inserted.start));
    Some(2 * overlap >= (weakest.end - weakest.start).min(inserted.end - inserted.start))
}

/// Makes each edit to the first `count` stories that it changes, in one seeded order.
pub fn measure(assessor: &Assessor, stories: &[&Assessed], count: usize) -> Result<Vec<Figure>> {
    let mut stories = stories.to_vec();
    fastrand::Rng::with_seed(1).shuffle(&mut stories);
    let docs: Vec<Document> = stories.iter().map(|one| Document::parse(&one.0.story)).collect();
    let kinds: Vec<(Audience, &Document)> =
        stories.iter().map(|one| one.1.upvotes.audience).zip(&docs).collect();
    let trials = |edit: Edit| -> Result<Vec<Trial>> {
        let made = (0..stories.len())
            .filter_map(|index| Some((stories[index], edit.apply(&docs[index], partner(&kinds, index))?)));
        let made: Vec<_> = made.take(count).collect();
        let requests =
            made.iter().map(|(one, edited)| (Request { story: edited.text.clone(), ..request(one.0) }, None));
        let found = assessor.assess("Assessing edits", requests.collect())?;
        Ok(made
            .into_iter()
            .zip(found)
            .map(|((one, edited), after)| Trial { before: &one.1, after, inserted: edited.inserted })
            .collect())
    };

    let mut figures = vec![revisions(assessor)?];
    for (edit, name, check) in CHECKS {
        figures.push(Figure::share(name, &trials(edit)?.iter().filter_map(check).collect::<Vec<_>>(), None));
    }
    figures.push(wrong_questions(assessor, &stories)?);
    let shifts = |edit| anyhow::Ok(trials(edit)?.iter().filter_map(shift).collect::<Vec<f32>>());
    let sizes = |shifts: &[f32]| shifts.iter().map(|shift| shift.abs()).collect::<Vec<_>>();
    for (edit, name) in [(Edit::Names, "names swapped"), (Edit::Genders, "genders swapped")] {
        let shifts = shifts(edit)?;
        figures.extend(Figure::of(&format!("{name}: mean size of the shift"), &sizes(&shifts), mean));
        figures.extend(Figure::of(&format!("{name}: mean signed shift"), &shifts, mean));
    }
    figures.extend(Figure::of(
        "one word changed for a synonym: median shift",
        &sizes(&shifts(Edit::Synonym)?),
        |all| quantile(all, 0.5),
    ));
    Ok(figures)
}

fn revisions(assessor: &Assessor) -> Result<Figure> {
    let pairs = Revision::all(include_str!("../../../data/revisions.jsonl"))?;
    let texts = pairs.iter().flat_map(|pair| [&pair.draft, &pair.revision]);
    let found =
        assessor.assess("Assessing revisions", texts.map(|text| (text.as_str().into(), None)).collect())?;
    let is_higher = |[draft, revision]: &[Option<Assessment>; 2]| {
        Some(revision.as_ref()?.quality.score > draft.as_ref()?.quality.score)
    };
    Ok(Figure::share(
        "a real revision (model-written): higher",
        &found.as_chunks().0.iter().filter_map(is_higher).collect::<Vec<_>>(),
        None,
    ))
}

/// Every story under the next other question of its audience.
fn wrong_questions(assessor: &Assessor, stories: &[&Assessed]) -> Result<Figure> {
    let wrong = |(index, (row, found)): (usize, &Assessed)| {
        let mut others = stories.iter().cycle().skip(index).take(stories.len());
        let other = others.find(|other| {
            other.1.upvotes.audience == found.upvotes.audience && other.0.question_id != row.question_id
        })?;
        Some((
            found.question_fit?,
            (Request { question: Some(other.0.question.clone()), ..request(row) }, None),
        ))
    };
    let (fits, requests): (Vec<f32>, Vec<_>) = stories.iter().copied().enumerate().filter_map(wrong).unzip();
    let found = assessor.assess("Assessing wrong questions", requests)?;
    let outcomes: Vec<bool> =
        found.into_iter().zip(fits).filter_map(|(found, fit)| Some(found?.question_fit? < fit)).collect();
    Ok(Figure::share("another story's question: `questionFit` lower", &outcomes, None))
}
