//! What is worked out for one narrative, however many others it is compared with.

use super::alignment::Line;
use super::measures::{Analyser, Traits};
use super::reuse::Runs;
use super::sense::Sense;
use super::wording::Wording;
use super::{Axes, Basis, Narrative, WordVectors, signals};
use crate::Result;
use crate::encoder::{Encoder, Reading};
use crate::features::tagger::Syntax;
use crate::model::ModelFiles;
use crate::text::Document;

/// All that a rating needs of one narrative.
#[derive(Debug, Clone)]
pub struct Profile {
    pub(super) traits: Traits,
    pub(super) wording: Wording,
    pub(super) runs: Runs,
    /// Only English has one.
    pub(super) sense: Option<Sense>,
}

impl Profile {
    /// What the head for `basis` sees of two narratives. `None` if it needs English that one lacks.
    pub fn signals(&self, other: &Self, basis: Basis) -> Option<Vec<f32>> {
        match basis {
            Basis::Full => signals::full(self, other),
            Basis::Wording => Some(signals::wording(self, other)),
        }
    }
}

/// A profile, with what links and evidence need besides.
pub struct Examined {
    /// The profile.
    pub profile: Profile,
    pub(super) doc: Document,
    pub(super) syntax: Option<Syntax>,
    pub(super) lines: Option<Vec<Line>>,
}

/// The models that make profiles. None of them is fitted to ratings.
pub struct Examiner {
    analyser: Analyser,
    pub(super) words: WordVectors,
    axes: Axes,
}

impl Examiner {
    /// Reads the models, which must suit the encoder.
    pub fn load(files: &ModelFiles, encoder: &Encoder) -> Result<Self> {
        Ok(Self {
            analyser: Analyser::load(files)?,
            words: WordVectors::load(files)?,
            axes: Axes::load(files, encoder)?,
        })
    }

    /// Examines a narrative, given its parsed text and, if that is English, its reading.
    pub fn examine(&self, narrative: &Narrative, doc: Document, reading: Option<&Reading>) -> Examined {
        let syntax = reading.map(|_| self.analyser.tagger.parse(&doc));
        let english = syntax.as_ref().zip(reading);
        let read = english.map(|(syntax, reading)| Sense::of(&doc, syntax, reading, &self.words, &self.axes));
        let (sense, lines) = read.unzip();
        let traits = self.analyser.traits(narrative, &doc, syntax.as_ref());
        let profile = Profile { traits, wording: Wording::of(&doc), runs: Runs::of(&doc), sense };
        Examined { profile, doc, syntax, lines }
    }
}
