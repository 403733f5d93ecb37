//! The fitted parts together: their file, and the way from a reading to an assessment.

use burn::tensor::Device;
use serde::{Deserialize, Serialize};

use super::calibration::Calibration;
use super::judge::{Case, JudgeConfig, Verdict};
use super::sheet::{Detectors, FEATURES, Sheet};
use super::signals::Study;
use super::upvotes::{Chance, UpvoteModel, text_terms};
use super::{Affine, Assessment, Judge, Lens, PassageEffect, UpvoteEstimate, question};
use crate::encoder::{Encoder, Reading, Tokenizer};
use crate::features::stats::Stats;
use crate::math::sigmoid;
use crate::model::{ModelFiles, ModelWriter};
use crate::text::Document;
use crate::{Audience, Result, craft};

/// Few labelled stories have more words than this.
const FAMILIAR_WORDS: usize = 2_000;

/// A document and what the encoder made of it.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    /// The document.
    pub doc: &'a Document,
    /// Its reading.
    pub reading: &'a Reading,
}

/// The small fitted parts.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fitted {
    /// The fingerprint of the encoder that they were fitted on.
    pub encoder: u32,
    /// That encoder's vectors for [`Encoder::known_passages`].
    pub known_vectors: Vec<f32>,
    /// The judge's outputs for [`JudgeConfig::known_case`].
    pub known_outputs: Vec<f32>,
    /// The detectors of parts that do not belong.
    pub detectors: Detectors,
    /// The judge's shape.
    pub judge: JudgeConfig,
    /// The logit of the question's fit, from [`question::fit_measures`].
    pub question_fit: Affine,
    /// One for each of [`Audience::ALL`].
    pub upvotes: [UpvoteModel; 3],
    /// What a score means.
    pub calibration: Calibration,
}

/// The default model.
pub struct QualityModel {
    /// What reads each sentence vector.
    pub lens: Lens,
    /// The network.
    pub judge: Judge,
    /// The rest.
    pub fitted: Fitted,
    /// Where the network is.
    pub device: Device,
}

impl QualityModel {
    /// The file that [`QualityModel::load`] opens.
    pub const FILE: &str = "quality.frm";
    const KIND: &str = "quality";

    /// Loads the model that was trained on `encoder`, with its network on `device`.
    pub fn load(files: &ModelFiles, encoder: &Encoder, device: &Device) -> Result<Self> {
        let file = files.open(Self::FILE, Self::KIND)?;
        let fitted: Fitted = file.json("fitted")?;
        if fitted.encoder != encoder.fingerprint() || fitted.judge.scales.0.len() != FEATURES {
            return Err(file.fault("it was trained on another encoder"));
        }
        let judge = file.module("judge", fitted.judge.init(device))?;
        Ok(Self { lens: Lens::load(&file)?, judge, fitted, device: device.clone() })
    }

    /// The model's file.
    pub fn save(&self) -> Vec<u8> {
        let mut file = ModelWriter::new(Self::KIND);
        self.lens.save(&mut file);
        file.module("judge", &self.judge);
        file.json("fitted", &self.fitted);
        file.finish()
    }

    /// The judge's verdict on each case.
    pub async fn verdicts(&self, cases: &[Case<'_>]) -> Result<Vec<Verdict>> {
        self.fitted.judge.verdicts(&self.judge, cases, &self.device).await
    }

    /// Assesses a story. A draft has no `chance` yet, and is given its audience's typical one.
    pub async fn assess(
        &self,
        story: Text<'_>,
        question: Option<Text<'_>>,
        (audience, chance): (Option<Audience>, Option<Chance>),
        tokenizer: &Tokenizer,
    ) -> Result<Assessment> {
        let study = Study::new(story, &self.lens, tokenizer);
        let question = question.map(|question| Study::new(question, &self.lens, tokenizer));
        let asked = question.as_ref().map(|question| question.view(0..question.pieces().len()));
        let sheet = Sheet::new(&study, &self.fitted.detectors);
        let pooled = sheet.pool([None].into_iter().chain((0..sheet.passages()).map(Some)));
        let cases: Vec<Case> = pooled.iter().map(|pooled| (pooled, asked.as_ref())).collect();
        let verdicts = self.verdicts(&cases).await?;
        let whole = verdicts[0];

        let passages = study.pieces().chunk_by(|a, b| a.passage == b.passage).zip(&verdicts[1..]);
        let passages = passages.map(|(pieces, without)| {
            let span = story.doc.locate(pieces[0].range.start..pieces[pieces.len() - 1].range.end);
            PassageEffect { start: span.start, end: span.end, effect: whole.score() - without.score() }
        });
        let passages: Vec<_> = passages.collect();
        let audience = audience.unwrap_or(whole.story().genre.audience());
        let upvotes = &self.fitted.upvotes[audience as usize];
        let terms = text_terms(story.doc, &self.lens.phrases[audience as usize], cases[0], &whole);
        let expected_log = upvotes.expected_log(&terms, chance.unwrap_or(upvotes.typical));
        let fit = |question: &Study| {
            sigmoid(self.fitted.question_fit.at(&question::fit_measures(&study, question)))
        };
        Ok(Assessment {
            quality: self.fitted.calibration.estimate(whole.score(), pooled[0].length(), audience),
            aspects: whole.aspects(),
            question_fit: question.as_ref().map(fit),
            upvotes: UpvoteEstimate::new(audience, expected_log, upvotes.errors),
            story: whole.story(),
            stats: Stats::of(story.doc),
            notes: craft::notes(story.doc, &passages),
            passages,
            extrapolating: story.doc.words.len() > FAMILIAR_WORDS,
        })
    }
}
