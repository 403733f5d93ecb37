//! A real word in another's place, where the words beside it leave no doubt.

use crate::text::among;
use std::ops::Range;

use super::suggest;
use crate::features::scan::Scan;

const COMPARATIVES: &str = "more less better worse rather other bigger smaller larger older younger taller shorter \
    longer faster slower higher lower stronger weaker harder easier smarter louder darker colder warmer greater";
const COMPARED: &str = "a an the me him her us them that this ever usual before any anything anyone mine yours his my one two three";

pub fn check(scan: &Scan, index: usize) -> Option<(Range<usize>, String)> {
    let (word, next) = (scan.word(index), scan.ahead(index, 1));
    let after = |list| among(list, scan.behind(index, 1));
    let before = |list| among(list, next);
    let ends_clause = |index| scan.gap(index).starts_with(['.', ',', '!', '?']);

    if next == "of" && among("could should would must might couldn't shouldn't wouldn't", word) {
        let noun = after("the a his her its their all full sheer")
            || word == "might" && !scan.ahead(index, 2).ends_with(['d', 'n', 't']);
        let meant = noun || among("course necessity", scan.ahead(index, 2));
        return (!meant).then(|| (scan.through(index, index + 1), suggest(&format!("{word} have"))));
    }
    let meant = match word {
        "your" if before("a an the not gonna") => "you're",
        "your" if before("going being doing getting trying") && among("to a", scan.ahead(index, 2)) => {
            "you're"
        }
        "your" if next == "welcome" && ends_clause(index + 1) => "you're",
        "you're" if before("own") || after("of from with at into under") => "your",
        "its" if before("a an the not been just like because my your too so gonna ok okay") => "it's",
        "it's"
            if before("own")
                || after("of from with into under") && !before("a an the not just like been") =>
        {
            "its"
        }
        "their" if before("is are was were isn't aren't wasn't weren't has had would") => "there",
        "their" if before("a an the not gonna") => "they're",
        "their" if after("over out in up down") && ends_clause(index) => "there",
        "there" | "they're" if before("own") => "their",
        "they're" if before("is are was were") => "there",
        "whose" if before("a an the been gonna") => "who's",
        "then" if after(COMPARATIVES) && before(COMPARED) && scan.behind(index, 2) != "each" => "than",
        "than" if after("and since until") => "then",
        "to" if before("much late") && after("way far is was it's were") => "too",
        "to" if next == "much" && ends_clause(index + 1) => "too",
        "too"
            if before("be go see get make do have him me them")
                && after("want wanted need needed going have had used") =>
        {
            "to"
        }
        "loose"
            if after("to will would might didn't don't") && before("my your his their it weight control") =>
        {
            "lose"
        }
        "loosing" if before("my your his her their it weight control") => "losing",
        "affect" if after("an the no side") => "effect",
        "weather" if next == "or" && scan.ahead(index, 2) == "not" => "whether",
        "suppose" if after("was were is are wasn't weren't not i'm you're") && next == "to" => "supposed",
        "breath" if after("to can't couldn't barely") && scan.behind(index, 2) != "breath" => "breathe",
        "breathe" if after("a deep his my") => "breath",
        "of" if after("nodded dozed") && ends_clause(index) => "off",
        "quite" if after("a the") && before("voice room night place street") => "quiet",
        "wont" if after("i you he she it we they") => "won't",
        "cant" if after("i you he she it we they") => "can't",
        _ => return None,
    };
    Some((scan.range(index), suggest(meant)))
}
