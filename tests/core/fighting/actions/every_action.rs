//! Every action in the packs, resolved against a dummy: its cost is paid, and something changes.

use pipsheet::basics::{Choice, Decimal};
use pipsheet::woin::{
    Action, ActionChoice, ActionKey, ActionOutcome, Attribute, COMMON, Change, Exploit, Holder, OutcomeKind, Reach,
    Size, State, Takes, Targets, TimedEffect, Weapon, When,
};

use super::*;

const CONDITIONS: [&str; 5] = ["Afraid", "Bleeding", "Burning", "Restrained", "Pained"];

/// Hurt, afflicted, prone and short of points and Luck, so that anything that helps has something to do.
fn dummy(name: &str) -> Character {
    let mut sheet = fighter(name, 500, 10, 0, [12, 3, 0]);
    Attribute::ALL.iter().for_each(|&attribute| sheet.set_score(attribute, 45));
    (sheet.state.wounds, sheet.state.luck_spent, sheet.state.power_spent) = (100.into(), 3.into(), 30.into());
    sheet
}

/// The same, with a weapon, a stance and effects of whatever kind the action's `with` asks for.
fn user_of(name: &str, actions: &[Action], nth: usize) -> Character {
    let action = &actions[nth];
    let asked = action.with.split(',').filter_map(|choices| choices.split(" or ").next()).map(str::trim);
    let asked: Vec<&str> = asked.filter(|word| !word.starts_with("not ")).collect();
    let mut sheet = dummy("User");
    sheet.exploits.push(Exploit {
        id: 2,
        name: name.into(),
        uses_a_day: 3.into(),
        actions: actions.into(),
        ..Exploit::default()
    });
    sheet.state.effects = asked.iter().map(|&word| TimedEffect { name: word.into(), ..Default::default() }).collect();
    sheet.state.stance = if asked.contains(&"in stance") { name.into() } else { String::new() };
    sheet.weapons[0].reach = if asked.contains(&"ranged") { Reach::Ranged } else { Reach::Melee };
    sheet
}

fn prepare(sheet: &mut Character, action: &Action) {
    for outcome in &action.outcomes {
        match outcome.kind {
            OutcomeKind::EndCondition | OutcomeKind::Escape => {
                let named = outcome.of.split(',').map(str::trim).filter(|it| !matches!(*it, "" | "all"));
                named.chain(CONDITIONS).for_each(|name| sheet.inflict(name).unwrap());
            }
            OutcomeKind::Healing if outcome.change == Change::AtLeast => sheet.state.wounds = 499.into(),
            OutcomeKind::WeaponDamage => {
                let pistol = wielding(Character::new(), "Blaster pistol").weapons.remove(0);
                sheet.weapons.push(Weapon { id: 9, spares: 1.into(), ..pistol });
            }
            OutcomeKind::Stand => sheet.state.prone = true,
            _ => {}
        }
    }
}

/// All that an action could change, without what using any action does.
fn seen(game: &Game, seats: [RowId; 2]) -> [(State, Decimal); 2] {
    seats.map(|seat| game.sheet(seat)).map(|it| (State { turn: Default::default(), ..it.state }, it.money))
}

/// `Err` says what is wrong with it.
fn try_out(name: &str, actions: &[Action], nth: usize) -> Result<(), String> {
    let action = &actions[nth];
    let (mut user, mut target) = (user_of(name, actions, nth), Character { size: Size::Tiny, ..dummy("Dummy") });
    [&mut user, &mut target].into_iter().for_each(|sheet| prepare(sheet, action));
    if action.has(OutcomeKind::Stabilise) {
        let patient = if action.targets() == Targets::Oneself { &mut user } else { &mut target };
        patient.state.wounds = 501.into();
    }
    let mut game = Game::new();
    let (user, target) = (game.player(user), game.player(target));
    let (before, sheet) = (seen(&game, [user, target]), game.sheet(user));
    let key = ActionKey { holder: Holder::Exploit, row: sheet.exploits[0].id, nth: Some(nth as u16) };

    let (has_changed_an_attack, points) = match action.when {
        When::Attacking | When::EveryAttack => (try_rider(&mut game, user, target, key)?, action.points.get()),
        _ => {
            let mut aim = WoinAim { attacker: user, ..WoinAim::default() };
            let mut using = ActionChoice::from(key);
            using.step_points(&sheet);
            let points = action.points.get() + using.more_points.get();
            aim.pick(&Check::of_action(&sheet, using), game.at());
            if aim.whom(&sheet) != Targets::Oneself {
                aim.tap(target);
            }
            use_until_it_lands(&mut game, &WoinAim { answered_damage: 10, ..aim })?;
            (!sheet.answer_with(key).is_empty(), points)
        }
    };
    check_the_cost(action, points, &sheet, &game.sheet(user))?;

    let mut only_paid = before;
    only_paid[0].0.luck_spent.shift(action.luck.get());
    only_paid[0].0.power_spent.shift(points);
    let has_changed = has_changed_an_attack || seen(&game, [user, target]) != only_paid;
    let only_tells = action.outcomes.is_empty() && !(action.by_hand.is_empty() && action.needs.is_empty());
    if has_changed || only_tells { Ok(()) } else { Err("nothing changed".into()) }
}

/// Whether the attack with it is not the attack without it.
fn try_rider(game: &mut Game, user: RowId, target: RowId, key: ActionKey) -> Result<bool, String> {
    let sheet = game.sheet(user);
    let plain = game.aim(user, &[target]);
    let mut aim = plain.clone();
    aim.amend(game.at(), &|check| check.using.switch_rider(key, &sheet));

    let look = |sheet: &Character, aim: &WoinAim| {
        let check = aim.check.aimed_at(sheet, &game.sheet(target), &[]).unwrap();
        let (chosen, damage) =
            (check.chosen(sheet).unwrap(), check.damage_roll().gather(sheet).map(|it| it.pool_in_words()));
        let mut action = check.unrolled(sheet).unwrap().action;
        action.by_hand.clear();
        format!("{:?}", (check.gather(sheet).unwrap().dice, damage, chosen.takes(), check.target, action))
    };
    let without = Character { exploits: Vec::new(), ..sheet.clone() };
    let has_changed = look(&sheet, &aim) != look(&without, &plain);
    let is_told = !(sheet.exploits[0].actions[usize::from(key.nth.unwrap())].needs.is_empty()
        && aim.aimed(game.at()).unwrap().chosen(&sheet).unwrap().by_hand().is_empty());
    if !has_changed && !is_told {
        return Err("it does not ride on the attack that it asks for".into());
    }
    use_until_it_lands(game, &aim).map(|()| has_changed)
}

/// With a roll that is typed as a hit, so that no luck is needed.
fn use_until_it_lands(game: &mut Game, aim: &WoinAim) -> Result<(), String> {
    let plan = aim.plan(game.at()).map_err(|it| it.0)?;
    let total = plan.target.filter(|_| plan.pool.dice() > 0).map(|target| target.max(plan.pool.lowest()));
    let total = total.map(|total| total.min(plan.pool.highest().unwrap_or(total)).to_string()).unwrap_or_default();
    let hit = game.attack(&WoinAim { real: real(&total, ""), ..aim.clone() }).map_err(|it| it.0)?;
    if hit.hit_seats().is_empty() {
        Err(format!("{total} misses"))
    } else {
        game.apply(&hit).map(drop).map_err(|it| it.0)
    }
}

fn check_the_cost(action: &Action, points: i32, before: &Character, after: &Character) -> Result<(), String> {
    let turn = &after.state.turn;
    let takes = action.takes.unwrap_or(if action.when.is_rider() { Takes::Action } else { action.takes() });
    let has_taken_its_time = match takes {
        Takes::Action => turn.actions.get() == 1,
        Takes::TwoActions => turn.actions.get() == 2,
        Takes::WholeTurn => turn.actions.get() == before.actions_left(),
        Takes::Free => turn.free_action && turn.actions.get() == 0,
        Takes::Reaction => turn.reaction && turn.actions.get() == 0,
        Takes::Nothing | Takes::Minutes => turn.actions.get() == 0,
    };
    let spends_a_use = !action.at_will && !matches!(action.when, When::EveryAttack | When::EveryHit);
    let is_own = |it: &&ActionOutcome| it.on_self || action.targets() == Targets::Oneself && !action.when.is_rider();
    let gives_back = |kind| action.outcomes.iter().filter(is_own).any(|it| it.kind == kind);
    let checks = [
        ("time", has_taken_its_time),
        ("daily use", after.exploits[0].used.get() == i32::from(spends_a_use)),
        ("points", gives_back(OutcomeKind::Points) || before.power_left() - after.power_left() == points),
        ("Luck", gives_back(OutcomeKind::Luck) || before.luck_left() - after.luck_left() == action.luck.get()),
    ];
    checks.into_iter().find(|(_, is_paid)| !is_paid).map_or(Ok(()), |(what, _)| Err(format!("its {what} was not paid")))
}

#[test]
fn every_action_is_paid_for_and_changes_something() {
    let exploits = CONTENT.exploits().map(|it| (it.key.clone(), &it.name, &it.actions));
    let abilities = CONTENT.creatures().flat_map(|creature| {
        creature.sheet.exploits.iter().map(|it| (format!("{} {}", creature.key, it.name), &it.name, &it.actions))
    });
    let items = CONTENT.items().map(|it| (it.key.clone(), &it.name, &it.actions));
    let common = COMMON.for_anyone.iter().map(|it| (it.name.clone(), &it.name, &it.actions));

    let (mut tried, mut faults) = (0, Vec::new());
    for (key, name, actions) in exploits.chain(abilities).chain(items).chain(common) {
        for (nth, action) in actions.iter().enumerate() {
            tried += 1;
            let fault = action.problem().map_or_else(|| try_out(name, actions, nth), Err).err();
            faults.extend(fault.map(|fault| format!("{key} {nth} ({}): {fault}", action.when.key())));
        }
    }
    assert!(faults.is_empty() && tried > 1000, "{} of {tried}:\n{}", faults.len(), faults.join("\n"));
}

/// The dummy is given whatever an action asks for. This shows that a creature has it too.
#[test]
fn each_creature_s_rider_goes_on_one_of_its_own_attacks() {
    let mut unused = Vec::new();
    for creature in CONTENT.creatures() {
        let (mut sheet, mut target) = (creature.sheet.fresh_copy(), Character { size: Size::Tiny, ..named("Dummy") });
        let effects =
            sheet.exploits.iter().flat_map(|exploit| exploit.actions.iter().map(move |action| (exploit, action)));
        let names = effects.flat_map(|(exploit, action)| {
            action.outcomes.iter().flat_map(|it| [&it.of, &action.name, &exploit.name]).zip(std::iter::repeat(action))
        });
        let names: Vec<String> =
            names.filter(|(_, action)| action.has(OutcomeKind::Effect)).map(|(name, _)| name.clone()).collect();
        sheet.state.effects = names.into_iter().map(|name| TimedEffect { name, ..TimedEffect::default() }).collect();
        target.state.prone = true;
        target.inflict("Restrained").unwrap();

        for (exploit, (nth, action)) in
            sheet.exploits.iter().flat_map(|it| std::iter::repeat(it).zip((0..).zip(&it.actions)))
        {
            let key = ActionKey { holder: Holder::Exploit, row: exploit.id, nth: Some(nth) };
            let rides = |mut check: Check| {
                let others = check
                    .chosen(&sheet)
                    .unwrap()
                    .riders_to_offer()
                    .into_iter()
                    .filter(|it| action.with.contains(&it.name));
                others
                    .map(|it| it.key)
                    .chain([key])
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|it| check.using.switch_rider(it, &sheet));
                check.aimed_at(&sheet, &target, &[]).unwrap().chosen(&sheet).unwrap().has_rider(key)
            };
            if action.when.is_rider() && !Check::attacks_of(&sheet).into_iter().any(rides) {
                unused.push(format!("{} {}: {}", creature.key, exploit.name, action.with));
            }
        }
    }
    assert!(unused.is_empty(), "{}", unused.join("\n"));
}
