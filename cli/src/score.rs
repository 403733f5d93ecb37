//! `firstreader score`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use firstreader::quality::{Aspects, Genre, QualityEstimate, UpvoteEstimate};
use firstreader::{Assessment, Audience, block_on};
use serde::Deserialize;

use crate::input::Story;
use crate::options::Scoring;
use crate::{jsonl, output};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  firstreader score story.docx
  firstreader score answer.txt --question \"What is your best travel story?\" --audience answers
  firstreader score story.md --reader holistic-lstm --json
  firstreader score --jsonl stories.jsonl > scores.jsonl")]
pub struct Args {
    /// A .txt, .md, .docx, .odt, .rtf or .html file, or - for standard input
    #[arg(value_name = "STORY_FILE", required_unless_present = "jsonl")]
    story: Option<PathBuf>,
    /// Score each row {id?, story, question?, audience?} of a file or -, and print a JSON line for each
    #[arg(long, value_name = "FILE", conflicts_with = "story")]
    jsonl: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    scoring: Scoring,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a story")]
struct Row {
    story: String,
    question: Option<String>,
    audience: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let Some(path) = self.story else {
            return score_rows(&self.jsonl.expect("clap requires one of the two"), self.scoring);
        };
        let scored = Story::read(&path).and_then(|story| {
            let assessment =
                block_on(self.scoring.engine()?.assess(&self.scoring.request(story.text.clone())))?;
            Ok((story, assessment))
        });
        if self.json {
            return output::print_json_or_failure(scored.map(|(story, found)| placed_in_file(found, &story)));
        }
        let (story, assessment) = scored?;
        output::print(&describe(&story, &assessment))
    }
}

fn score_rows(path: &Path, scoring: Scoring) -> Result<()> {
    let engine = scoring.engine()?;
    jsonl::stream(path, move |row: Row| {
        let mut request = scoring.request(row.story);
        request.question = row.question.or(request.question);
        if let Some(name) = row.audience.filter(|name| !name.is_empty()) {
            request.audience = Some(name.parse()?);
        }
        Ok(block_on(engine.assess(&request))?)
    })
}

/// Moves the offsets past the title that was taken off the file.
pub fn placed_in_file(mut assessment: Assessment, story: &Story) -> Assessment {
    let passages = assessment.passages.iter_mut().flat_map(|passage| [&mut passage.start, &mut passage.end]);
    let notes = assessment.notes.iter_mut().flat_map(|note| [&mut note.start, &mut note.end]);
    passages.chain(notes).for_each(|offset| *offset += story.offset);
    assessment
}

fn describe(story: &Story, assessment: &Assessment) -> String {
    let QualityEstimate { score, low, high, percentile, reference, .. } = &assessment.quality;
    let peers = match reference.audience {
        Audience::Answers => "stories told in answer to AskReddit questions",
        Audience::Prompts => "stories written for WritingPrompts",
        Audience::Forum => "stories posted to Reddit under their own titles",
    };
    let mut lines = vec![
        output::printable(story.title.as_ref().unwrap_or(&story.file)),
        String::new(),
        format!("Score {score:.1} of 10; a reader would likely give {low:.1} to {high:.1}."),
        format!("That is above {:.0}% of {} {peers}.", percentile.clamp(1.0, 99.0), reference.count),
    ];
    if assessment.story.probability < 0.5 {
        lines.push("This does not read as a story, so take the figures lightly.".into());
    }
    if assessment.extrapolating {
        lines.push(
            "It is longer than nearly all that the model learned from, so the figures are less sure.".into(),
        );
    }
    let Aspects { engagement, coherence, emotion, prose, ending } = assessment.aspects;
    let aspects = [
        ("Engagement", engagement),
        ("Coherence", coherence),
        ("Emotion", emotion),
        ("Prose", prose),
        ("Ending", ending),
    ];
    let notes = (1..).zip(&assessment.notes).map(|(number, note)| {
        format!("  {number}. {}\n     {}", output::excerpt(&story.text, note.start, note.end), note.text)
    });
    lines.join("\n")
        + &output::section("Out of 5", aspects.map(|(name, rating)| output::rated(name, rating)))
        + &output::section("In brief", facts(assessment))
        + &output::section("Look here first", notes)
}

fn facts(assessment: &Assessment) -> Vec<String> {
    let UpvoteEstimate { median, low, high, .. } = assessment.upvotes;
    let stats = &assessment.stats;
    let genre = match assessment.story.genre {
        Genre::Anecdote => "a personal anecdote",
        Genre::Fiction => "general fiction",
        Genre::Speculative => "science fiction or fantasy",
        Genre::Horror => "horror",
        Genre::Joke => "a joke or sketch",
        Genre::Tale => "a traditional tale",
        Genre::None => "something other than a story",
    };
    let facts = [
        ("Reads as", Some(genre.into())),
        ("Question fit", assessment.question_fit.map(|fit| format!("{:.0}%", fit * 100.0))),
        ("Upvotes", Some(format!("about {median:.0}, likely {low:.0} to {high:.0}, with typical exposure"))),
        ("Length", Some(format!("{} words, {:.0} min to read", stats.words, stats.reading_minutes.ceil()))),
        ("Level", Some(format!("grade {:.0}", stats.reading_grade))),
        ("Dialogue", Some(format!("{:.0}%", stats.dialogue_share * 100.0))),
        ("Mistakes", Some(format!("{} likely", stats.mistakes))),
    ];
    facts.into_iter().filter_map(|(name, fact)| Some(output::labelled(name, &fact?))).collect()
}
