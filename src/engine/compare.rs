//! Comparing narratives: two in full, or many by their profiles.

use super::Engine;
use crate::encoder::Passage;
use crate::similarity::{Comparison, Examined, Narrative, Profile, Rating};
use crate::text::{Document, Language, Limits};
use crate::{Error, Result};

impl Narrative {
    /// The text, parsed, or the reason why it cannot be compared.
    pub fn document(&self) -> Result<Document> {
        // A script without spaces has no word count to speak of, so its language is the cause to name.
        match Limits::COMPARE.parse(&self.text) {
            Ok(doc) if doc.language() == Language::Unspaced => Err(Error::Unspaced),
            Err(Error::TooShort { .. }) if Document::parse(&self.text).language() == Language::Unspaced => {
                Err(Error::Unspaced)
            }
            parsed => parsed,
        }
    }
}

impl Engine {
    /// How alike two narratives are, and why. The figures do not depend on which comes first.
    pub async fn compare(&self, a: &Narrative, b: &Narrative) -> Result<Comparison> {
        let texts = self.examine(&[a, b]).await?;
        Ok(self.similarity.compare(&texts[0], &texts[1]))
    }

    /// What [`Engine::rate`] needs to know of a narrative. It is small, so a collection's can be kept.
    pub async fn profile(&self, narrative: &Narrative) -> Result<Profile> {
        Ok(self.examine(&[narrative]).await?.remove(0).profile)
    }

    /// The figures that [`Engine::compare`] gives, from two profiles.
    pub fn rate(&self, a: &Profile, b: &Profile) -> Rating {
        self.similarity.rate(a, b)
    }

    /// As [`Engine::unread`], for narratives that are to be compared. Only English is ever encoded.
    pub fn unread_to_compare(&self, narratives: &[Narrative]) -> Result<Vec<Passage>> {
        let docs: Vec<Document> = narratives.iter().map(Narrative::document).collect::<Result<_>>()?;
        Ok(self.unread(&docs.iter().filter(is_english).collect::<Vec<_>>()))
    }

    async fn examine(&self, narratives: &[&Narrative]) -> Result<Vec<Examined>> {
        let docs: Vec<Document> =
            narratives.iter().map(|narrative| narrative.document()).collect::<Result<_>>()?;
        let mut readings = self.read(&docs.iter().filter(is_english).collect::<Vec<_>>()).await?.into_iter();
        let examine = |(narrative, doc): (&&Narrative, Document)| {
            let reading = if is_english(&&doc) { readings.next() } else { None };
            self.similarity.examiner.examine(narrative, doc, reading.as_ref())
        };
        Ok(narratives.iter().zip(docs).map(examine).collect())
    }
}

fn is_english(doc: &&Document) -> bool {
    doc.language() == Language::English
}
