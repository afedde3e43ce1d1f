//! Something to start from, for a player who has no name or hook in mind.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::basics::Choice;
use crate::woin::character::Character;

/// By setting: fantasy, modern and future. Each has given names, and then family names.
const NAMES: [[&str; 2]; 3] = [
    [
        "Aldith Anselm Berrin Brannoc Cerys Corvin Dunstan Edda Elowen Fenna Garrow Gisla Hale Hesper Idris Ilsabet \
         Joren Kerra Leofric Linnet Maelis Merrow Nessa Odo Osric Perrin Quenby Rhoswen Sorrel Tamsin Tolan Ulla Wystan",
        "Ashgrove Barrowby Blackfen Cinderby Coldharbour Dunmarrow Elderwick Farthing Fenwright Greyling Harrowgate \
         Hollowell Ironside Kettleby Larkspur Marchbank Nettlefold Oakhanger Pennyroyal Quill Rooksby Saltmarsh \
         Stonehewer Thornquist Underbough Wainscot Yarrow",
    ],
    [
        "Amara Anil Beto Bronwen Carys Chidi Dmitri Elif Esi Farid Greta Hana Hiro Imogen Ines Jonas Kofi Leila Lucia \
         Marek Mei Naveen Noor Oskar Paloma Rafi Sana Tomas Uma Viktor Wanjiru Yusuf Zofia",
        "Adeyemi Bakshi Brandt Castellan Chau Devlin Duarte Esposito Farrow Gallardo Halloran Iwasaki Jovanic Kowal \
         Lindqvist Marchetti Mbeki Nakamura Okonkwo Petrakis Quinlan Reyes Sandoval Tanaka Ueda Vance Whitlock",
    ],
    [
        "Anzo Bex Cassia Corin Dax Eluned Fenn Galen Hex Ishi Jax Juno Kestrel Lio Lyra Mirren Nyx Orrin Pax Quill Rho \
         Sable Sol Tarn Teodor Una Vesper Wyn Xan Yara Zed Zephy",
        "Altair Arclight Belt-Okafor Brahe Cerean Corvus Drift Eos Farlight Gantry Halcyon Ionescu Juno-Reyes Kepleri \
         Lagrange Meridian Nadir Novak-Oru Orison Perihel Quasar Rigel Solano Tycho Umbra Voss Zenith",
    ],
];

/// Each follows "who", and suits any setting.
const HOOKS: [&str; 48] = [
    "collects old maps",
    "never forgets a face",
    "cooks for anyone who will sit still",
    "is looking for a lost sibling",
    "knows every card game and cheats at most",
    "keeps bees",
    "writes terrible poetry",
    "owes money in every port",
    "studies ruined buildings",
    "cannot pass a locked door",
    "repairs broken instruments",
    "knows the stars by name",
    "adopts stray animals",
    "is an authority on cheese",
    "keeps a record of every bet",
    "once walked across a desert",
    "collects ghost stories",
    "judges people by their boots",
    "speaks a dead language",
    "grows rare plants in tins",
    "can mimic any birdsong",
    "studies old battles",
    "brews dreadful tea",
    "is sure that the famous are all impostors",
    "carves small animals for strangers",
    "is afraid of geese, with reason",
    "sends money home to nine cousins",
    "was declared dead by mistake",
    "is teaching themself to read music",
    "carries a key that fits nothing yet",
    "has a twin with a worse reputation",
    "mends socks while on watch",
    "left someone at the altar",
    "rates every bed that they sleep in",
    "cannot tell a joke, and keeps trying",
    "is saving up for an orchard",
    "sketches everyone who is asleep",
    "inherited a feud",
    "tries the local delicacy, always",
    "answers to a dead friend’s nickname",
    "presses flowers in a rulebook",
    "has won one duel, by accident",
    "gives their weapons polite names",
    "is writing a guide to bad roads",
    "knows a cure for hiccups from every region",
    "still has the first coin that they earned",
    "hums when lying",
    "has promised to be home by midwinter",
];

pub(crate) fn some_name(character: &Character, rng: &mut dyn Rng) -> String {
    let lists = NAMES.get(character.setting().index()).unwrap_or(&NAMES[1]);
    lists.map(|names| names.split_whitespace().choose(rng).unwrap_or_default()).join(" ")
}

pub(crate) fn some_hook(rng: &mut dyn Rng) -> String {
    HOOKS.choose(rng).copied().unwrap_or_default().into()
}
