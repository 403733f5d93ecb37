//! Section 4.6: dividing a text into regions.

/// The regions of a story, `k_reg`. The question makes one more.
pub const STORY_REGIONS: usize = 10;

/// The words in a region, `k_tok`.
pub const REGION_WORDS: usize = 36;

/// The question's first words, then the middle words of each of the story's even partitions.
pub fn regions<'a, T>(question: &'a [T], story: &'a [T]) -> [&'a [T]; 1 + STORY_REGIONS] {
    let boundary = |index: usize| index * story.len() / STORY_REGIONS;
    std::array::from_fn(|index| {
        if index == 0 {
            return &question[..question.len().min(REGION_WORDS)];
        }
        let partition = &story[boundary(index - 1)..boundary(index)];
        let kept = partition.len().min(REGION_WORDS);
        &partition[(partition.len() - kept) / 2..][..kept]
    })
}
