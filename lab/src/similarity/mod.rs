//! Trains and measures the default similarity model.
//!
//! [`words`] and [`axes`] learn from unrated stories. [`train`] then fits the heads to rated pairs.

pub mod axes;
mod evaluate;
mod gists;
mod heads;
mod lessons;
mod pairs;
mod retellings;
mod tf_idf;
pub mod words;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use firstreader::similarity::{Basis, Examiner, Heads, MANNER_SIGNALS, Narrative, Profile};
use firstreader::text::Language;

pub use evaluate::{Judge, evaluate};
pub use pairs::{RatedPairs, folds, narratives};

use crate::corpus::Pair;
use crate::encoded::{Store, save};
use crate::progress;
use crate::stats::Estimate;
use heads::{Example, Order};

/// Fewer pairs than this can be neither fitted nor cross-validated.
const FEWEST: usize = 20;

/// Fits the heads to rated pairs and writes them into the folder `out`. Returns the Spearman
/// correlation of the overall rating in cross-validation.
///
/// Where the folder `data` has retellings to fit on, they teach the overall rating an order.
///
/// A dimension that the pairs do not rate is left out of the model's results. Pairs outside English
/// teach only the head for wording, and if too few are English, the current head for English is kept.
pub fn train(pairs: &[Pair], data: Option<&Path>, store: &Store, out: &Path) -> Result<Estimate> {
    let mut pairs: Vec<Pair> = pairs.iter().filter(|pair| pairs::is_rated(pair)).cloned().collect();
    let given = pairs.len();
    ensure!(
        given >= FEWEST,
        "training needs {FEWEST} pairs, besides those set aside to test on, with an `overall` rating, and there are {given}"
    );
    // Pairs that rate no plot follow another rubric, which the lessons might contradict.
    if pairs.iter().any(|pair| pair.labels.as_ref().is_some_and(|labels| labels.plot.is_some())) {
        pairs.extend(lessons::pairs()?);
    }

    let examiner = Examiner::load(store.files(), store.encoder())?;
    let profile = |narrative: Narrative| -> Result<Profile> {
        let doc = narrative.document()?;
        let reading = (doc.language() == Language::English).then(|| store.read(&doc)).transpose()?;
        Ok(examiner.examine(&narrative, doc, reading.as_ref()).profile)
    };
    let (mut full, mut wording) = (Vec::new(), Vec::new());
    let bar = progress::bar("Reading pairs", pairs.len());
    for (index, (pair, fold)) in bar.wrap_iter(pairs.iter().zip(folds(&pairs)).enumerate()) {
        let [a, b] = narratives(pair).map(|text| profile(text).with_context(|| format!("pair {}", pair.id)));
        let (a, b, labels) = (a?, b?, pair.labels.clone().unwrap_or_default());
        let example = |signals, dimensions| Example {
            signals,
            overall: RatedPairs::rating(pair),
            dimensions,
            fold,
            collected: index < given,
        };
        full.extend(a.signals(&b, Basis::Full).map(|signals| example(signals, labels.dimensions())));
        let style = [None, None, None, None, None, labels.style];
        wording.extend(
            a.signals(&b, Basis::Wording).filter(|_| index < given).map(|signals| example(signals, style)),
        );
    }

    let mut orders = Vec::new();
    for (data, name) in data.into_iter().flat_map(|data| retellings::FITTED.map(|name| (data, name))) {
        let tales = retellings::read(data, name)?.0;
        let profiles = progress::bar(name, tales.len())
            .wrap_iter(tales.iter())
            .map(|tale| profile(tale.story.as_str().into()));
        let profiles: Vec<Profile> = profiles.collect::<Result<_>>()?;
        let signals = |a: usize, b: usize| profiles[a].signals(&profiles[b], Basis::Full);
        let order = |[tale, retelling, rival]: [usize; 3]| {
            Some(Order { higher: signals(tale, retelling)?, lower: signals(tale, rival)? })
        };
        orders.extend(retellings::rivalries(&tales).into_iter().filter_map(order));
    }

    let (wording, mut estimate) = heads::fit(&wording, &[], 0);
    let full = if full.iter().filter(|example| example.collected).count() >= FEWEST {
        let fitted = heads::fit(&full, &orders, MANNER_SIGNALS);
        estimate = fitted.1;
        fitted.0
    } else {
        eprintln!("Fewer than {FEWEST} pairs are English, so English is rated as it is now");
        Heads::load(store.files())?.full
    };
    save(out, Heads::FILE, &Heads { full, wording }.save())?;
    Ok(estimate)
}
