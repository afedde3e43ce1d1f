//! Damage types, under one name each however they are typed.

/// The usual ones. Any word can be a type.
pub(crate) const DAMAGE_TYPES: [&str; 18] = [
    "acid",
    "ballistic",
    "blunt",
    "cold",
    "crushing",
    "electricity",
    "falling",
    "force",
    "heat",
    "holy",
    "ion",
    "necrotic",
    "piercing",
    "poison",
    "psionic",
    "slashing",
    "sonic",
    "unholy",
];

pub(crate) const PHYSICAL_TYPES: [&str; 7] =
    ["physical", "ballistic", "blunt", "crushing", "falling", "piercing", "slashing"];

pub(crate) const ENERGY_TYPES: [&str; 10] =
    ["energy", "cold", "electricity", "force", "heat", "ion", "light", "plasma", "radiation", "sonic"];

/// Never physical, whatever deals them.
pub(crate) const UNEARTHLY_TYPES: [&str; 4] = ["holy", "necrotic", "psionic", "unholy"];

/// What a weapon can be made of. None is a damage type.
pub(crate) const MATERIALS: [&str; 7] = ["adamantine", "cold iron", "gold", "iron", "mithral", "silver", "wood"];

/// Its words in lower case, each under one name. "Cold iron" is one word, for it is not cold.
pub(crate) fn plain_words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let text = text.to_lowercase();
    let mut typed = text.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).peekable();
    while let Some(word) = typed.next() {
        let name = match word {
            "cold" if typed.next_if_eq(&"iron").is_some() => "cold iron",
            "coldiron" => "cold iron",
            "silvered" => "silver",
            "mithril" => "mithral",
            "wooden" => "wood",
            "fire" => "heat",
            "psychic" => "psionic",
            "electric" | "electrical" | "lightning" => "electricity",
            "bludgeoning" => "blunt",
            "ice" => "cold",
            "sound" => "sonic",
            "poisons" => "poison",
            "death" => "necrotic",
            "good" => "holy",
            "evil" => "unholy",
            word => word,
        };
        words.push(name.into());
    }
    words
}

/// The types in text such as "Fire / sonic", each once.
pub(crate) fn damage_types(text: &str) -> Vec<String> {
    let mut types: Vec<String> = Vec::new();
    for word in plain_words(text) {
        if !matches!(word.as_str(), "and" | "or" | "damage") && !MATERIALS.contains(&&*word) && !types.contains(&word) {
            types.push(word);
        }
    }
    types
}

/// Whether every word of it is a damage type that the rules know.
pub(crate) fn is_damage_type(text: &str) -> bool {
    let types = damage_types(text);
    !types.is_empty() && types.iter().all(|it| DAMAGE_TYPES.contains(&it.as_str()))
}
