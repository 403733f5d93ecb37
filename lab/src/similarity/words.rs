//! Learns the word vectors from unrated stories.
//!
//! They start as the encoder's token embeddings, partly whitened and cut to their main axes. A text is
//! the TF-IDF-weighted sum of its words, and a contrastive loss (InfoNCE) draws each story towards its
//! question or another answer to it, and away from the rest of the batch.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fastrand::Rng;
use firstreader::encoder::{self, Encoder};
use firstreader::features::tagger::{Tag, Tagger, Token};
use firstreader::math::{add_scaled, dot, normalise, weighted_sum};
use firstreader::similarity::measures::content_words;
use firstreader::similarity::{WordVector, WordVectors, tf_idf};
use firstreader::text::Document;
use rustc_hash::FxHashMap;

use super::axes::{matrix, whitening};
use crate::corpus::{Story, read_pairs, read_stories};
use crate::encoded::{Store, Workplace, save};
use crate::nguyen::topics::common_roots;
use crate::progress;

const WIDTH: usize = WordVectors::WIDTH;
/// A root gets a vector when it is in at least one story of this many, and in two at the least.
const RAREST: usize = 3000;
/// A root is a name when it is tagged as one this often.
const NAME_SHARE: f32 = 0.8;
const STEPS: usize = 100;
const BATCH: usize = 512;
const TEMPERATURE: f32 = 0.1;
const RATE: f32 = 0.02;
const DROPOUT: f32 = 0.2;
/// How often a story's partner is its question, when there is another answer to be had.
const QUESTION_SHARE: f32 = 0.4;

/// Train the default similarity model's word vectors on stories and their questions
#[derive(clap::Args)]
pub struct Args {
    /// The training stories
    stories: PathBuf,
    /// Pairs that the model will be fitted on. Their questions are left out, lest the vectors flatter them
    #[arg(long, value_name = "FILE")]
    pairs: Option<PathBuf>,
    /// The folder to write the model to
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    #[command(flatten)]
    workplace: Workplace,
}

impl Args {
    /// Trains and saves.
    pub fn run(self) -> Result<()> {
        let pairs = self.pairs.map(read_pairs).transpose()?.unwrap_or_default();
        let rated: BTreeSet<&String> = pairs.iter().flat_map(|pair| [&pair.a, &pair.b]).collect();
        let mut stories = read_stories(&self.stories)?;
        let taken: BTreeSet<String> = stories
            .iter()
            .filter(|story| rated.contains(&story.story))
            .map(|story| story.question_id.clone())
            .collect();
        for story in stories.iter_mut().filter(|story| taken.contains(&story.question_id)) {
            story.question.clear();
        }
        train(&stories, &self.workplace.store()?, &self.out)
    }
}

/// A text as the indices and weights of its known roots.
type Weighted = Vec<(usize, f32)>;

/// Trains the vectors and writes them into the folder `out`. A story without a question adds only its words.
pub fn train(stories: &[Story], store: &Store, out: &Path) -> Result<()> {
    let mut reader = Reader { tagger: Tagger::load(store.files())?, uses: FxHashMap::default() };
    let bar = progress::bar("Tagging stories", stories.len());
    let roots: Vec<Vec<String>> =
        bar.wrap_iter(stories.iter()).map(|story| reader.roots(&story.story)).collect();
    let mut words: Vec<WordVector> = common_roots(&roots, (stories.len() / RAREST).max(2))
        .into_iter()
        .filter(|(root, _)| !reader.uses[*root].is_name())
        .map(|(root, count)| WordVector {
            root: root.into(),
            rarity: ((stories.len() + 1) as f32 / (count + 1) as f32).ln().min(WordVectors::RARE),
            vector: embedding(store.encoder(), reader.uses[root].commonest()),
        })
        .collect();
    let texts: Vec<Weighted> = roots.iter().map(|roots| weigh(roots, &words)).collect();

    let mut threads = BTreeMap::<&str, Vec<Weighted>>::new();
    for (story, text) in stories.iter().zip(&texts).filter(|(story, _)| !story.question.is_empty()) {
        let question = || vec![weigh(&reader.roots(&story.question), &words)];
        threads.entry(&story.question_id).or_insert_with(question).push(text.clone());
    }
    ensure!(
        threads.len() > 1 && !words.is_empty(),
        "word vectors need stories under two questions or more, with words in common"
    );

    let mut vectors = whitened(words.iter().map(|word| word.vector.clone()).collect(), &texts)?;
    contrast(&mut vectors, &threads.into_values().collect::<Vec<_>>());
    centre(&mut vectors, &texts);
    words.iter_mut().zip(vectors).for_each(|(word, vector)| word.vector = vector);
    save(out, WordVectors::FILE, &WordVectors::save(&words))
}

struct Reader {
    tagger: Tagger,
    uses: FxHashMap<String, Uses>,
}

/// How a root has been used.
#[derive(Default)]
struct Uses {
    forms: BTreeMap<String, usize>,
    as_name: usize,
}

impl Reader {
    fn roots(&mut self, text: &str) -> Vec<String> {
        let doc = Document::parse(text);
        let syntax = self.tagger.parse(&doc);
        let root = |token: &Token| {
            let uses = self.uses.entry(token.root.clone()).or_default();
            *uses.forms.entry(doc.text[token.range.clone()].to_lowercase()).or_default() += 1;
            uses.as_name += usize::from(token.tag == Tag::Name);
            token.root.clone()
        };
        content_words(&doc, &syntax).map(root).collect()
    }
}

impl Uses {
    fn is_name(&self) -> bool {
        self.as_name as f32 >= NAME_SHARE * self.forms.values().sum::<usize>() as f32
    }

    fn commonest(&self) -> &str {
        self.forms.iter().max_by_key(|&(_, count)| count).map_or("", |(form, _)| form)
    }
}

fn embedding(encoder: &Encoder, word: &str) -> Vec<f32> {
    let mut sum = vec![0.0; encoder::WIDTH];
    for token in encoder.tokenizer().encode(word) {
        encoder.embeddings().add_token(token, &mut sum);
    }
    sum
}

fn weigh(roots: &[String], words: &[WordVector]) -> Weighted {
    let mut known: Vec<usize> =
        roots.iter().filter_map(|root| words.binary_search_by(|word| word.root.cmp(root)).ok()).collect();
    known.sort_unstable();
    let weight = |same: &[usize]| (same[0], tf_idf(same.len(), words[same[0]].rarity));
    let (indices, mut weights): (Vec<usize>, Vec<f32>) = known.chunk_by(|a, b| a == b).map(weight).unzip();
    normalise(&mut weights);
    indices.into_iter().zip(weights).collect()
}

fn text_vector(vectors: &[Vec<f32>], text: &Weighted) -> Vec<f32> {
    weighted_sum(vectors[0].len(), text.iter().map(|&(word, weight)| (weight, &vectors[word])))
}

/// Shifts the vectors so that the mean text is zero.
fn centre(vectors: &mut [Vec<f32>], texts: &[Weighted]) {
    let mut weights = vec![0.0; vectors.len()];
    texts.iter().flatten().for_each(|&(word, weight)| weights[word] += weight);
    let total: f32 = weights.iter().sum();
    let mean = weighted_sum(vectors[0].len(), weights.iter().map(|weight| weight / total).zip(&*vectors));
    vectors.iter_mut().for_each(|vector| add_scaled(vector, -1.0, &mean));
}

/// The vectors on the axes along which texts differ most, with a mean length of 1.
fn whitened(mut vectors: Vec<Vec<f32>>, texts: &[Weighted]) -> Result<Vec<Vec<f32>>> {
    vectors.iter_mut().for_each(|vector| normalise(vector));
    centre(&mut vectors, texts);
    let sample = texts.iter().step_by(texts.len().div_ceil(10_000));
    let sample = matrix(&sample.map(|text| text_vector(&vectors, text)).collect::<Vec<_>>());
    let projected = matrix(&vectors) * whitening(&sample, WIDTH, 0.3, 0.1)?;
    let length = projected.row_iter().map(|row| row.norm_l2()).sum::<f64>() / vectors.len() as f64;
    Ok(projected.row_iter().map(|row| row.iter().map(|value| (value / length) as f32).collect()).collect())
}

/// Adagrad on the contrastive loss. A thread is a question and then its answers.
fn contrast(vectors: &mut [Vec<f32>], threads: &[Vec<Weighted>]) {
    let mut rng = Rng::with_seed(0);
    let mut history = vec![0.0; vectors.len()];
    for _ in progress::bar("Training word vectors", STEPS).wrap_iter(0..STEPS) {
        let texts = batch(threads, &mut rng);
        let sums: Vec<Vec<f32>> = texts.iter().map(|text| text_vector(vectors, text)).collect();
        let mut gradients = vec![[0.0; WIDTH]; vectors.len()];
        for (text, gradient) in texts.iter().zip(loss_gradients(sums)) {
            text.iter().for_each(|&(word, weight)| add_scaled(&mut gradients[word], weight, &gradient));
        }
        history
            .iter_mut()
            .zip(&gradients)
            .for_each(|(sum, gradient)| *sum += dot(gradient, gradient) / WIDTH as f32);
        let floor = 0.1 * history.iter().sum::<f32>() / history.len() as f32 + 1e-9;
        for ((vector, gradient), sum) in vectors.iter_mut().zip(&gradients).zip(&history) {
            add_scaled(vector, -RATE / (sum + floor).sqrt(), gradient);
        }
    }
}

/// Stories of different threads, then their partners. A thread's chance grows as the root of its size.
fn batch(threads: &[Vec<Weighted>], rng: &mut Rng) -> Vec<Weighted> {
    let mut race: Vec<_> =
        threads.iter().map(|thread| (-rng.f32().ln() / ((thread.len() - 1) as f32).sqrt(), thread)).collect();
    race.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut pair = |thread: &[Weighted]| {
        let answers = thread.len() - 1;
        let story = rng.usize(..answers);
        let asked = answers == 1 || rng.f32() < QUESTION_SHARE;
        let partner = if asked { 0 } else { 1 + (story + rng.usize(1..answers)) % answers };
        let mut thinned =
            |text: &Weighted| text.iter().copied().filter(|_| rng.f32() > DROPOUT).collect::<Weighted>();
        (thinned(&thread[1 + story]), thinned(&thread[partner]))
    };
    let (stories, partners): (Vec<_>, Vec<_>) =
        race.iter().take(BATCH).map(|(_, thread)| pair(thread)).unzip();
    [stories, partners].concat()
}

/// The gradient, for each text's vector, of the loss of finding each story's partner and each partner's story.
fn loss_gradients(mut vectors: Vec<Vec<f32>>) -> Vec<Vec<f32>> {
    let lengths: Vec<f32> = vectors.iter().map(|vector| dot(vector, vector).sqrt()).collect();
    vectors.iter_mut().for_each(|vector| normalise(vector));
    let (stories, partners) = vectors.split_at(vectors.len() / 2);
    let odds: Vec<Vec<f32>> = stories
        .iter()
        .map(|story| partners.iter().map(|partner| (dot(story, partner) / TEMPERATURE).exp()).collect())
        .collect();
    let rows: Vec<f32> = odds.iter().map(|row| row.iter().sum()).collect();
    let columns = weighted_sum(partners.len(), odds.iter().map(|row| (1.0, row)));
    let pull = |i: usize, j: usize| odds[i][j] / rows[i] + odds[i][j] / columns[j] - 2.0 * f32::from(i == j);
    let on_stories = (0..stories.len())
        .map(|i| weighted_sum(WIDTH, (0..).zip(partners).map(|(j, other)| (pull(i, j), other))));
    let on_partners = (0..partners.len())
        .map(|j| weighted_sum(WIDTH, (0..).zip(stories).map(|(i, other)| (pull(i, j), other))));
    // Only a text's direction counts, and a text with no known word has none to change.
    let across = |((gradient, unit), length): ((Vec<f32>, &Vec<f32>), f32)| {
        let scale = if length > 0.0 { 1.0 / length } else { 0.0 };
        weighted_sum(WIDTH, [(scale, &gradient), (-scale * dot(&gradient, unit), unit)])
    };
    on_stories.chain(on_partners).zip(&vectors).zip(lengths).map(across).collect()
}
