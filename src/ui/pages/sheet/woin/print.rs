use crate::ui::forms::paper::{boxed, print_list, print_text, tick, ticks};
use crate::ui::prelude::*;
use crate::ui::woin::unit;
use crate::woin::{ActionLine, ArmorKind, Attack, Attribute, Character, ShieldKind, Stat, dice, skill_level};

pub fn paper(id: RecordId, character: &Character, blank: bool) -> Vec<View> {
    let nobody = Character::default();
    let it = if blank { &nobody } else { character };
    let filled = |label: &str, value: &str| boxed(label, if blank { "" } else { value });
    let spare = |usual: usize, on_blank: usize| if blank { on_blank } else { usual };
    let image = app().shelf.peek().get(id).filter(|_| !blank).map_or_else(nothing, |record| portrait(&record.portrait));
    let attribute = |&attribute: &Attribute| {
        filled(it.attribute_label(attribute), &format!("{} · {}d6", it.score(attribute), dice(it.score(attribute))))
    };
    let stat = |&stat: &Stat| filled(stat.label(), &format!("{} {}", it.derive(stat).tally.show(), unit(stat)));
    let skills = it
        .known_skills()
        .iter()
        .map(|skill| cells![skill.name, skill.ranks, format!("{}d6", skill.dice()), skill_level(skill.ranks)])
        .collect();
    let attacks = Attack::all(it)
        .iter()
        .filter(|_| !blank)
        .map(|attack| cells![attack.name, attack.pool.show(), attack.damage(), attack.details])
        .collect();
    let mut gear: Vec<Vec<String>> = Vec::new();
    let (armor, shield) = (&it.armor, &it.shield);
    gear.extend(
        (armor.kind != ArmorKind::None).then(|| cells![armor.name_and_kind(), 1, armor.weight, armor.quality.label()]),
    );
    gear.extend(
        (shield.kind != ShieldKind::None)
            .then(|| cells![shield.name_and_kind(), 1, shield.weight, shield.quality.label()]),
    );
    gear.extend(it.gear.iter().map(|gear| cells![gear.name, gear.quantity.get(), gear.weight, gear.quality.label()]));
    let exploits = it
        .all_exploits()
        .map(|exploit| cells![exploit.name, exploit.text, ticks(exploit.used.get(), exploit.uses_a_day.get())])
        .collect();
    let path = it
        .life_path
        .iter()
        .map(|step| cells![format!("{}: {}", step.kind.label(), step.name), step.summary_for(it.power)])
        .collect();
    gear.extend(it.all_protections().iter().map(|protection| cells![protection.title(), "", "", ""]));
    let conditions: Vec<String> = it.state.active_conditions().map(|condition| condition.title()).collect();
    views![
        block(
            "boxes head",
            views![
                image,
                block(
                    "box main",
                    views![
                        span("label", "WOIN character"),
                        span("value", &it.name),
                        hint(&if blank { String::new() } else { it.descriptor() })
                    ]
                ),
                filled("Player", &it.player)
            ]
        ),
        block(
            "boxes",
            views![
                filled("Grade", &it.explain_grade().show()),
                filled("Size", it.size.label()),
                filled("Age", &it.explain_years().show()),
                filled("XP", &it.xp_left().to_string()),
                filled("Money", &format!("{} {}", it.money, it.currency)),
            ]
        ),
        block("boxes", each(Attribute::ALL, attribute)),
        block("boxes eight", each(Stat::ALL, stat)),
        block(
            "boxes tall",
            views![
                boxed(
                    "Health now",
                    &if it.health_missing() > 0 { it.health_left().to_string() } else { String::new() }
                ),
                boxed("Luck spent", &ticks(it.state.luck_spent.get(), if blank { 6 } else { it.stat(Stat::LuckPool) })),
                boxed(
                    "Today",
                    &format!("{} Luck refilled {} Rested", tick(it.state.luck_refilled), tick(it.state.rested))
                ),
                boxed("Conditions", &conditions.join(", ")),
            ]
        ),
        dying(it, blank),
        pool_list("Attacks", &["Weapon", "Pool", "Damage", "Type and range"], attacks, spare(1, 4)),
        pool_list("Actions", &["Action", "Pool", "What it does"], actions_of(it), spare(1, 3)),
        block(
            "halves",
            views![
                pool_list("Skills", &["Skill", "Ranks", "Dice", "Level"], skills, spare(3, 14)),
                print_list("Gear", &["Item", "Qty", "lb", "Quality"], gear, spare(3, 14)),
            ]
        ),
        powers(it, blank),
        print_list("Exploits", &["Exploit", "What it does", "Uses"], exploits, spare(1, 8)),
        print_list("Life path", &["Step", "Gains"], path, spare(1, 8)),
        print_text("Notes", &it.notes),
    ]
}

/// A list whose middle columns are dice, which a long rule beside them must not break in two.
fn pool_list(title: &str, columns: &[&str], rows: Vec<Vec<String>>, spare: usize) -> View {
    block("pool-list", views![print_list(title, columns, rows, spare)])
}

fn row_of(line: &ActionLine) -> Vec<String> {
    cells![line.name, line.pool, line.rule]
}

fn actions_of(character: &Character) -> Vec<Vec<String>> {
    ActionLine::all(character).iter().filter(|line| !line.is_a_power).map(row_of).collect()
}

fn powers(it: &Character, blank: bool) -> View {
    let rows: Vec<_> = ActionLine::all(it).iter().filter(|line| line.is_a_power).map(row_of).collect();
    if !blank && !it.has_powers() && rows.is_empty() {
        return nothing();
    }
    let left = format!("{}: {} {} left", it.power.heading(), it.power_left(), it.power.points());
    let title = if blank { "Spells, powers or stances" } else { &left };
    pool_list(title, &["Name", "Pool", "Cost, and what it does"], rows, if blank { 3 } else { 1 })
}

/// A box to tick for each die that is lost.
fn dying(it: &Character, blank: bool) -> View {
    let dice = it.dying().unwrap_or_else(|| it.next_dying_countdown()).dice.get();
    let boxes = if blank { format!("END dice: {}", ticks(0, 6)) } else { format!("{dice}d6: {}", ticks(0, dice)) };
    let rule = "At 0 health, roll these each turn. Each 6 is lost, and so is one for each further hit. With none left, you are \
                dead. First aid halts it: LOG against the health below 0, and at least 10.";
    block(
        "boxes track",
        views![block("box", views![span("label", "Dying countdown"), span("value", &boxes), hint(rule)])],
    )
}
