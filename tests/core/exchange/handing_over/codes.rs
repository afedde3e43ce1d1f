use rand::RngExt;

use super::*;

const SITE: &str = "https://a-group.example/games/pipsheet/";

fn data(length: usize, seed: u64) -> String {
    let mut dice = rng(seed);
    (0..length).map(|_| dice.random_range('a'..='z')).collect()
}

#[test]
fn no_code_is_finer_than_version_20_and_the_parts_come_together_in_any_order() {
    for (length, parts) in [(810, 1), (811, 2), (2000, 5), (18_800, 40)] {
        let (data, mut gathering) = (data(length, 0), Gathering::default());
        let texts = code_texts(SITE, &data);
        assert_eq!(texts.len(), parts);
        assert!(texts.iter().all(|text| QrCode::of(text).unwrap().side <= 97 + 8));
        let scanned: Vec<Scanned> = texts.iter().rev().map(|text| gathering.take(text).unwrap()).collect();
        assert_eq!(scanned.last(), Some(&Scanned::Whole(data)));
        assert!(scanned[..parts - 1].iter().all(|it| matches!(it, Scanned::Partly { missing, .. } if missing[0] == 1)));
    }
    assert!(code_texts(SITE, &data(18_801, 0)).is_empty());
}

#[test]
fn two_phones_in_view_by_turns_do_not_mix() {
    let (wholes, mut gathering) = ([data(900, 1), data(900, 2)], Gathering::default());
    let [one, other] = wholes.each_ref().map(|data| code_texts(SITE, data));
    let scanned = [&one[0], &other[0], &one[0], &other[1], &one[1]].map(|text| gathering.take(text).unwrap());
    assert_eq!(scanned[3..], [Scanned::Whole(wholes[1].clone()), Scanned::Whole(wholes[0].clone())]);
}

#[test]
fn what_is_no_code_or_only_a_part_says_so() {
    let (texts, mut gathering) = (code_texts(SITE, &data(900, 3)), Gathering::default());
    assert_refused(gathering.take("WIFI:S:The Green Dragon;;"), "not one of Pipsheet's");
    assert_refused(read_text(&texts[0]), "one part of a code");
    gathering.take(&texts[0]).unwrap();
    assert_refused(gathering.take(&format!("{}x", texts[1])), "do not fit together");
}
