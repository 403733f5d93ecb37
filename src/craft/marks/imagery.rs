//! Concrete things and colours: the words by which Wang, Chen and Li measure imagery, and their kin.

use super::{Found, MarkKind};
use crate::features::categories::{Category, Lexicon};
use crate::features::scan::Scan;

const PICTURED: [Category; 3] = [Category::Object, Category::Animal, Category::Colour];

pub fn find(scan: &Scan) -> Vec<Found> {
    let is_pictured = |&index: &usize| {
        let categories = Lexicon::builtin().of(scan.word(index));
        PICTURED.iter().any(|&category| categories.contains(category)) && !scan.is_name(index)
    };
    let mark = |index| Found {
        kind: MarkKind::Imagery,
        range: scan.range(index),
        note: "Something that a reader can picture.".into(),
    };
    scan.narration().filter(is_pictured).map(mark).collect()
}
