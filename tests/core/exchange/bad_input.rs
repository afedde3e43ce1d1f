use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use pipsheet::basics::Refusal;
use pipsheet::exchange::*;
use pipsheet::storage::{Body, FORMAT, Record};
use pipsheet::woin::{self, Character};
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

/// Our own file and link, and then the other tools' samples.
fn samples() -> Vec<String> {
    let mut library = Device::default().tab();
    let id = library.add_woin(Character { name: "Zoë “Ace” d’Arc".into(), ..woin::example() });
    let link =
        format!("https://a-group.example/#/shared/{}", link_data(library.shelf(), id, &Default::default()).unwrap());
    let others = [
        "foundry-actor.json",
        "older-three-defenses.txt",
        "builder-dump.txt",
        "one-stat-a-line.txt",
        "two-creatures-and-noise.txt",
    ];
    [export_file(&library, id, &Default::default()), link]
        .into_iter()
        .chain(others.map(|file| fixture(&format!("imports/{file}"))))
        .collect()
}

/// With the text that a browser makes of a file's bytes.
fn open_file(bytes: &[u8]) -> Result<ImportPreview, Refusal> {
    let file = ("file".into(), Ok(String::from_utf8_lossy(bytes).into()));
    ImportPreview::of_files(&[file], &Device::default().tab())
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for text in samples() {
        let variants = [
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\n\n{}\n\n", text.replace('\n', "\n\n")),
            format!("```\n{text}\n```"),
        ];
        let clean = read_text(&text).unwrap();
        for (index, variant) in variants.iter().enumerate() {
            let preview = open_file(variant.as_bytes()).unwrap();
            assert_eq!((preview.contents(), preview.problems.len()), (&clean, 0), "variant {index} of {text}");
        }
    }
}

#[test]
fn a_file_in_an_encoding_that_it_does_not_declare_is_told_why() {
    let windows_1252 = [b"Zo\xeb\n", super::SCORES.as_bytes()].concat();
    assert!(open_file(&windows_1252).unwrap().problems[0].contains("save it as UTF-8"));
    let utf_16: Vec<u8> = super::SCORES.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(open_file(&utf_16), "no byte order mark");
}

#[test]
fn a_link_survives_wrapping_quoting_and_punctuation() {
    let link = &samples()[1];
    let wrapped = link.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>();
    for text in [
        format!("{link}."),
        format!("Here: <{link}> enjoy"),
        format!("[Zoë]({link})"),
        wrapped.join("\r\n"),
        wrapped.join("\n> "),
    ] {
        assert_eq!(read_text(&text), read_text(link), "{text}");
    }
    assert_refused(read_text(&link[..link.len() - 9]), "cut short");
    assert_refused(read_text(&link.replace("#/shared/4", "#/shared/6")), "newer");
}

#[test]
fn what_is_not_a_character_is_refused_by_name() {
    let file = &samples()[0];
    let with_data = |data| {
        json!({ "format": 1, "id": "00000000-0000-4000-8000-000000000001", "kind": "woin-character", "data": data })
            .to_string()
    };
    let bomb = base64::engine::general_purpose::URL_SAFE_NO_PAD
        .encode(miniz_oxide::deflate::compress_to_vec(&vec![b' '; 2 << 20], 6));
    for (text, words) in [
        (String::new(), "empty"),
        (file[..file.len() / 2].into(), "cut off"),
        ("null".into(), "not a Pipsheet file"),
        ("[]".into(), "not a Pipsheet file"),
        (r#"{"name":"left-pad"}"#.into(), "not a Pipsheet file"),
        (file.replacen(&format!("\"format\": {FORMAT}"), &format!("\"format\": {}", FORMAT + 1), 1), "newer"),
        (" ".repeat(10 * 1024 * 1024 + 1), "10 MB"),
        (format!("#/shared/1{bomb}"), "1 MB"),
        (format!("{}{}", "[".repeat(65), "]".repeat(65)), "64"),
        ("[".repeat(100_000), "64"),
        (with_data(json!({ "gear": vec![json!({}); 501] })), "500 rows"),
        (with_data(json!({ "notes": "n".repeat(50_001) })), "50,000"),
        (with_data(json!({ "size": "vast" })), "size"),
    ] {
        assert_refused(read_text(&text), words);
    }
    assert_refused(open_file(b"\x89PNG\r\n\x1a\n\0\0"), "picture");
    assert_refused(open_file(b"\xff\xd8\xff\xe0\0\x10JFIF"), "picture");
    assert_refused(open_file(b"%PDF-1.7"), "PDF");
}

#[test]
fn a_portrait_that_is_an_address_is_left_out() {
    let file =
        samples()[0].replacen("\"modified\"", "\"portrait\": \"https://example.invalid/a.png\", \"modified\"", 1);
    let item = read_text(&file).unwrap().items.remove(0);
    assert!(item.record.portrait.is_empty() && item.warnings[0].contains("portrait was left out"));
}

const DICTIONARY: &[u8] = include_bytes!("../../../src/exchange/link-dictionary-1.txt");

/// A link around any bytes, with a checksum that holds.
fn link_to(json: &[u8]) -> String {
    let whole = miniz_oxide::deflate::compress_to_vec_zlib(&[DICTIONARY, json].concat(), 0);
    let blocks = miniz_oxide::deflate::compress_to_vec(json, 1);
    format!("1{}", URL_SAFE_NO_PAD.encode([&blocks, &whole[whole.len() - 4..]].concat()))
}

fn example_as_json() -> String {
    json!([Record::new(Default::default(), Body::Woin(woin::example().into())).envelope()]).to_string()
}

#[test]
fn a_link_that_is_made_here_gets_as_far_as_its_json() {
    assert_eq!(read_link(&link_to(example_as_json().as_bytes())).unwrap().items.len(), 1);
    assert_refused(read_link(&link_to(example_as_json().replace("\"hook\"", "\"hock\"").as_bytes())), "hock");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_with_damaged_compressed_bytes_is_refused_or_reads_the_same(
        flips in prop::collection::vec((any::<prop::sample::Index>(), 1..=255_u8), 1..4),
    ) {
        let mut library = Device::default().tab();
        let id = library.add_woin(woin::example());
        let data = link_data(library.shelf(), id, &Default::default()).unwrap();
        let mut bytes = URL_SAFE_NO_PAD.decode(&data[1..]).unwrap();
        for (at, bits) in flips {
            *at.get_mut(&mut bytes) ^= bits;
        }
        match read_link(&format!("1{}", URL_SAFE_NO_PAD.encode(bytes))) {
            Ok(contents) => prop_assert_eq!(Ok(contents), read_link(&data)),
            Err(refusal) => prop_assert!(refusal.0.contains("damaged"), "{}", refusal),
        }
    }

    #[test]
    fn a_link_with_damaged_json_gives_a_message_or_something_that_is_stored_whole(
        splices in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, "[0-9]{0,7}|[a-z]{0,2}|[-{}\\[\\]\",:]"), 1..3),
    ) {
        let mut json = example_as_json().into_bytes();
        for (at, length, text) in splices {
            let from = at.index(json.len());
            json.splice(from..json.len().min(from + length), text.bytes());
        }
        match read_link(&link_to(&json)) {
            Ok(contents) => {
                let device = Device::default();
                prop_assert_eq!(device.tab().take(&contents, None), Ok(()));
                prop_assert_eq!(&device.tab().records()[0].body, &contents.items[0].record.body);
            }
            Err(refusal) => prop_assert!(refusal.0.ends_with('.')),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_give_a_message_or_something_that_can_be_stored(
        sample in prop::sample::select(samples()),
        noise in prop::collection::vec(any::<u8>(), 0..40),
        splices in prop::collection::vec((any::<prop::sample::Index>(), 0..30_usize, "[0-9]{0,12}|\\PC{0,3}|[-\n(){}\",:]"), 0..5),
    ) {
        let mut damaged = sample.into_bytes();
        for (at, length, text) in splices {
            let from = at.index(damaged.len());
            damaged.splice(from..damaged.len().min(from + length), text.bytes());
        }
        let read_file = |bytes| open_file(bytes).map(|preview| preview.contents().clone());
        for read in [read_file(&damaged), read_file(&noise), read_link(&format!("1{}", String::from_utf8_lossy(&noise)))] {
            match read {
                Ok(contents) => prop_assert_eq!(Device::default().tab().take(&contents, None), Ok(())),
                Err(refusal) => prop_assert!(refusal.0.ends_with('.')),
            }
        }
    }
}
