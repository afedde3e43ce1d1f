//! What is played, and what is said of it.

use pipsheet::table::Readiness;
use pipsheet::woin::{ActionOffer, Difficulty, Stock};

use super::*;

/// The lines of some sensible fights.
fn stories(game: &Game) -> Vec<Vec<String>> {
    let lineup = Lineup::of(game.table(), game.shelf());
    (0..30).map(|seed| Forecaster::new(lineup.clone(), 1, seed).finish().story).collect()
}

fn count(story: &[String], words: &str) -> usize {
    story.iter().filter(|line| line.contains(words)).count()
}

#[track_caller]
fn assert_happens(game: &Game, words: &str) {
    let all = stories(game);
    assert!(all.iter().any(|story| count(story, words) > 0), "no “{words}” in {:#?}", all[0]);
}

fn of_concept(concept: &str, seed: u64) -> Character {
    let mut sheet = build::start_draft(Default::default());
    build::set_concept(&mut sheet, &CONTENT, concept);
    build::surprise(&mut sheet, &CONTENT, &mut rng(seed)).unwrap();
    build::finish(&mut sheet, &CONTENT).unwrap();
    sheet
}

fn dummy() -> Character {
    duellist("Dummy", 400, 10, 0, [1, 0, 0])
}

#[test]
fn a_titanosaur_stomps_twice_a_turn_for_all_its_five_actions() {
    let mut game = Game::new();
    game.player(duellist("Wall", 2000, 10, 0, [1, 0, 0]));
    game.foe(&creature("Titanosaur"));
    let story = &stories(&game)[0];
    let stomps: Vec<usize> = story.split(|line| line.starts_with("Round")).map(|round| count(round, "Stomp")).collect();
    assert_eq!((stomps[1], stomps.iter().max()), (2, Some(&2)));
}

#[test]
fn a_mage_casts_within_her_points() {
    let (mut game, mage) = (Game::new(), of_concept("fantasy/mage", 1));
    let points = mage.power_left() + mage.gear.iter().map(|it| it.mp_left()).sum::<i32>();
    game.player(Character { weapons: Vec::new(), ..mage });
    game.foe(&dummy());
    for story in stories(&game) {
        let paid = |line: &String| {
            line.split(" MP").next()?.rsplit(' ').next()?.parse::<i32>().ok().filter(|_| line.contains(" MP"))
        };
        let spent: i32 = story.iter().filter_map(paid).sum();
        assert!(spent > points / 2 && spent <= points, "{spent} of {points}: {story:#?}");
    }
}

#[test]
fn riders_serve_once_a_round_and_reactions_are_taken() {
    let rider = json!({ "when": "attacking", "outcomes": [{ "kind": "damage", "amount": "1d6" }] });
    let dodge =
        json!({ "when": "attacked", "needs": "seen coming", "outcomes": [{ "kind": "attack-dice", "amount": "-2" }] });
    let mut game = Game::new();
    game.player(with_exploit(duellist("Ada", 30, 10, 0, [5, 2, 0]), "Deadly", rider));
    game.foe(&with_exploit(dummy(), "Dodge", dodge));
    let story = &stories(&game)[0];
    let round = story.split(|line| line.starts_with("Round")).nth(3).unwrap();
    assert_eq!(
        [count(round, "Ada: Sword"), count(round, "Deadly"), count(round, "reacts: Dodge")],
        [2, 1, 1],
        "{round:?}"
    );
}

#[test]
fn an_area_catches_half_of_a_side_and_a_grenade_runs_out() {
    let mut sapper = named("Sapper");
    let grenade = CONTENT.item("weapon/future/frag-grenade").unwrap();
    build::Order { count: 2, ..build::Order::one(grenade, Default::default()) }.take(&mut sapper, &CONTENT);
    let mut game = Game::new();
    game.player(sapper);
    (0..6).for_each(|_| _ = game.foe(&dummy()));
    assert_eq!(count(&stories(&game)[0], "Frag grenade"), 2 * 3);
}

#[test]
fn the_fallen_are_healed_or_given_first_aid_and_count_as_dropped() {
    let mend = json!({ "targets": "another", "outcomes": [{ "kind": "healing", "amount": "9" }] });
    let mut medic = plain("Medic");
    medic.set_score(Attribute::Log, 10);
    for (helper, help) in [
        (with_exploit(plain("Medic"), "Mend", mend), "Mend → Ada: heals 9, 7 left"),
        (medic, "First aid → Ada: stable"),
    ] {
        let mut game = Game::new();
        let (ada, _) = (game.player(plain("Ada")), game.player(helper));
        game.foe(&dummy());
        game.wound(ada, 16);
        assert_happens(&game, help);
        let it = forecast(&game, 50);
        assert_eq!((it.under(Tactic::Sensible).player_drops, it.why.as_str()), (1.0, "Ada is down."));
        assert_eq!(it.under(Tactic::Sensible).another_drops, 0.0);
    }
}

#[test]
fn conditions_are_inflicted_felt_and_shaken_off() {
    let burn = json!({ "when": "every-attack", "outcomes": [{ "kind": "condition", "of": "Burning" }] });
    let mut game = Game::new();
    game.player(duellist("Ada", 60, 10, 0, [3, 1, 0]));
    game.foe(&with_exploit(duellist("Imp", 60, 10, 0, [3, 1, 0]), "Flames", burn));
    ["Burning (severe)", "from conditions", "Ada is no longer Burning"]
        .into_iter()
        .for_each(|it| assert_happens(&game, it));
}

#[test]
fn luck_helps_those_who_spend_it() {
    let lucky = |score| {
        let (mut game, mut ada) = (Game::new(), duellist("Ada", 20, 14, 3, [4, 2, 2]));
        ada.set_score(Attribute::Luc, score);
        game.player(ada);
        game.foe(&duellist("Guard", 20, 14, 3, [4, 2, 2]));
        forecast(&game, FIGHTS).by_tactic.iter().map(|it| it.party_wins).collect::<Vec<_>>()
    };
    let (without, with) = (lucky(0), lucky(10));
    assert!(
        with[0] == without[0] && with[1] > without[1] + 0.15 && with[2] > without[2] + 0.15,
        "{without:?} {with:?}"
    );
}

#[test]
fn what_can_be_afforded_is_what_the_screen_neither_refuses_nor_warns_of() {
    let sheets = (0..80).map(finished_surprise).chain(CONTENT.creatures().map(|it| it.sheet.clone()));
    let mut limited = 0;
    for sheet in sheets.map(|it| it.fresh_copy()) {
        for check in Check::attacks_of(&sheet).into_iter().filter(|it| it.plan(&sheet).is_ok()) {
            let price = check.chosen(&sheet).unwrap().price();
            let Some(times) = price.iter().map(|(stock, amount)| stock.left_to(&sheet) / amount).min() else {
                continue;
            };
            let is_open = |it: &Character| {
                check.chosen(it).is_ok_and(|chosen| chosen.warnings().is_empty() && chosen.check_cost(0).is_ok())
                    && check.caution(it).is_none()
            };
            let (mut user, mut used) = (sheet.clone(), 0);
            while used < 9 && is_open(&user) {
                check.roll(&mut user, None, &mut rng(0)).unwrap();
                used += 1;
            }
            let has_a_limit_in_a_turn = price.iter().any(|(stock, _)| stock.comes_back_each_turn());
            assert!(
                used == times || !has_a_limit_in_a_turn,
                "{}: {:?}",
                sheet.name,
                ActionOffer::all(&sheet).iter().find(|it| it.check == check)
            );
            limited += usize::from(price.iter().any(|(stock, _)| matches!(stock, Stock::Points | Stock::Use(_))));
        }
    }
    assert!(limited > 3, "{limited}");
}

fn small_creatures() -> Vec<&'static Character> {
    CONTENT.creatures().map(|it| &it.sheet).filter(|it| it.stat(Stat::MaxDicePool) <= 6).collect()
}

#[track_caller]
fn assert_no_better(worse: &Forecast, better: &Forecast) {
    for (worse, better) in worse.by_tactic.iter().zip(&better.by_tactic) {
        assert!(worse.party_wins <= better.party_wins + worse.margin + better.margin, "{worse:?} {better:?}");
    }
}

#[test]
fn one_more_foe_never_helps_the_party_beyond_the_margin() {
    let mut worst_fall: f64 = 0.0;
    for seed in 0..8 {
        let (mut game, rng) = (party(seed), &mut rng(seed));
        let mut all: Vec<Forecast> = Vec::new();
        for _ in 0..7 {
            game.foe(rand::seq::IndexedRandom::choose(&small_creatures()[..], rng).unwrap());
            all.push(forecast(&game, FIGHTS));
        }
        for pair in all.windows(2) {
            assert_no_better(&pair[1], &pair[0]);
            worst_fall = worst_fall.max(pair[0].by_tactic[1].party_wins - pair[1].by_tactic[1].party_wins);
        }
    }
    assert!(worst_fall > 0.3);
}

#[test]
fn one_more_useful_action_never_hurts_the_party_beyond_the_margin() {
    let actions = [
        json!({ "targets": "anyone", "outcomes": [{ "kind": "healing", "amount": "1d6" }] }),
        json!({ "targets": "anyone", "outcomes": [{ "kind": "healing", "amount": "4d6" }] }),
        json!({ "when": "attacking", "dice": 2, "outcomes": [{ "kind": "damage", "amount": "1d6" }] }),
        json!({ "when": "attacking", "outcomes": [{ "kind": "prone" }] }),
        json!({ "when": "attacked", "outcomes": [{ "kind": "attack-dice", "amount": "-2" }] }),
        json!({ "attack": "mental", "pool": 5, "outcomes": [{ "kind": "condition", "of": "Dazed" }] }),
        json!({ "attack": "ranged", "pool": 4, "targets": "several", "outcomes": [{ "kind": "damage", "amount": "2d6" }] }),
        json!({ "outcomes": [{ "kind": "effect", "on": "soak", "amount": "3", "lasts": "fight" }] }),
    ];
    let mut best_gain: f64 = 0.0;
    for (seed, foe) in [(0, "Bandit"), (1, "Goblin Scrapper"), (2, "Ogre")] {
        let members = [0, 1, 2, 3].map(|member| finished_surprise(4 * seed + member));
        let with = |action: Option<&Value>, count: i32| {
            let mut game = Game::new();
            for sheet in members.clone() {
                game.player(action.map_or(sheet.clone(), |action| with_exploit(sheet, "New", action.clone())));
            }
            (0..count).for_each(|_| _ = game.foe(&creature(foe)));
            forecast(&game, FIGHTS)
        };
        let is_close = |(_, it): &(i32, Forecast)| it.under(Tactic::Sensible).party_wins < 0.75;
        let (count, without) = (1..30).map(|count| (count, with(None, count))).find(is_close).unwrap();
        for better in actions.iter().inspect(|it| println!("{foe}: {it}")).map(|it| with(Some(it), count)) {
            assert_no_better(&without, &better);
            best_gain = best_gain.max(better.by_tactic[1].party_wins - without.by_tactic[1].party_wins);
        }
    }
    assert!(best_gain > 0.15, "{best_gain}");
}

#[test]
fn a_fight_in_which_nobody_can_be_hurt_is_a_stalemate() {
    for sheet in [immune_to("slashing", plain("Ghost")), fighter("Wall", 99_999, 10, 0, [3, 1, 0])] {
        let mut game = Game::new();
        game.player(sheet.clone());
        game.foe(&sheet);
        let (whole, it) = (forecast(&game, 50), forecast(&game, 50).under(Tactic::Sensible));
        assert_eq!((it.stalemate, it.party_wins, it.rounds, it.most_at_risk), (1.0, 0.0, None, None));
        assert_eq!(whole.difficulty(), None);
    }
}

#[test]
fn rapid_shot_is_a_third_arrow_in_each_turn() {
    let mut archer = duellist("Archer", 20, 10, 0, [5, 1, 0]);
    (archer.weapons[0].name, archer.weapons[0].skill) = ("Bow".into(), "bows".into());
    let actions = CONTENT.exploit("fantasy/archer/rapid-shot").unwrap().actions.clone();
    archer.exploits.push(pipsheet::woin::Exploit { name: "Rapid shot".into(), actions, ..Default::default() });
    let mut game = Game::new();
    game.player(archer);
    game.foe(&dummy());
    let story = &stories(&game)[0];
    let first_round = story.iter().take_while(|line| *line != "Round 2");
    assert_eq!(first_round.filter(|line| line.contains("Bow")).count(), 3, "{story:#?}");
}

#[test]
fn a_swarm_settles_on_someone_and_has_no_fists() {
    let mut game = Game::new();
    game.player(plain("Ada"));
    game.foe(&creature("Swarm"));
    assert_happens(&game, "Swarm → Ada");
    assert!(stories(&game).iter().all(|story| count(story, "Unarmed") == 0));
    assert_eq!(forecast(&game, 50).difficulty(), Some(Difficulty::ExtremelyHard));
}

#[test]
fn it_says_how_hard_it_is_and_why() {
    let against = |foe: Character| {
        let mut game = Game::new();
        game.player(duellist("Wren", 30, 14, 2, [5, 6, 6]));
        game.player(duellist("Bo", 20, 14, 2, [3, 1, 0]));
        game.foe(&foe);
        let it = forecast(&game, FIGHTS);
        (it.difficulty().unwrap(), it.why)
    };
    let golem = duellist("Golem", 60, 7, 14, [3, 1, 0]);
    assert_eq!(against(golem), (Difficulty::Trivial, "Only Wren can get much through Golem’s SOAK.".into()));
    let ghost = immune_to("force", duellist("Ghost", 10, 10, 0, [5, 2, 0]));
    assert_eq!(against(ghost), (Difficulty::ExtremelyHard, "Nobody can harm Ghost.".into()));
    let giant = duellist("Giant", 200, 5, 0, [9, 8, 0]);
    assert_eq!(against(giant).1, "Giant is likely to drop any one of the party in one turn.");
}

#[test]
fn a_prepared_encounter_is_for_a_rested_party_unless_it_is_asked_for_as_they_are() {
    let mut game = Game::new();
    let [ada, _] = ["Ada", "Bo"].map(|name| game.player(plain(name)));
    assert!(!Lineup::of(game.table(), game.shelf()).is_a_fight());
    let guards = [(); 2].map(|()| game.foe(&plain("Guard")));
    let even = forecast(&game, FIGHTS);
    let (usual, (least, most)) = (even.under(Tactic::Sensible), even.range_of_wins());
    assert!((usual.party_wins - 0.5).abs() < 2.0 * usual.margin && usual.rounds.is_some_and(|[_, _, many]| many <= 6));
    assert!(least < even.under(Tactic::Careless).party_wins && most > even.under(Tactic::Focused).party_wins);

    game.play(|table, draft| table.keep_as_encounter(&draft.shelf, draft.rng).unwrap());
    game.wound(ada, 12);
    let prepared = |readiness| {
        Forecaster::new(Lineup::against(&game.table().encounters[0], readiness, game.table(), game.shelf()), FIGHTS, 0)
            .finish()
    };
    assert_eq!([prepared(Readiness::Rested), prepared(Readiness::AsTheyAre)], [even, forecast(&game, FIGHTS)]);

    let wounded = sensibly(&game);
    assert!(
        wounded.party_wins < 0.4 && wounded.most_at_risk.as_ref().is_some_and(|(name, _)| name == "Ada"),
        "{wounded:?}"
    );
    game.play(|table, _| table.seats.row_mut(guards[0]).unwrap().side = Side::Ally);
    assert!(sensibly(&game).party_wins > 0.9);
}
