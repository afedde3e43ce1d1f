//! Checks a built character against the rules of making one. It reads the packs' files and the character's JSON, and
//! calls nothing in the library.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;

use super::pack_json;

const MUNDANE: [&str; 9] = ["STR", "AGI", "END", "INT", "LOG", "WIL", "CHA", "LUC", "REP"];

struct Books {
    by_key: BTreeMap<String, Value>,
    items: Vec<Value>,
    categories: BTreeMap<String, Vec<String>>,
}

static BOOKS: LazyLock<Books> = LazyLock::new(|| {
    let characters = pack_json("characters");
    let keyed = list(&characters["steps"]).iter().chain(list(&characters["exploits"]));
    let terms = list(&characters["terms"]).iter().filter(|term| term["kind"] == "skill");
    Books {
        by_key: keyed.map(|entry| (text(&entry["key"]).into(), entry.clone())).collect(),
        items: list(&pack_json("equipment")["items"]).to_vec(),
        categories: terms.map(|term| (text(&term["name"]).into(), texts(&term["categories"]))).collect(),
    }
});

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn texts(value: &Value) -> Vec<String> {
    list(value).iter().map(|it| text(it).into()).collect()
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or(0)
}

pub fn dice(score: i64) -> i64 {
    (0..).take_while(|dice| dice * (dice + 1) / 2 <= score).last().unwrap()
}

fn fits(skill: &str, choice: &str) -> bool {
    let in_category = || BOOKS.categories[skill].iter().any(|category| format!("[{category}]") == choice);
    choice == skill || choice == "any" || in_category()
}

/// A character's totals, added up from the books' own figures for what was chosen.
#[derive(Default)]
pub struct Totals {
    scores: BTreeMap<String, i64>,
    pub ranks: BTreeMap<String, i64>,
    /// Each skill with the attribute whose final score it rises to.
    ranked_by_a_score: Vec<(String, &'static str)>,
    pub years: i64,
    pub money: f64,
    steps: Vec<&'static Value>,
    exploits: Vec<&'static Value>,
    /// Those that always apply.
    perks: Vec<&'static Value>,
    secrets: Vec<String>,
    power: String,
}

impl Totals {
    pub fn score(&self, attribute: &str) -> i64 {
        let is_barred =
            self.perks.iter().any(|it| it["on"] == "attribute" && it["change"] == "at-most" && it["of"] == attribute);
        let floor = self
            .perks
            .iter()
            .filter(|it| it["change"] == "at-least" && it["of"] == attribute)
            .map(|it| number(&it["amount"]));
        let score = self.scores.get(attribute).unwrap_or(&0) + if MUNDANE.contains(&attribute) { 3 } else { 0 };
        if is_barred { 0 } else { score.max(floor.max().unwrap_or(0)) }
    }

    /// What exploits add to a stat.
    pub fn bonus(&self, stat: &str) -> i64 {
        let added = self.perks.iter().filter(|it| it["on"] == stat && it["change"].is_null());
        let (alone, stacking): (Vec<&&Value>, Vec<_>) = added.partition(|it| it["alone"] == true);
        let (bonuses, penalties): (Vec<i64>, Vec<_>) =
            stacking.iter().map(|it| number(&it["amount"])).partition(|it| *it > 0);
        alone.iter().map(|it| number(&it["amount"])).fold(bonuses.iter().sum(), i64::max)
            + penalties.iter().sum::<i64>()
    }

    fn raise(&mut self, attribute: &str, by: i64) {
        *self.scores.entry(attribute.into()).or_default() += by;
    }

    fn qualify(&self, entry: &Value) {
        let is_met = |need: &Value| {
            let (name, amount) = (text(&need["name"]), number(&need["amount"]));
            let is_held =
                |held: &[&Value]| held.iter().any(|it| it["name"] == BOOKS.by_key[name]["name"] || it["key"] == name);
            match text(&need["kind"]) {
                "attribute" => self.score(name) >= amount,
                "skill" => self.ranks.iter().any(|(skill, &ranks)| ranks >= amount && fits(skill, name)),
                "exploit" => is_held(&self.exploits),
                "step" => is_held(&self.steps),
                "secret" => self.secrets.iter().any(|known| known == name),
                "age-at-most" => self.years <= amount,
                _ => true,
            }
        };
        for ways in list(&entry["needs"]).chunk_by(|_, next| next["or"] == true) {
            assert!(ways.iter().any(is_met), "{} lacks {ways:?}", entry["key"]);
        }
    }

    fn take_step(&mut self, step: &Value, setting: &str) {
        let listed = &BOOKS.by_key[text(&step["source"])];
        assert!(
            listed["kind"] == step["kind"] && (listed["era"] == setting || listed["era"] == "any"),
            "{}",
            listed["key"]
        );
        self.qualify(listed);
        self.steps.push(listed);
        for (attribute, by) in listed["increases"].as_object().unwrap() {
            assert!(MUNDANE.contains(&attribute.as_str()) || *attribute == self.power, "two supernatural attributes");
            self.raise(attribute, number(by));
        }
        let mut placed: Vec<i64> = step["placed"].as_object().unwrap().values().map(number).collect();
        placed.sort_by_key(|amount| -amount);
        assert_eq!(placed, list(&listed["free_increases"]).iter().map(number).collect::<Vec<_>>());
        for (attribute, by) in step["placed"].as_object().unwrap() {
            self.raise(&attribute.replace("MAG", &self.power), number(by));
        }

        let is_heritage = step["kind"] == "heritage";
        let mut skills: Vec<&str> = list(&step["skills"]).iter().map(|gain| text(&gain["name"])).collect();
        skills.sort();
        skills.dedup();
        assert_eq!(skills.len(), if is_heritage { 3 } else { 2 }, "{}", listed["key"]);
        for skill in skills {
            let is_listed = texts(&listed["skills"]).iter().any(|choice| fits(skill, choice));
            assert!(is_listed || (!is_heritage && fits(skill, "[defensive]")), "{} has no {skill}", listed["key"]);
            *self.ranks.entry(skill.into()).or_default() += 1;
        }

        let taken: Vec<String> = list(&step["exploits"])
            .iter()
            .filter(|it| it["granted_by"] == "")
            .map(|it| text(&it["source"]).into())
            .collect();
        if is_heritage {
            assert_eq!(taken, texts(&listed["exploits"]));
        } else {
            let [only] = &taken[..] else { panic!("{} has {taken:?}", listed["key"]) };
            let is_anybody_s = ["universal", "psionic", "stance"].contains(&text(&BOOKS.by_key[only]["kind"]));
            let is_an_upgrade = only.starts_with("mutant/") && self.exploits.iter().any(|held| held["key"] == **only);
            assert!(is_anybody_s || is_an_upgrade || texts(&listed["exploits"]).contains(only), "{only}");
            self.add_years(text(&listed["years"]), number(&step["years_rolled"]));
        }
    }

    fn add_years(&mut self, notation: &str, rolled: i64) {
        let (count, plus) = notation.split_once("d6").unwrap_or(("0", notation));
        let (count, plus): (i64, i64) = (count.parse().unwrap(), plus.parse().unwrap_or(0));
        assert!((count + plus..=6 * count + plus).contains(&rolled), "{rolled} on {notation}");
        self.years += (rolled as f64 * self.steps[0]["years_percent"].as_f64().unwrap_or(100.0) / 100.0).ceil() as i64;
    }

    /// Returns those whose prerequisites are left for the end.
    fn take_exploits(&mut self, held: &[Value], of_heritage: bool) -> Vec<&'static Value> {
        let mut left = Vec::new();
        for (at, exploit) in held.iter().enumerate() {
            let listed = &BOOKS.by_key[text(&exploit["source"])];
            let giver = BOOKS.by_key.get(text(&exploit["granted_by"]));
            let is_named = giver
                .is_some_and(|it| list(&it["asks"]).iter().any(|ask| list(&ask["among"]).contains(&listed["key"])));
            match (is_named, of_heritage) {
                (true, _) => {}
                (_, true) => left.push(listed),
                _ => self.qualify(listed),
            }
            let is_learned =
                |it: &Value| ["career", "origin", "universal", "psionic", "stance"].contains(&text(&it["kind"]));
            let is_it = |it: &&&Value| {
                it["key"] == listed["key"] || (it["name"] == listed["name"] && is_learned(it) && is_learned(listed))
            };
            let before = self.exploits.iter().filter(is_it).count() as i64;
            assert!(before < number(&listed["times"]).max(1), "{} is taken again", listed["key"]);
            self.exploits.push(listed);
            if before == 0 || listed["first_taking_only"] != true {
                self.take_gifts(listed, exploit, &held[at + 1..]);
            }
        }
        left
    }

    fn take_gifts(&mut self, listed: &'static Value, exploit: &Value, following: &[Value]) {
        let option = &exploit["option"];
        assert_eq!(list(&listed["options"]).contains(option), listed["options"].is_array(), "{}", listed["key"]);
        for perk in list(&listed["perks"]).iter().filter(|it| it["when"].is_null() || it["when"] == *option) {
            self.perks.push(perk);
            match (text(&perk["on"]), text(&perk["change"])) {
                ("attribute", "") => self.raise(text(&perk["of"]), number(&perk["amount"])),
                ("money", "") => self.money += number(&perk["amount"]) as f64,
                ("money", _) => {
                    let won = number(&list(&exploit["perks"]).iter().find(|it| it["on"] == "money").unwrap()["amount"]);
                    assert!((300..=1800).contains(&won) && won % 100 == 0);
                    self.money += won as f64;
                }
                _ => {}
            }
        }
        self.secrets.extend(texts(&exploit["secrets"]));
        list(&listed["skills"]).iter().for_each(|gain| self.gain(text(&gain["name"]), gain));
        for ask in list(&listed["asks"]).iter().filter(|ask| ask["option"].is_null() || ask["option"] == *option) {
            let among = texts(&ask["among"]);
            let picked =
                list(&exploit["skills"]).iter().filter(|gain| gain["picked"] == true).map(|gain| text(&gain["name"]));
            let answers = match text(&ask["topic"]) {
                "skills" if BOOKS.categories.contains_key(&among.concat()) => {
                    self.gain(&among[0], ask);
                    1
                }
                "skills" => {
                    for skill in picked.clone() {
                        let is_of_the_sheet = |choice: &str| ["[new]", "[career]", "[degree]"].contains(&choice);
                        assert!(among.iter().any(|choice| is_of_the_sheet(choice) || fits(skill, choice)), "{skill}");
                        assert!(among != ["[new]"] || !self.ranks.contains_key(skill), "{skill} is not new");
                        match list(&listed["perks"]).iter().find(|it| it["on"] == "ranks-as") {
                            Some(perk) => self.ranked_by_a_score.push((skill.into(), text(&perk["of"]))),
                            None => self.gain(skill, ask),
                        }
                    }
                    picked.count()
                }
                "secrets" => list(&exploit["secrets"]).len(),
                "items" => self.take_items(ask, exploit),
                _ => following.iter().filter(|it| it["granted_by"] == listed["key"]).count(),
            };
            // Fewer are picked only when a short list has run out.
            let knows_them_all =
                || BOOKS.categories.keys().all(|it| !fits(it, &among[0]) || self.ranks.contains_key(it));
            let may_run_out = among.len() > 1
                || ["[medical]", "[technical]", "[degree]"].contains(&among[0].as_str())
                || (ask["topic"] == "skills" && knows_them_all());
            assert!(
                answers as i64 == number(&ask["count"]) || (may_run_out && (answers as i64) < number(&ask["count"])),
                "{}",
                listed["key"]
            );
        }
    }

    /// Returns how many of them the exploit has given.
    fn take_items(&mut self, ask: &Value, exploit: &Value) -> usize {
        let among = texts(&ask["among"]);
        let is_meant = |given: &&Value| {
            let is_open = among.iter().any(|it| it.starts_with('['));
            given["quality"] == ask["quality"] && (is_open || among.iter().any(|it| *it == given["item"]))
        };
        let given: Vec<&Value> = list(&exploit["items"]).iter().filter(is_meant).collect();
        for item in given.iter().filter_map(|given| BOOKS.items.iter().find(|it| it["key"] == given["item"])) {
            self.money -= if ask["paid_for"] == true { item["cost"].as_f64().unwrap() } else { 0.0 };
            self.perks.extend(list(&item["perks"]).iter().filter(|it| it["when"].is_null() && item["kind"] != "mount"));
        }
        given.len()
    }

    fn gain(&mut self, skill: &str, how: &Value) {
        let ranks = self.ranks.entry(skill.into()).or_default();
        *ranks = how["up_to"].as_i64().map_or(*ranks + number(&how["ranks"]).max(1), |rank| rank.max(*ranks));
    }

    fn check_slots(&self, sheet: &Value) {
        let in_slot = |slot: &str| {
            list(&sheet["exploits"])
                .iter()
                .filter(|it| it["slot"] == slot)
                .map(|it| &BOOKS.by_key[text(&it["source"])])
                .collect::<Vec<_>>()
        };
        assert!(matches!(&in_slot("opening")[..], [only] if ["Aim", "Feint", "Focus"].contains(&text(&only["name"]))));
        assert_eq!(in_slot("free").len(), 1);

        let [chosen] = in_slot("trait")[..] else { panic!("not one trait") };
        let scores = MUNDANE.iter().filter(|it| **it != "LUC").map(|it| self.score(it));
        assert_eq!(
            Some(self.score(text(&chosen["trait_of"]))),
            if chosen["lowest"] == true { scores.min() } else { scores.max() }
        );

        let (heritage, band) = (self.steps[0], text(&sheet["age_band"]));
        if let Some((adult, old)) = heritage["adult_from"].as_i64().zip(heritage["old_from"].as_i64()) {
            assert_eq!(
                band,
                ["young", "adult", "old"][usize::from(self.years >= adult) + usize::from(self.years >= old)]
            );
        }
        assert_eq!(
            in_slot("age").iter().map(|it| text(&it["kind"])).collect::<Vec<_>>(),
            Vec::from_iter((band != "adult").then_some(band))
        );
    }

    fn go_shopping(&mut self, sheet: &Value) {
        let (rolled, pool) =
            (number(&sheet["draft"]["money_rolled"]), dice(self.score("REP")) + dice(self.score("LUC")));
        assert!((pool..=6 * pool).contains(&rolled));
        self.money += (20 * rolled).max(100) as f64;
        let share = if self.perks.iter().any(|perk| perk["on"] == "starting-prices") { 0.5 } else { 1.0 };
        for bought in list(&sheet["draft"]["bought"]) {
            let item = BOOKS.items.iter().find(|item| item["key"] == bought["source"]).unwrap();
            self.perks.extend(list(&item["perks"]));
            let cost = item["cost"].as_f64().unwrap_or(0.0);
            let price = if bought["quality"] == "high" { 3.0 * cost + 100.0 } else { cost };
            self.money -= price * (1 + number(&bought["more"])) as f64 * share;
            let sizes = ["tiny", "small", "medium", "large", "enormous", "gigantic"];
            let size = |thing: &Value| sizes.iter().position(|it| thing["size"] == *it).unwrap_or(2);
            assert!(item["reach"] != "melee" || size(item) <= size(sheet) + 1, "{} is too large", item["key"]);
        }
        assert!(self.money > -0.01);
    }
}

/// Panics at the first thing that the rules do not allow.
pub fn check(sheet: &Value) -> Totals {
    let mut totals = Totals { power: text(&sheet["power"]).into(), ..Totals::default() };
    let (path, mut left) = (list(&sheet["life_path"]), Vec::new());
    let kinds: Vec<&str> = path.iter().map(|step| text(&step["kind"])).collect();
    assert!(kinds[..2] == ["heritage", "origin"] && kinds[2..].iter().all(|kind| *kind == "career"));
    for step in path {
        totals.take_step(step, text(&sheet["era"]));
        left.extend(totals.take_exploits(list(&step["exploits"]), step["kind"] == "heritage"));
    }
    totals.take_exploits(list(&sheet["exploits"]), false);
    for (skill, attribute) in totals.ranked_by_a_score.clone() {
        totals.gain(&skill, &serde_json::json!({ "up_to": totals.score(attribute) }));
    }
    left.into_iter().for_each(|entry| totals.qualify(entry));
    totals.check_slots(sheet);
    totals.go_shopping(sheet);
    totals
}
