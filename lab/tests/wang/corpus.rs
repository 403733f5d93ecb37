//! A small corpus whose upvotes follow known rules: dragons earn them, spreadsheets lose them, an
//! urgent question lifts its answers, and views help.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use fastrand::Rng;
use firstreader_lab::corpus::{QualityLabels, Story};
use firstreader_lab::wang::Command;

pub const GRIPPING: [&str; 4] = [
    "The dragon circled the tower and roared.",
    "A wizard fought the dragon on the tower.",
    "The wizard roared, and the dragon fled.",
    "Flames circled the wizard as the dragon fought.",
];
pub const DULL: [&str; 4] = [
    "The clerk opened the spreadsheet and yawned.",
    "An auditor checked the spreadsheet on the desk.",
    "The auditor yawned, and the clerk typed.",
    "Invoices covered the desk as the clerk checked.",
];
pub const ADVICE: [&str; 4] = [
    "You should always budget carefully.",
    "Good advice is generally worth taking.",
    "Everyone should consider saving regularly.",
    "Budgets are generally a sensible idea.",
];

pub fn text(sentences: &[&str], count: usize, rng: &mut Rng) -> String {
    (0..count).map(|_| sentences[rng.usize(..sentences.len())]).collect::<Vec<_>>().join(" ")
}

/// Every fourth text is advice, not a story.
pub fn stories(count: usize) -> Vec<Story> {
    let mut rng = Rng::with_seed(7);
    let story = |index: usize| {
        let (is_story, gripping, urgent) = (!index.is_multiple_of(4), rng.bool(), index / 4 % 2 == 1);
        let sentences = if !is_story {
            ADVICE
        } else if gripping {
            GRIPPING
        } else {
            DULL
        };
        let views = rng.u64(100..400);
        Story {
            id: format!("s{index}"),
            question_id: format!("q{}", index / 4),
            question: if urgent { "Which dragon roared at you?" } else { "Which clerk yawned at you?" }
                .into(),
            story: text(&sentences, rng.usize(8..11), &mut rng),
            upvotes: Some(
                (views / 100 * if is_story && gripping { 30 } else { 2 } * if urgent { 6 } else { 1 }) as i64,
            ),
            views: Some(views),
            labels: Some(QualityLabels { is_story: Some(is_story), ..QualityLabels::default() }),
            ..Story::default()
        }
    };
    (0..count).map(story).collect()
}

pub fn write(path: PathBuf, stories: &[Story]) -> PathBuf {
    let lines: Vec<String> = stories.iter().map(|story| serde_json::to_string(story).unwrap()).collect();
    fs::write(&path, lines.join("\n")).unwrap();
    path
}

/// Runs `firstreader wang`, with `@name` standing for a file in `folder`.
pub fn run(folder: &Path, line: &str) -> anyhow::Result<()> {
    #[derive(Parser)]
    struct Cli {
        #[command(subcommand)]
        command: Command,
    }
    let expand = |word: &str| word.strip_prefix('@').map_or(word.into(), |name| folder.join(name));
    Cli::try_parse_from(["wang"].into_iter().chain(line.split_whitespace()).map(expand))?.command.run()
}
