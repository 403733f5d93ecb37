//! Runs any row of Table 5 on a corpus, once.

use std::cell::OnceCell;
use std::hash::Hash;

use anyhow::Result;
use burn::tensor::Device;
use firstreader::features::categories::Lexicon;
use firstreader::model::{ModelFile, ModelWriter};
use firstreader::readers::ReaderKind;
use firstreader::readers::cnn::{CnnReader, WordVectors};

use super::classical::Problem;
use super::dataset::{Dataset, Example, Parts};
use super::options::{Model, Options, Split};
use crate::corpus::{Splits, Story};
use crate::wang::cache::fingerprint;
use crate::wang::lexicon::Inquirer;
use crate::wang::networks::{FeaturesOnly, Pass, Recurrent, Sample, SharedCnnPass};
use crate::wang::rows;

/// A corpus and the models fitted on it. Nothing is parsed or trained until it is needed.
pub struct Study<'a> {
    /// The whole corpus.
    pub corpus: &'a Splits,
    /// Its [`rows::select`]: train, valid, then test.
    pub stories: Vec<Story>,
    /// The inputs and sizes.
    pub options: &'a Options,
    pub(super) inquirer: Option<Lexicon>,
    splits: [Parts<usize>; 2],
    fingerprint: u64,
    dataset: OnceCell<Dataset>,
    vectors: OnceCell<WordVectors>,
}

impl<'a> Study<'a> {
    /// Takes the rows of `corpus` that have a fair count of upvotes.
    pub fn new(corpus: &'a Splits, options: &'a Options) -> Result<Self> {
        let Splits { train, valid, test } = rows::select(corpus)?;
        let mut order: Vec<usize> = (0..train.len() + valid.len() + test.len()).collect();
        let unseen = Parts::deal(&order, train.len(), valid.len());
        fastrand::Rng::with_seed(0).shuffle(&mut order);
        let random = Parts::deal(&order, order.len() * 3 / 4, order.len() / 10);
        let stories: Vec<Story> = [train, valid, test].into_iter().flatten().collect();
        let inquirer =
            options.inquirer.as_deref().map(Inquirer::read).transpose()?.map(|inquirer| inquirer.lexicon());
        let seen = |s: &Story| {
            fingerprint((
                &s.question,
                &s.story,
                s.upvotes,
                s.views,
                s.images,
                s.delay_s,
                s.question_upvotes,
                &s.source,
            ))
        };
        let fingerprint = fingerprint((
            stories.iter().map(seen).collect::<Vec<_>>(),
            &unseen,
            serde_json::to_string(&inquirer)?,
        ));
        Ok(Self {
            corpus,
            stories,
            options,
            inquirer,
            splits: [unseen, random],
            fingerprint,
            dataset: OnceCell::new(),
            vectors: OnceCell::new(),
        })
    }

    /// The stories in each part of a split.
    pub fn parts(&self, split: Split) -> Parts<&Story> {
        self.splits[split as usize].map(|&row| &self.stories[row])
    }

    /// The word vectors, learnt from every training story, whatever its upvotes.
    pub fn vectors(&self) -> Result<&WordVectors> {
        if let Some(vectors) = self.vectors.get() {
            return Ok(vectors);
        }
        let vectors = self.options.vectors.vectors(&self.corpus.train, &self.options.cache)?;
        Ok(self.vectors.get_or_init(|| vectors))
    }

    /// A model's log upvotes for each of a split's test stories.
    pub fn predictions(&self, model: Model, split: Split) -> Result<Vec<f32>> {
        let Options { separate, recurrent_epochs, trees, bag_words, svr_rows, .. } = *self.options;
        let epochs = self.options.epochs(split);
        let name = format!("{model:?}").replace('(', "-").replace(')', "");
        let problem = |question_words| Problem::new(&self.examples(split), bag_words, question_words);
        let cached =
            |sizes: &[usize], run: &dyn Fn() -> Result<Vec<f32>>| self.cached(&name, split, sizes, run);
        let checksum = || Ok::<_, anyhow::Error>(self.vectors()?.checksum() as usize);
        match model {
            Model::Mean => {
                let parts = self.parts(split).map(|story| story.log_upvotes().unwrap_or(0.0));
                Ok(vec![crate::stats::mean(&parts.train) as f32; parts.test.len()])
            }
            Model::Forest => cached(&[bag_words, trees], &|| problem(bag_words / 2).forest(trees)),
            Model::ForestOnAnswer => cached(&[bag_words, trees], &|| problem(0).forest(trees)),
            Model::Lasso => cached(&[bag_words], &|| problem(bag_words / 2).lasso()),
            Model::Svr => cached(&[bag_words, svr_rows], &|| problem(bag_words / 2).svr(svr_rows)),
            Model::Rnn | Model::Lstm => cached(&[checksum()?, recurrent_epochs], &|| {
                let pass = Recurrent { vectors: self.vectors()?, lstm: model == Model::Lstm };
                self.fit_and_test(pass, split, true, recurrent_epochs)
            }),
            Model::FeaturesOnly => {
                cached(&[epochs], &|| self.fit_and_test(FeaturesOnly, split, false, epochs))
            }
            Model::ReaderOnAnswer => cached(&[checksum()?, epochs], &|| {
                self.fit_and_test(
                    SharedCnnPass::new(self.vectors()?, &[ReaderKind::HolisticLstm]),
                    split,
                    false,
                    epochs,
                )
            }),
            Model::Reader(kind) => cached(&[checksum()?, epochs, separate.into()], &|| {
                let (reader, samples) = (self.reader(kind, split)?.into(), self.samples(split, true)?);
                Ok(self.test(SharedCnnPass::new(self.vectors()?, &[]), &reader, split, &samples))
            }),
        }
    }

    /// A trained reader.
    pub(super) fn reader(&self, kind: ReaderKind, split: Split) -> Result<CnnReader> {
        let kinds = if self.options.separate { &[kind][..] } else { &ReaderKind::ALL };
        let (vectors, epochs) = (self.vectors()?, self.options.epochs(split));
        let weights = self.cached("weights", split, (vectors.checksum(), epochs, kinds), || {
            let samples = self.samples(split, true)?;
            let networks = SharedCnnPass::new(vectors, kinds).fit(&samples.train, &samples.valid, epochs)?;
            let mut writer = ModelWriter::new("weights");
            for (index, network) in networks.into_iter().enumerate() {
                writer.module(kinds[index].name(), &network.reader(index));
            }
            Ok(writer.finish())
        })?;
        let untrained = CnnReader::new(kind, vectors.width(), &Device::flex());
        Ok(ModelFile::open("the cached readers", &weights, "weights")?.module(kind.name(), untrained)?)
    }

    pub(super) fn examples(&self, split: Split) -> Parts<&Example> {
        let dataset = self.dataset();
        self.splits[split as usize].map(|&row| &dataset.examples[row])
    }

    pub(super) fn samples(&self, split: Split, with_question: bool) -> Result<Parts<Sample>> {
        let (examples, rows) = (self.examples(split), self.dataset().terms.rows(self.vectors()?));
        let (scaler, mean) = (examples.scaler(), examples.mean());
        let rows = |terms: &[u32]| terms.iter().map(|&term| rows[term as usize]).collect();
        Ok(examples.map(|example| Sample {
            question: rows(if with_question { &example.question } else { &[] }),
            story: rows(&example.story),
            inputs: scaler.apply(&example.counts.inputs(&example.exposure)),
            target: example.target - mean,
        }))
    }

    fn dataset(&self) -> &Dataset {
        self.dataset.get_or_init(|| {
            Dataset::new(&self.stories, self.inquirer.as_ref().unwrap_or_else(|| Lexicon::builtin()))
        })
    }

    fn fit_and_test(
        &self,
        mut pass: impl Pass,
        split: Split,
        with_question: bool,
        epochs: usize,
    ) -> Result<Vec<f32>> {
        let samples = self.samples(split, with_question)?;
        let networks = pass.fit(&samples.train, &samples.valid, epochs)?;
        Ok(self.test(pass, &networks[0], split, &samples))
    }

    fn test<P: Pass>(
        &self,
        mut pass: P,
        network: &P::Network,
        split: Split,
        samples: &Parts<Sample>,
    ) -> Vec<f32> {
        let mean = self.examples(split).mean();
        pass.predict(network, &samples.test)[0].iter().map(|output| output + mean).collect()
    }

    fn cached<T>(
        &self,
        name: &str,
        split: Split,
        sizes: impl Hash,
        run: impl FnOnce() -> Result<T>,
    ) -> Result<T>
    where
        T: serde::Serialize + serde::de::DeserializeOwned,
    {
        self.options.cache.get(&format!("{name}-{split:?}").to_lowercase(), (self.fingerprint, sizes), run)
    }
}
