//! Two devices edit, send, skip, repeat and reorder at random.

use pipsheet::basics::without_row_ids;
use pipsheet::woin::{ItemKey, Kept};
use proptest::prelude::*;

use super::*;

#[derive(Clone, Debug)]
enum Step {
    Award(i32),
    Buy,
    Money(i32),
    Potions(i32),
    Loot,
    Wound,
    Condition(&'static str),
    Note,
    ChangeArmor,
    Share,
    HandBack,
    /// Any that the other has ever sent, with an answer to its questions. `true` has it undone at once.
    Receive(prop::sample::Index, bool, bool),
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        1 => (1..3).prop_map(Step::Award),
        1 => Just(Step::Buy),
        2 => (-9..9).prop_map(Step::Money),
        1 => (-2..3).prop_map(Step::Potions),
        1 => Just(Step::Loot),
        2 => Just(Step::Wound),
        1 => prop::sample::select(vec!["dazed", "bleeding"]).prop_map(Step::Condition),
        1 => Just(Step::Note),
        1 => Just(Step::ChangeArmor),
        3 => Just(Step::Share),
        2 => Just(Step::HandBack),
        5 => (any::<prop::sample::Index>(), any::<bool>(), prop::bool::weighted(0.1))
            .prop_map(|(which, theirs, undone)| Step::Receive(which, theirs, undone)),
    ]
}

/// What both should come to.
#[derive(Debug, Default, PartialEq)]
struct Totals {
    xp: i32,
    raises: i32,
    money: i32,
    potions: i32,
    loot: i32,
    notes: usize,
}

/// Enough that no run takes either below nothing, where they stop adding up.
const PLENTY: i32 = 1000;

trait Game {
    fn start() -> Body;
    /// `wounds` is a number that no other step has given.
    fn play(body: &mut Body, step: &Step, wounds: i32, totals: &mut Totals);
    /// With the wounds.
    fn totals(body: &Body) -> (Totals, i32);
}

fn notes_in(notes: &str) -> usize {
    notes.lines().filter(|line| line.starts_with("Note")).count()
}

struct Woin;

impl Game for Woin {
    fn start() -> Body {
        let mut sheet = Character { money: Decimal::whole(PLENTY as u16), xp: Vec::new(), ..wren() };
        give(&mut sheet, POTION, PLENTY - 2);
        Body::Woin(sheet.into())
    }

    fn play(body: &mut Body, step: &Step, wounds: i32, totals: &mut Totals) {
        let Body::Woin(it) = body else { panic!() };
        match *step {
            Step::Award(xp) => {
                it.record_xp("A fight", xp);
                totals.xp += xp;
            }
            Step::Buy => {
                // The same raise on both sides would be one.
                it.record_xp(&format!("AGI {wounds}"), -3);
                it.xp.last_mut().unwrap().attribute = Some(Attribute::Agi);
                (totals.xp, totals.raises) = (totals.xp - 3, totals.raises + 1);
            }
            Step::Money(by) => {
                it.money = Decimal::whole((it.money.hundredths() / 100 + i64::from(by)) as u16);
                totals.money += by;
            }
            Step::Potions(by) => {
                give(it, POTION, by);
                totals.potions += by;
            }
            Step::Loot => {
                give(it, "Gem", 1);
                totals.loot += 1;
            }
            Step::Wound => it.state.wounds = wounds.into(),
            Step::Condition(name) => _ = it.inflict(name),
            Step::Note => {
                it.notes += &format!("\nNote {wounds}");
                totals.notes += 1;
            }
            Step::ChangeArmor => match it.gear.iter().find(|it| it.name == "Oilskin coat") {
                Some(coat) => it.keep_item(ItemKey::Gear(coat.id), Kept::Ready).unwrap(),
                None => it.keep_item(ItemKey::Armor, Kept::Carried).unwrap(),
            },
            _ => {}
        }
    }

    fn totals(body: &Body) -> (Totals, i32) {
        let Body::Woin(it) = body else { panic!() };
        assert_eq!(count(it, "Oilskin coat"), 1);
        let totals = Totals {
            xp: it.xp_left(),
            raises: it.score(Attribute::Agi) - wren().score(Attribute::Agi),
            money: (it.money.hundredths() / 100) as i32 - PLENTY,
            potions: count(it, POTION) - PLENTY,
            loot: count(it, "Gem"),
            notes: notes_in(&it.notes),
        };
        (totals, it.state.wounds.get())
    }
}

struct Lucky;

/// Its level is read as it is stored, so that every wound can be a different one.
const TRACK: &str = "77";

impl Game for Lucky {
    fn start() -> Body {
        Body::Lucky(lucky::Character { ledger: Vec::new(), ..lucky::example() }.into())
    }

    fn play(body: &mut Body, step: &Step, wounds: i32, totals: &mut Totals) {
        let Body::Lucky(it) = body else { panic!() };
        match *step {
            Step::Award(xp) => {
                it.award(Points::Experience, xp, "A fight");
                totals.xp += xp;
            }
            Step::Buy => {
                it.award(Points::Experience, -3, &format!("A raise to {wounds}"));
                let (game, line) = (it.game, it.ledger.last_mut().unwrap());
                (line.raised, line.raised_in) = (Some(78), vec![game]);
                it.rating_mut(78).raised.shift(1);
                (totals.xp, totals.raises) = (totals.xp - 3, totals.raises + 1);
            }
            Step::Money(by) => {
                it.award(Points::Success, by, "");
                totals.money += by;
            }
            Step::Loot => {
                it.weapons.push(lucky::Weapon { name: format!("Gem {wounds}"), ..Default::default() });
                totals.loot += 1;
            }
            Step::Wound => it.tracks.entry(TRACK.into()).or_default().level = Some(wounds.into()),
            Step::Note => {
                it.notes += &format!("\nNote {wounds}");
                totals.notes += 1;
            }
            _ => {}
        }
    }

    fn totals(body: &Body) -> (Totals, i32) {
        let Body::Lucky(it) = body else { panic!() };
        let totals = Totals {
            xp: it.balance(Points::Experience),
            raises: it.rating(78).raised.get(),
            money: it.balance(Points::Success),
            potions: 0,
            loot: it.weapons.iter().filter(|it| it.name.starts_with("Gem")).count() as i32,
            notes: notes_in(&it.notes),
        };
        (totals, it.tracks.get(TRACK).and_then(|it| it.level).map_or(0, |it| it.get()))
    }
}

/// Says whether anything was stored.
fn receive(library: &mut Library, text: &str, take_theirs: bool) -> bool {
    let mut preview = ImportPreview::of_text(text, library).unwrap();
    assert!(preview.is_an_update(), "{:?}", preview.problems);
    let index = preview.offers.len() - 1;
    for clash in 0..preview.offers[index].chosen_update().unwrap().clashes.len() {
        preview.answer(index, clash, take_theirs, library);
    }
    !preview.store(library, false).unwrap().stored.is_empty()
}

fn check<G: Game>(steps: &[(bool, Step)], player_first: bool) -> Result<(), TestCaseError> {
    let (player, master, id) = both_have(G::start());
    let (mut devices, mut sent) = ([player, master], [Vec::new(), Vec::new()]);
    let (mut expected, mut wounds_given) = (Totals::default(), vec![0]);
    for (number, (is_master, step)) in steps.iter().enumerate() {
        let (me, other) = (usize::from(*is_master), usize::from(!*is_master));
        let device = &mut devices[me];
        match step {
            Step::HandBack if *is_master => sent[me].push(hand_back(device, &[id])),
            Step::Share | Step::HandBack => sent[me].push(device.link(id)),
            Step::Receive(_, _, _) if sent[other].is_empty() => {}
            Step::Receive(which, take_theirs, is_undone) => {
                let text: &String = which.get(&sent[other]);
                if receive(device, text, *take_theirs) && *is_undone {
                    device.undo().unwrap();
                }
            }
            // A game master's notes stay with them.
            Step::Note if *is_master => {}
            _ => {
                // Odd, so that no two add up to a third.
                let wounds = 2 * number as i32 + 1;
                wounds_given.extend(matches!(step, Step::Wound).then_some(wounds));
                device.work(|draft| G::play(&mut draft.shelf.get_mut(id).unwrap().body, step, wounds, &mut expected));
            }
        }
    }

    let [player, master] = &mut devices;
    if !player_first {
        receive(player, &hand_back(master, &[id]), true);
    }
    receive(master, &player.link(id), false);
    if player_first {
        receive(player, &hand_back(master, &[id]), true);
    }
    let [mine, theirs] = devices.each_ref().map(|device| device.shelf().get(id).unwrap().body.clone());
    let (totals, wounds) = G::totals(&mine);
    prop_assert_eq!(totals, expected);
    prop_assert!(wounds_given.contains(&wounds) && (wounds > 0 || wounds_given.len() == 1), "{wounds}");
    let [mut mine, mut theirs] = [mine.to_json(), theirs.to_json()];
    [&mut mine, &mut theirs].into_iter().for_each(without_row_ids);
    prop_assert_eq!(mine, theirs);
    Ok(())
}

fn any_steps() -> impl Strategy<Value = Vec<(bool, Step)>> {
    prop::collection::vec((any::<bool>(), any_step()), 0..40)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn woin_devices_agree_after_one_exchange_each_way(steps in any_steps(), player_first: bool) {
        check::<Woin>(&steps, player_first)?;
    }

    #[test]
    fn lucky_number_devices_agree_after_one_exchange_each_way(steps in any_steps(), player_first: bool) {
        check::<Lucky>(&steps, player_first)?;
    }
}
