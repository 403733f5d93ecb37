//! Section 5.3.1: how far raters agree.

use super::judgement::{Judgement, by_pair, grouped, ratings};
use crate::markdown::table;
use crate::stats::{deviation, mean, pearson, share, spearman};

/// The paper draws each pair's judgement once. The mean of many draws does not depend on luck.
const DRAWS: usize = 100;

/// The figures of Table 5 and Figure 3, over the pairs that were judged more than once.
#[derive(Debug, PartialEq)]
pub struct Agreement {
    /// How many such pairs there are.
    pub pairs: usize,
    /// Of a random judgement of each pair with the mean of its others.
    pub spearman: f64,
    /// Likewise.
    pub pearson: f64,
    /// How often two raters of a pair give the same rating.
    pub pairwise: f64,
    /// The same, with the ratings mapped to 1-2, 3 and 4-5.
    pub pairwise_coarse: f64,
    /// The share of pairs whose ratings have a standard deviation under 1.
    pub close_pairs: f64,
    /// The share of raters who are on average over half a point off their pairs' means.
    pub biased_raters: f64,
}

impl Agreement {
    /// `None` if no pair was judged twice.
    pub fn of<'a>(judgements: impl IntoIterator<Item = &'a Judgement>) -> Option<Self> {
        let judged: Vec<_> = by_pair(judgements).into_values().filter(|pair| pair.len() > 1).collect();
        let pairs: Vec<Vec<f64>> = judged.iter().map(|pair| ratings(pair)).collect();
        let mut rng = fastrand::Rng::with_seed(0);
        let mut one_and_others = |ratings: &Vec<f64>| {
            let mut others = ratings.clone();
            (others.swap_remove(rng.usize(..ratings.len())), mean(&others))
        };
        let draws: Vec<(Vec<f64>, Vec<f64>)> =
            (0..DRAWS).map(|_| pairs.iter().map(&mut one_and_others).unzip()).collect();
        let correlation =
            |of: fn(&[f64], &[f64]) -> f64| mean(&draws.iter().map(|(a, b)| of(a, b)).collect::<Vec<_>>());
        let offsets = judged.iter().zip(&pairs).flat_map(|(pair, ratings)| {
            pair.iter().map(move |one| (one.rater.as_str(), one.rating - mean(ratings)))
        });
        let biased = |offsets: Vec<(&str, f64)>| {
            mean(&offsets.iter().map(|one| one.1).collect::<Vec<_>>()).abs() > 0.5
        };
        (!pairs.is_empty()).then(|| Self {
            pairs: pairs.len(),
            spearman: correlation(spearman),
            pearson: correlation(pearson),
            pairwise: pairwise(&pairs, |rating| rating),
            pairwise_coarse: pairwise(&pairs, |rating| rating.clamp(2.0, 4.0)),
            close_pairs: share(&pairs.iter().map(|ratings| deviation(ratings) < 1.0).collect::<Vec<_>>()),
            biased_raters: share(
                &grouped(offsets, |one| one.0).into_values().map(biased).collect::<Vec<_>>(),
            ),
        })
    }
}

fn pairwise(pairs: &[Vec<f64>], category: fn(f64) -> f64) -> f64 {
    let mut agreed = Vec::new();
    for ratings in pairs {
        for (index, &rating) in ratings.iter().enumerate() {
            agreed.extend(ratings[..index].iter().map(|&other| category(other) == category(rating)));
        }
    }
    share(&agreed)
}

/// Table 5 for all raters, and Table 6 for those who read equally often.
pub fn report(judgements: &[Judgement]) -> String {
    let readers = grouped(judgements, |one| one.reading.as_deref()).into_iter();
    let readers = readers
        .filter_map(|(reading, group)| Some((format!("reading: {}", reading?), Agreement::of(group)?)));
    let all = Agreement::of(judgements).map(|all| ("all".to_owned(), all));
    let row = |(raters, of): (String, Agreement)| {
        let figures =
            [of.spearman, of.pearson, of.pairwise, of.pairwise_coarse, of.close_pairs, of.biased_raters];
        [raters, of.pairs.to_string()]
            .into_iter()
            .chain(figures.map(|figure| format!("{figure:.3}")))
            .collect()
    };
    if all.is_none() {
        return "No pair was judged twice, so agreement cannot be measured.\n".into();
    }
    let header = [
        "raters",
        "pairs",
        "Spearman",
        "Pearson",
        "pairwise agreement",
        "in three categories",
        "pairs with deviation under 1",
        "raters biased by over 0.5",
    ];
    table(&header, all.into_iter().chain(readers).map(row))
}
