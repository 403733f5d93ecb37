//! Progress bars for long work. They draw only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of `steps` steps that clears itself when dropped.
pub fn bar(task: &str, steps: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left").expect("it is well formed");
    ProgressBar::new(steps as u64)
        .with_style(style)
        .with_message(task.to_owned())
        .with_finish(ProgressFinish::AndClear)
}
