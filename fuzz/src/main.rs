//! Any bytes give a value or a refusal, and a value can be used. `DECODER` picks the decoder; see scripts/fuzz.

#![no_main]

mod hand_back;

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use pipsheet::basics::Choice;
use pipsheet::dice::{Generator, Odds, read_notation};
use pipsheet::exchange::{Contents, read_link, read_text, write_stat_block};
use pipsheet::lucky::Roster;
use pipsheet::storage::{Body, Shelf, parse_json, read_envelope};
use pipsheet::table::{Lineup, Table};
use pipsheet::woin::pack::{Content, Pack};
use pipsheet::woin::{Stat, build};
use rand::SeedableRng;

static DECODER: LazyLock<String> = LazyLock::new(|| std::env::var("DECODER").expect("DECODER is set"));

fn use_up(contents: Contents) {
    let mut shelf = Shelf::default();
    contents.items.iter().for_each(|item| shelf.put(item.record.clone()));
    for item in contents.items {
        let record = item.record;
        assert_eq!(read_envelope(record.envelope(), &|_| None).expect("what was read can be stored").record, record);
        if let Body::Woin(character) = &record.body {
            Stat::ALL.iter().for_each(|&stat| _ = character.stat(stat));
            write_stat_block(character);
        }
        shelf.pack(record.id).into_iter().for_each(use_pack);
        shelf.table(record.id).into_iter().for_each(|table| use_table(table, &shelf));
        if let Some((character, game)) = shelf.lucky(record.id).and_then(|it| Some((it, shelf.game(it.game)?))) {
            character.problems(game);
            _ = character.clone().surprise(game, &mut dice());
        }
    }
}

fn dice() -> Generator {
    Generator::seed_from_u64(0)
}

fn use_pack(pack: &Pack) {
    pack.problems(None);
    let content = Content::default().with_own(Default::default(), pack);
    _ = build::surprise(&mut build::start_draft(Default::default()), &content, &mut dice());
}

fn use_table(table: &Table, shelf: &Shelf) {
    let mut table = table.clone();
    table.catch_up(shelf, &mut dice());
    table.pending.iter().for_each(|hit| _ = hit.in_words(table.seats.with(shelf)));
    table.challenges.iter().for_each(|it| _ = (it.standing(), it.odds(shelf)));
    Lineup::of(&table, shelf);
    _ = table.next_turn(shelf, &mut dice());
}

/// A link around any bytes, so that the fuzzer gets past the checksum.
fn link_to(json: &[u8], letter: char) -> String {
    let dictionaries: [&[u8]; 4] = [
        include_bytes!("../../src/exchange/link-dictionary-1.txt"),
        include_bytes!("../../src/exchange/link-dictionary-3.txt"),
        include_bytes!("../../src/exchange/link-dictionary-4.txt"),
        include_bytes!("../../src/exchange/link-dictionary-5.txt"),
    ];
    let dictionary = dictionaries[..if letter == '1' { 1 } else { 4 }].concat();
    let whole = miniz_oxide::deflate::compress_to_vec_zlib(&[&dictionary, json].concat(), 0);
    let blocks = miniz_oxide::deflate::compress_to_vec(json, 1);
    format!("{letter}{}", URL_SAFE_NO_PAD.encode([&blocks, &whole[whole.len() - 4..]].concat()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match DECODER.as_str() {
        "notation" => {
            // The odds of the very largest pools would slow the search to a crawl.
            if let Some(pool) = read_notation(&text).ok().filter(|pool| pool.mean().abs() < 500.0) {
                Odds::of(&pool, Some(bytes.len() as i32));
            }
        }
        "link" => [read_link(&text), read_link(&link_to(bytes, '1'))].into_iter().flatten().for_each(use_up),
        "hand-back" => hand_back::use_up(bytes),
        "pack" => parse_json(&text).iter().flat_map(Pack::read).for_each(|pack| use_pack(&pack)),
        _ => read_text(&text).into_iter().for_each(use_up),
    }
});
