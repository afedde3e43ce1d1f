use pipsheet::woin::pack::{Compendium, Filter, Subject};

use super::*;

static COMPENDIUM: LazyLock<Compendium> = LazyLock::new(|| Compendium::of(&CONTENT, &str::to_lowercase));

fn names(query: &str, subject: Option<Subject>, setting: Era) -> Vec<&'static str> {
    COMPENDIUM
        .search(query, &Filter { subject, setting, pack: String::new() })
        .into_iter()
        .map(|it| it.name.as_str())
        .collect()
}

#[test]
fn a_search_finds_the_name_first_and_then_who_teaches_it() {
    assert_eq!(names("stealth", None, Era::Any)[0], "stealth");
    let careers = names("stealth", Some(Subject::Career), Era::Fantasy);
    assert!(
        careers.contains(&"Burglar") && !careers.contains(&"Squire") && !careers.contains(&"Sniper"),
        "{careers:?}"
    );
    assert_eq!(names("spawn vampire", Some(Subject::Creature), Era::Any), ["Vampire Spawn"]);
    assert_eq!(names("", Some(Subject::Condition), Era::Modern).len(), 24);
}

#[test]
fn a_step_is_found_by_a_skill_that_it_teaches_as_one_of_a_category() {
    let heritages = |query| names(query, Some(Subject::Heritage), Era::Any);
    // A human may take any skill, which says nothing about it. A grand elf has `[musical]`.
    assert_eq!(heritages("singing"), ["Grand Elf"]);
    assert_eq!(heritages("elf musk sing"), ["Grand Elf"]);
    assert_eq!(heritages("ogre singing"), [""; 0]);
}

#[test]
fn every_entry_has_an_article_whose_links_all_lead_somewhere() {
    let all = COMPENDIUM.search("", &Filter::default());
    let known: std::collections::HashSet<_> =
        all.iter().map(|it| (it.subject as usize, it.key.to_lowercase())).collect();
    assert_eq!(known.len(), all.len());
    for entry in all {
        let facts = CONTENT.facts_about(entry);
        assert!(!facts.is_empty() || entry.subject == Subject::Skill, "{}", entry.key);
        for (subject, key) in facts.iter().flat_map(|fact| &fact.mentions).filter_map(|it| it.leads_to.clone()) {
            assert!(known.contains(&(subject as usize, key.to_lowercase())), "{} leads to {key}", entry.key);
        }
    }
}

#[test]
fn a_career_leads_to_its_exploits_and_a_skill_to_its_teachers() {
    let mentioned = |subject, key, label| {
        let facts = CONTENT.facts_about(COMPENDIUM.find(subject, key).unwrap());
        facts
            .into_iter()
            .filter(|fact| fact.label == label)
            .flat_map(|fact| fact.mentions)
            .map(|it| it.words)
            .collect::<Vec<_>>()
    };
    assert!(mentioned(Subject::Career, "fantasy/burglar", "Exploits").contains(&"Locksmith".into()));
    assert!(mentioned(Subject::Skill, "Bows", "Taught by").contains(&"Archer (fantasy)".into()));
}

#[test]
fn an_entry_can_be_given_to_a_character() {
    let mut character = Character::new();
    let entries = [
        (Subject::Exploit, "universal/fleet"),
        (Subject::Skill, "law"),
        (Subject::Weapon, "weapon/fantasy/rapier"),
        (Subject::Condition, "Blind"),
        (Subject::Career, "fantasy/squire"),
    ];
    for (subject, key) in entries {
        build::take_entry(&mut character, &CONTENT, COMPENDIUM.find(subject, key).unwrap(), &mut rng(0)).unwrap();
    }
    let counts = [
        character.exploits.len(),
        character.skills.len(),
        character.weapons.len(),
        character.state.conditions.len(),
        character.life_path.len(),
    ];
    assert_eq!(counts, [1; 5]);
}
