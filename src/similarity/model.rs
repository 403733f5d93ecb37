//! The default similarity model.

use super::head::Head;
use super::reuse::Reuse;
use super::{
    Basis, Comparison, Evidence, Examined, Examiner, Profile, Rating, Views, alignment, measures, signals,
};
use crate::Result;
use crate::encoder::Encoder;
use crate::model::{ModelFiles, ModelWriter};

/// The part of the model that is fitted to rated pairs.
pub struct Heads {
    /// For two English texts.
    pub full: Head,
    /// For any others.
    pub wording: Head,
}

impl Heads {
    /// The model's file.
    pub const FILE: &str = "similarity.frm";
    const KIND: &str = "similarity";

    /// Reads [`Heads::FILE`].
    pub fn load(files: &ModelFiles) -> Result<Self> {
        let file = files.open(Self::FILE, Self::KIND)?;
        let heads = Self { full: file.json("full")?, wording: file.json("wording")? };
        match heads.full.fits(signals::FULL) && heads.wording.fits(signals::WORDING) {
            true => Ok(heads),
            false => Err(file.fault("it was fitted to other signals than this release gives")),
        }
    }

    /// The bytes of [`Heads::FILE`].
    pub fn save(&self) -> Vec<u8> {
        let mut file = ModelWriter::new(Self::KIND);
        file.json("full", &self.full);
        file.json("wording", &self.wording);
        file.finish()
    }
}

pub(crate) struct Similarity {
    pub examiner: Examiner,
    heads: Heads,
}

impl Similarity {
    pub fn load(files: &ModelFiles, encoder: &Encoder) -> Result<Self> {
        Ok(Self { examiner: Examiner::load(files, encoder)?, heads: Heads::load(files)? })
    }

    pub fn rate(&self, a: &Profile, b: &Profile) -> Rating {
        let (basis, head, signals) = match signals::full(a, b) {
            Some(signals) => (Basis::Full, &self.heads.full, signals),
            None => (Basis::Wording, &self.heads.wording, signals::wording(a, b)),
        };
        let (overall, [plot, others @ ..]) = head.rate(&signals);
        let reuse = Reuse::between(&a.runs, &b.runs);
        let similarity = reuse.lift_with_ending(overall);
        let [characters, theme, setting, genre, style] = others.map(|rating| Some(reuse.lift(rating?)));
        let plot = plot.map(|plot| reuse.lift_with_ending(plot));
        let (below, above) = head.spread(similarity);
        let [low, high] = [below, above].map(|error| (similarity + reuse.doubt() * error).clamp(1.0, 5.0));
        Rating {
            similarity,
            low,
            high,
            basis,
            dimensions: [plot, characters, theme, setting, genre, style].into(),
        }
    }

    pub fn compare(&self, a: &Examined, b: &Examined) -> Comparison {
        let rating = self.rate(&a.profile, &b.profile);
        let measured = |measure: &measures::Measure| {
            Some((measure.name, (measure.between)(&a.profile.traits, &b.profile.traits)?))
        };
        Comparison {
            rating,
            alignment: alignment::links(a, b, rating.similarity),
            evidence: Evidence::between(a, b, &self.examiner.words),
            measures: measures::ALL.iter().filter_map(measured).collect(),
            views: Views::from(&rating),
        }
    }
}
