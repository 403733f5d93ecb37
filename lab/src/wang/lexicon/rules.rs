//! Which WordNet senses, VADER entries and listed words make up each category.

use firstreader::features::categories::{Categories, Category, Category::*};
use firstreader::features::lists::VALENCE;
use firstreader::text::is_function_word;

use super::wordnet::{SynsetId, WordNet};

// WordNet's lexicographer files.
const ANIMAL: u8 = 5;
const ARTIFACT: u8 = 6;
const BODY: u8 = 8;
const MESSAGE: u8 = 10;
const FEELING: u8 = 12;
const FOOD: u8 = 13;
const LOCATION: u8 = 15;
const PERSON: u8 = 18;
const PLANT: u8 = 20;
const SUBSTANCE: u8 = 27;
const TIME: u8 = 28;
const TO_COMMUNICATE: u8 = 32;
const TO_FEEL: u8 = 37;

/// The weakest VADER valence, on the scale of -40 to 40, that makes a word positive or negative.
const LEAST_VALENCE: i8 = 5;

/// Words that WordNet leaves out, or has only as adverbs and adjectives without a class.
pub const LISTS: [(Category, &str); 4] = [
    (Myself, "i i'd i'll i'm i've me mine my myself"),
    (You, "thee thine thou thy y'all you you'd you'll you're you've your yours yourself yourselves"),
    (
        Negation,
        "ain't aren't can't cannot couldn't didn't doesn't don't hadn't hasn't haven't \
        isn't mustn't neither never no nobody none nor not nothing nowhere shouldn't wasn't \
        weren't without won't wouldn't",
    ),
    (
        Time,
        "after afterward afterwards again ago already always before currently daily during \
        earlier early eventually ever finally forever formerly immediately late lately later \
        meanwhile never now often once previously recent recently sometimes soon still suddenly \
        then today tomorrow tonight until when whenever while yesterday yet",
    ),
];

/// The categories of a lower-case word.
pub fn categories(net: &WordNet, word: &str) -> Categories {
    let valence = VALENCE.get(word).copied().unwrap_or(0);
    let senses = if is_function_word(word) { Vec::new() } else { net.senses(word) };
    let total: f32 = senses.iter().map(|(_, weight)| weight).sum();
    let by_sense = Category::ALL.into_iter().filter(|&category| {
        let matching = senses.iter().filter(|(id, _)| belongs(net, *id, category));
        matching.map(|(_, weight)| weight).sum::<f32>() > total / 2.0
    });
    let listed = LISTS.iter().filter(|(_, list)| list.split(' ').any(|entry| entry == word));
    by_sense
        .chain(listed.map(|&(category, _)| category))
        .chain((valence >= LEAST_VALENCE).then_some(Positive))
        .chain((valence <= -LEAST_VALENCE).then_some(Negative))
        .collect()
}

fn belongs(net: &WordNet, id: SynsetId, category: Category) -> bool {
    let synset = net.synset(id);
    let file = synset.file;
    let kind_of = |names: &[&str]| names.iter().any(|name| net.is_a(id, name));
    let also = |other| belongs(net, id, other);
    match category {
        Object => file == ARTIFACT && !also(Place) || also(Food) || also(NaturalObject),
        Tool => kind_of(&["instrumentality.n.3"]) && !also(Vehicle),
        Food => file == FOOD,
        Vehicle => kind_of(&["conveyance.n.3"]),
        BuildingPart => kind_of(&[
            "room.n.1",
            "movable_barrier.n.1",
            "partition.n.1",
            "window.n.1",
            "floor.n.1",
            "roof.n.1",
            "stairway.n.1",
            "passageway.n.1",
            "porch.n.1",
            "ceiling.n.1",
        ]),
        NaturalObject => {
            matches!(file, PLANT | SUBSTANCE) || file != BODY && kind_of(&["natural_object.n.1"])
        }
        BodyPart => file == BODY,
        Animal => file == ANIMAL || kind_of(&["animal.n.1"]),
        Human => file == PERSON || kind_of(&["person.n.1", "people.n.1", "social_group.n.1"]),
        Kin => kind_of(&["relative.n.1", "parent.n.1", "family.n.1", "family.n.2"]),
        Place => {
            file == LOCATION
                || kind_of(&[
                    "building.n.1",
                    "housing.n.1",
                    "establishment.n.4",
                    "facility.n.1",
                    "road.n.1",
                    "geological_formation.n.1",
                    "body_of_water.n.1",
                    "land.n.4",
                ])
        }
        Time => file == TIME,
        Colour => kind_of(&["color.n.1", "chromatic.a.3", "achromatic.a.1", "white.a.1", "black.a.1"]),
        Emotion => {
            let names_a_feeling = |&other| net.synset(other).file == FEELING;
            matches!(file, FEELING | TO_FEEL) || id.0 == 'a' && synset.derived.iter().any(names_a_feeling)
        }
        Travel => kind_of(&["travel.v.1", "arrive.v.1", "leave.v.1", "enter.v.1", "travel.n.1"]),
        Communication => matches!(file, MESSAGE | TO_COMMUNICATE),
        Positive | Negative | Myself | You | Negation => false,
    }
}
