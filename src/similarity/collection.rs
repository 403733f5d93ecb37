//! Orders a collection so that similar narratives stand together.

/// The indices of a square similarity matrix, in the order of the leaves of its average-linkage
/// clustering. A text without a value on the diagonal, such as a refused one, comes last.
pub fn order(similarity: &[Vec<Option<f32>>]) -> Vec<usize> {
    let cell = |i: usize, j: usize| similarity[i].get(j).copied().flatten();
    let (rated, refused): (Vec<usize>, Vec<usize>) =
        (0..similarity.len()).partition(|&i| cell(i, i).is_some());
    let value = |i, j| cell(i, j).filter(|value| value.is_finite()).unwrap_or(1.0);
    let mut linkage: Vec<Vec<f32>> =
        rated.iter().map(|&i| rated.iter().map(|&j| value(i.min(j), i.max(j))).collect()).collect();
    let mut clusters: Vec<Vec<usize>> = rated.iter().map(|&text| vec![text]).collect();

    // The nearest-neighbour chain: follow nearest clusters until two are each other's, and merge them.
    let mut chain: Vec<usize> = Vec::new();
    let mut merges_left = clusters.len().saturating_sub(1);
    while merges_left > 0 {
        // A merge keeps the lower index, so cluster 0 always exists.
        let tip = chain.pop().unwrap_or(0);
        let others = (0..clusters.len()).filter(|&other| other != tip && !clusters[other].is_empty());
        // The last of equals wins, so a tie goes back along the chain and cannot make a cycle.
        let nearest = (others.chain(chain.last().copied()))
            .max_by(|&x, &y| linkage[tip][x].total_cmp(&linkage[tip][y]))
            .expect("two clusters remain");
        if chain.pop_if(|previous| *previous == nearest).is_none() {
            chain.extend([tip, nearest]);
            continue;
        }
        let (kept, merged) = (tip.min(nearest), tip.max(nearest));
        let (a, b) = (std::mem::take(&mut clusters[kept]), std::mem::take(&mut clusters[merged]));
        let share = a.len() as f32 / (a.len() + b.len()) as f32;
        for row in &mut linkage {
            row[kept] = row[merged] + share * (row[kept] - row[merged]);
        }
        linkage[kept] = linkage.iter().map(|row| row[kept]).collect();
        clusters[kept] = join(a, b, value);
        merges_left -= 1;
    }
    clusters.into_iter().flatten().chain(refused).collect()
}

/// Joins two runs of texts at their most similar ends.
fn join(mut a: Vec<usize>, mut b: Vec<usize>, similarity: impl Fn(usize, usize) -> f32) -> Vec<usize> {
    let nearest = |text, run: &[usize]| similarity(text, run[0]).max(similarity(text, run[run.len() - 1]));
    if nearest(a[0], &b) > nearest(a[a.len() - 1], &b) {
        a.reverse();
    }
    let end = a[a.len() - 1];
    if similarity(end, b[b.len() - 1]) > similarity(end, b[0]) {
        b.reverse();
    }
    [a, b].concat()
}
