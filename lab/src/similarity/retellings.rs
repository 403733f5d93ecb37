//! Collections of tales with story types. They have no ratings, but they do have an order: a tale is
//! more like its retellings than like a tale that only shares its words.

use std::path::Path;

use anyhow::Result;
use firstreader::similarity::Narrative;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::tf_idf::TfIdf;
use crate::corpus::read_rows;

/// The collections that have a part to fit on.
pub const FITTED: [&str; 2] = ["aesop", "ashliman"];
/// How many of a tale's retellings, and of the tales of other types, are taken: those nearest in wording.
const NEAREST: (usize, usize) = (2, 3);

#[derive(Deserialize)]
pub struct Tale {
    pub story: String,
    #[serde(default)]
    pub story_type: String,
    split: Option<String>,
}

/// The rows of an optional part of the data folder: none if it is not there.
pub fn optional_rows<T: DeserializeOwned>(data: &Path, name: &str) -> Result<Vec<T>> {
    let path = data.join(format!("{name}.jsonl.gz"));
    if path.exists() { read_rows(path) } else { Ok(Vec::new()) }
}

/// A collection's tales that have a type and can be compared: those to fit on, and the rest.
pub fn read(data: &Path, name: &str) -> Result<(Vec<Tale>, Vec<Tale>)> {
    let tales = optional_rows::<Tale>(data, &format!("retellings/{name}"))?.into_iter();
    let tales =
        tales.filter(|tale| !tale.story_type.is_empty() && Narrative::from(&*tale.story).document().is_ok());
    Ok(tales.partition(|tale| tale.split.as_deref() == Some("train")))
}

/// Indices of a tale, a retelling of it, and a rival of another type.
pub fn rivalries(tales: &[Tale]) -> Vec<[usize; 3]> {
    let vectors = TfIdf::new(tales.iter().map(|tale| &tale.story));
    let mut found = Vec::new();
    for tale in 0..tales.len() {
        let others = (0..tales.len()).filter(|&other| other != tale);
        let mut others: Vec<(f32, usize)> =
            others.map(|other| (vectors.cosine(tale, other), other)).collect();
        others.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (retellings, rivals): (Vec<usize>, Vec<usize>) = others
            .into_iter()
            .map(|(_, other)| other)
            .partition(|&other| tales[other].story_type == tales[tale].story_type);
        for &retelling in retellings.iter().take(NEAREST.0) {
            found.extend(rivals.iter().take(NEAREST.1).map(|&rival| [tale, retelling, rival]));
        }
    }
    found
}
