//! The vectors of recently read passages, so that an edit costs only the passages that it touches.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::encoder::{Passage, WIDTH};

pub type Known = FxHashMap<Passage, Arc<[f32]>>;

/// The sentences in a generation: room for two texts of the greatest length, in 12 MB.
const GENERATION: usize = 4_000;

/// Two generations. When the newer fills, the older is forgotten, but for what was recalled meanwhile.
#[derive(Default)]
pub struct Memory {
    newer: Known,
    older: Known,
    sentences: usize,
}

impl Memory {
    pub fn put(&mut self, passage: &Passage, vectors: Arc<[f32]>) {
        if vectors.len() != passage.pieces.len() * WIDTH {
            return;
        }
        if self.sentences >= GENERATION {
            self.older = std::mem::take(&mut self.newer);
            self.sentences = 0;
        }
        if self.newer.insert(passage.clone(), vectors).is_none() {
            self.sentences += passage.pieces.len();
        }
    }

    /// The passages that are known, and in order those that are not, each once.
    pub fn recall(&mut self, passages: impl Iterator<Item = Passage>) -> (Known, Vec<Passage>) {
        let (mut known, mut missing, mut listed) = (Known::default(), Vec::new(), FxHashSet::default());
        for passage in passages {
            if let Some(vectors) = self.newer.get(&passage).or(self.older.get(&passage)).cloned() {
                self.put(&passage, vectors.clone());
                known.insert(passage, vectors);
            } else if listed.insert(passage.clone()) {
                missing.push(passage);
            }
        }
        (known, missing)
    }
}
