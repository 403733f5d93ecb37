//! Assessing one story.

use super::Engine;
use crate::quality::upvotes::Chance;
use crate::quality::{Assessment, Request, Text, question};
use crate::text::{Document, Language, Limits};
use crate::{Error, Result};

impl Request {
    /// The story and then its question, if it has one, or the reason why they cannot be scored.
    pub fn documents(&self) -> Result<Vec<Document>> {
        let story = Limits::SCORE.parse(&self.story);
        // A script without spaces has no word count to speak of, so its language is the cause to name.
        let is_unspaced =
            || Limits::INSPECT.parse(&self.story).is_ok_and(|doc| doc.language() == Language::Unspaced);
        let story = match story {
            Err(Error::TooShort { .. }) if is_unspaced() => return Err(Error::NotEnglish),
            story => story?,
        };
        if story.language() != Language::English {
            return Err(Error::NotEnglish);
        }
        let question = question::parse(self.question.as_deref().unwrap_or(""))?;
        Ok([story].into_iter().chain(question).collect())
    }
}

impl Engine {
    /// Estimates how a story will be received.
    pub async fn assess(&self, request: &Request) -> Result<Assessment> {
        self.assess_posted(request, None).await
    }

    /// As [`Engine::assess`], for a story whose exposure is known. This is how upvotes are evaluated.
    pub async fn assess_posted(&self, request: &Request, chance: Option<Chance>) -> Result<Assessment> {
        let docs = request.documents()?;
        let readings = self.read(&docs.iter().collect::<Vec<_>>()).await?;
        let texts: Vec<Text> =
            docs.iter().zip(&readings).map(|(doc, reading)| Text { doc, reading }).collect();
        let (story, question) = (texts[0], texts.get(1).copied());
        let mut assessment = self
            .quality
            .assess(story, question, (request.audience, chance), self.encoder.tokenizer())
            .await?;
        if let Some(kind) = request.reader {
            assessment.upvotes = self.reader_upvotes(kind, &docs, assessment.upvotes.audience).await?;
        }
        Ok(assessment)
    }
}
