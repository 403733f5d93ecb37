//! `--jsonl`: one answer a row, in order, each printed as soon as those before it are.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::failure::Failure;
use crate::{input, output};

#[derive(Default, Serialize, Deserialize)]
struct Id {
    #[serde(default)]
    id: Value,
}

#[derive(Serialize)]
struct Answer<T> {
    id: Value,
    #[serde(flatten)]
    body: T,
}

/// Answers each row of the file on all cores. A bad row gets an error, and the rest go on.
pub fn stream<Row: DeserializeOwned, Body: Serialize>(
    path: &Path,
    answer: impl Fn(Row) -> Result<Body> + Send + Sync + 'static,
) -> Result<()> {
    let work = Arc::new((Mutex::new(rows(path)?.enumerate()), answer));
    let cores = rayon::current_num_threads();
    let (sender, receiver) = mpsc::sync_channel(cores);
    // Plain threads, since one of them may wait on standard input for as long as the program runs.
    let workers: Vec<_> = std::iter::repeat_n((work, sender), cores)
        .map(|(work, sender)| {
            thread::spawn(move || {
                let (rows, answer) = &*work;
                let next = || rows.lock().expect("reading a row does not panic").next();
                std::iter::from_fn(next).try_for_each(|(index, row)| {
                    sender.send((index, row.map(|(line, json)| reply(line, &json, answer)))).ok()
                })
            })
        })
        .collect();

    let progress = progress();
    let mut waiting = BTreeMap::new();
    for (index, reply) in receiver {
        waiting.insert(index as u64, reply);
        while let Some(reply) = waiting.remove(&progress.position()) {
            output::print(&reply.with_context(|| input::unreadable(path))?)?;
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    for worker in workers {
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }
    Ok(())
}

/// The lines that are not blank, each with its number.
fn rows(path: &Path) -> Result<impl Iterator<Item = io::Result<(usize, String)>> + Send + use<>> {
    let mut bytes = input::open(path)?;
    if path.extension().is_some_and(|extension| extension == "gz") {
        bytes = Box::new(MultiGzDecoder::new(bytes));
    }
    // PowerShell writes UTF-16, whose line ends cannot be found until it is decoded.
    let lines = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes)).split(b'\n');
    let rows =
        (1..).zip(lines).map(|(number, line)| Ok((number, firstreader::import::decode(&line?).into_owned())));
    Ok(rows.filter(|row| !matches!(row, Ok((_, json)) if json.trim().is_empty())))
}

fn reply<Row: DeserializeOwned, Body: Serialize>(
    line: usize,
    json: &str,
    answer: impl Fn(Row) -> Result<Body>,
) -> String {
    let Id { id } = serde_json::from_str(json).unwrap_or_default();
    let row = serde_json::from_str(json).with_context(|| format!("Line {line} is not a valid row"));
    match row.and_then(answer) {
        Ok(body) => serde_json::to_string(&Answer { id, body }),
        Err(error) => serde_json::to_string(&Answer { id, body: Failure::from(&error) }),
    }
    .expect("an answer is plain data")
}

/// Counts the rows done. Where they scroll past on the terminal, they are their own progress.
fn progress() -> ProgressBar {
    if io::stdout().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{spinner} {pos} rows in {elapsed}").expect("it is well formed");
    ProgressBar::new_spinner().with_style(style)
}
