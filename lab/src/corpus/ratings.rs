//! A second rater's labels for the rows of a corpus.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::story::labels_of;
use super::{QualityLabels, Story, read_with};
use crate::stats::mean;

/// The raters' levels are matched only if they share this many rows.
const LEAST_SHARED: usize = 30;

/// Gives each unlabelled story the labels that the file has for its `id`, and counts those. Each rating is
/// shifted by the raters' mean difference on the stories that both labelled.
pub fn add_labels(stories: &mut [Story], path: &Path) -> Result<usize> {
    #[derive(Deserialize)]
    struct Named {
        id: String,
    }
    let rows = read_with(path, |row| Ok((row.parse::<Named>()?.id, labels_of(row)?)))?;
    let theirs: HashMap<String, QualityLabels> =
        rows.into_iter().filter_map(|(id, labels)| Some((id, labels?))).collect();
    let shifts: [f32; 6] = std::array::from_fn(|rating| {
        let gap = |story: &Story| {
            Some(story.labels.as_ref()?.ratings()[rating]? - theirs.get(&story.id)?.ratings()[rating]?)
        };
        let gaps: Vec<f32> = stories.iter().filter_map(gap).collect();
        if gaps.len() < LEAST_SHARED { 0.0 } else { mean(&gaps) as f32 }
    });
    let mut added = 0;
    for story in stories.iter_mut().filter(|story| story.labels.is_none()) {
        if let Some(labels) = theirs.get(&story.id) {
            let [overall, engagement, coherence, emotion, prose, ending] =
                std::array::from_fn(|rating| Some(labels.ratings()[rating]? + shifts[rating]));
            let shifted =
                QualityLabels { overall, engagement, coherence, emotion, prose, ending, ..labels.clone() };
            (story.labels, story.is_rated_second) = (Some(shifted), true);
            added += 1;
        }
    }
    ensure!(added > 0, "no `id` in {} is that of an unlabelled training story", path.display());
    Ok(added)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_harsher_rater_is_raised_to_the_first_ones_level() {
        let story = |id: usize| Story {
            id: id.to_string(),
            labels: (id < 40).then(|| QualityLabels { overall: Some(6.0), ..QualityLabels::default() }),
            ..Story::default()
        };
        let mut stories: Vec<Story> = (0..42).map(story).collect();
        let file = tempfile::NamedTempFile::new().unwrap();
        let shared: String = (0..40).map(|id| format!("{id},5\n")).collect();
        std::fs::write(&file, format!("id,overall\n{shared}40,2\n")).unwrap();
        assert_eq!(add_labels(&mut stories, file.path()).unwrap(), 1);
        let scores: Vec<_> = stories[39..].iter().map(|story| story.labels.as_ref()?.overall).collect();
        assert_eq!(scores, [Some(6.0), Some(3.0), None]);
        assert!(add_labels(&mut stories, file.path()).is_err());
    }
}
