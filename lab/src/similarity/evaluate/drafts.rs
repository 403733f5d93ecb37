//! What a writer expects of two drafts of one story.

use anyhow::Result;
use firstreader::text::{Document, Language};

use super::{Figure, Judge, TfIdf};
use crate::corpus::Pair;
use crate::edits::Edit;
use crate::quality::Revision;
use crate::similarity::lessons::PlotTriple;

/// The most stories that are edited, since each edit must be encoded.
const STORIES: usize = 100;
const LIGHT_EDITS: [Edit; 4] = [Edit::Synonym, Edit::Names, Edit::Typos, Edit::DroppedWords];
/// Below this, a rating shows as less than 5 to one decimal.
const IDENTICAL: f32 = 4.95;

pub fn measure(judge: &Judge, pairs: &[Pair]) -> Result<Vec<Figure>> {
    let docs = pairs.iter().step_by(pairs.len().div_ceil(STORIES)).map(|pair| Document::parse(&pair.a));
    let docs: Vec<Document> = docs
        .filter(|doc| doc.language() == Language::English && doc.sentences.len() > 2 && doc.words.len() >= 30)
        .collect();
    let (mut light, mut endings) = (Vec::new(), Vec::new());
    for (index, doc) in docs.iter().enumerate() {
        let other = &docs[(index + 1) % docs.len()];
        if let Some(edited) = LIGHT_EDITS[index % LIGHT_EDITS.len()].apply(doc, other) {
            light.push(judge.rate(&doc.text, &edited.text)?.similarity >= 4.5);
        }
        if other.text != doc.text {
            endings.push(with_ending(judge, &doc.text[..last_sentence(doc)], [doc, other])? < IDENTICAL);
        }
    }
    let long: Vec<&str> = docs.iter().take(STORIES / 5).map(|doc| doc.text.as_str()).collect();
    let long = long.join("\n\n") + "\n\n";
    if let [.., a, b] = docs.as_slice()
        && Document::parse(&long).words.len() < 19_000
    {
        endings.push(with_ending(judge, &long, [a, b])? < IDENTICAL);
    }

    let revisions = Revision::all(include_str!("../../../data/revisions.jsonl"))?;
    let revised = |one: &Revision| Ok(judge.rate(&one.draft, &one.revision)?.similarity >= 4.0);
    Ok(vec![
        Figure::share("a light edit is rated 4.5 or more", &light, None),
        Figure::share(
            "a real revision is rated 4 or more",
            &revisions.iter().map(revised).collect::<Result<Vec<_>>>()?,
            None,
        ),
        Figure::share("another last sentence is not rated identical", &endings, None),
        plots(judge)?,
    ])
}

fn last_sentence(doc: &Document) -> usize {
    doc.sentences.last().map_or(0, |sentence| sentence.range.start)
}

/// The rating of one opening under the last sentences of two stories.
fn with_ending(judge: &Judge, opening: &str, endings: [&Document; 2]) -> Result<f32> {
    let [a, b] = endings.map(|doc| format!("{opening}{}", &doc.text[last_sentence(doc)..]));
    Ok(judge.rate(&a, &b)?.similarity)
}

fn plots(judge: &Judge) -> Result<Figure> {
    let triples = PlotTriple::all(include_str!("../../../data/plot-triples.jsonl"))?;
    let baseline =
        TfIdf::new(triples.iter().flat_map(|triple| [&triple.anchor, &triple.same_plot, &triple.same_names]));
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for (index, triple) in triples.iter().enumerate() {
        let plot = |text| judge.rate(&triple.anchor, text).map(|rating| rating.dimensions.plot);
        if let (Some(same_plot), Some(same_names)) = (plot(&triple.same_plot)?, plot(&triple.same_names)?) {
            ours.push(same_plot > same_names);
            theirs
                .push(baseline.cosine(3 * index, 3 * index + 1) > baseline.cosine(3 * index, 3 * index + 2));
        }
    }
    Ok(Figure::share("`plot` is higher for the same plot than for the same names", &ours, Some(&theirs)))
}
