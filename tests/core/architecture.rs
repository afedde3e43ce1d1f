//! Imports point one way: between the modules, between the layers of `ui/`, and inside the big folders.

mod imports;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use imports::{Import, imports};
use source::{Modules, read_modules};

/// A module may import only from earlier layers. Those that share a layer do not import each other.
const LAYERS: &[&[&str]] = &[
    &["basics"],
    &["dice"],
    &["woin", "lucky"],
    &["sheet"],
    &["table"],
    &["storage"],
    &["exchange"],
    &["browser"],
    &["ui"],
];

/// The same for `ui/`.
const UI_LAYERS: &[&[&str]] = &[
    &["view"],
    &["state"],
    &["widgets"],
    &["prelude"],
    &["forms", "records", "roller"],
    &["lucky", "woin"],
    &["checks", "choosing"],
    &["sharing"],
    &["menus"],
    &["pages"],
    &["shell"],
];

/// No imports go round in a circle among the files and folders of each.
const WITHOUT_CIRCLES: &[&str] =
    &["woin", "lucky", "table", "storage", "exchange", "exchange/stat_block", "ui/pages/table"];

const BROWSER_NAMES: [&str; 6] = ["leptos", "web_sys", "js_sys", "wasm_bindgen", "getrandom", "SystemTime"];

struct Source {
    modules: Modules,
    imports: BTreeSet<Import>,
}

static PIPSHEET: LazyLock<Source> = LazyLock::new(|| Source::read(&|file| std::fs::read_to_string(file).ok()));

fn names(path: &[String]) -> Vec<&str> {
    path.iter().map(String::as_str).collect()
}

fn layer(layers: &[&[&str]], module: &str) -> usize {
    layers.iter().position(|names| names.contains(&module)).unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

fn breaks_the_layers(import: &Import) -> bool {
    let points_up = |layers, from, to| layer(layers, to) >= layer(layers, from) && from != to;
    match (names(&import.from).as_slice(), names(&import.to).as_slice()) {
        (["ui", "pages", from, ..], ["ui", "pages", to, ..]) => from != to,
        (["ui", from, ..], ["ui", to, ..]) => points_up(UI_LAYERS, from, to),
        (["ui", _, ..], ["ui"]) => import.is_defined_there,
        (["ui", "widgets" | "forms", ..], ["woin" | "lucky" | "table", ..]) => true,
        (["table", "roster" | "fight", ..], ["woin" | "lucky" | "sheet", ..] | ["table", "woin" | "lucky", ..]) => true,
        ([from, ..], [to, ..]) => points_up(LAYERS, from, to),
        _ => false,
    }
}

impl Source {
    fn read(read: &dyn Fn(&str) -> Option<String>) -> Self {
        let modules = read_modules(read);
        Self { imports: imports(&modules), modules }
    }

    fn broken_layers(&self) -> Vec<String> {
        self.imports.iter().filter(|import| breaks_the_layers(import)).map(Import::to_string).collect()
    }

    fn browser_in_the_core(&self) -> Vec<String> {
        let is_core = |path: &[String]| path.first().is_some_and(|it| layer(LAYERS, it) < layer(LAYERS, "browser"));
        let mut faults = Vec::new();
        for (path, module) in self.modules.iter().filter(|(path, _)| is_core(path)) {
            let names = module.uses.iter().map(|it| &it.path).chain(&module.mentions).flatten();
            let of_browser = names.filter(|name| BROWSER_NAMES.iter().any(|it| name.starts_with(it)));
            faults.extend(of_browser.map(|name| format!("{} uses {name}", path.join("/"))));
        }
        faults
    }

    /// What each of a folder's children takes from each other one. The code in its `mod.rs` counts as a child, and
    /// that file's re-exports do not. Unit tests may import what they like.
    fn imports_inside(&self, folder: &str) -> BTreeMap<(&str, &str), BTreeSet<&str>> {
        let folder: Vec<String> = folder.split('/').map(String::from).collect();
        assert!(self.modules.contains_key(&folder), "there is no {folder:?}");
        let mut between = BTreeMap::<_, BTreeSet<_>>::new();
        for import in self.imports.iter().filter(|import| !self.modules[&import.from].is_test) {
            let [from, to] = [&import.from, &import.to].map(|path| path.strip_prefix(folder.as_slice()));
            let (Some(from), Some(to)) = (from, to) else { continue };
            if (from.is_empty() && import.is_use) || (to.is_empty() && !import.is_defined_there) {
                continue;
            }
            let [from, to] = [from, to].map(|path| path.first().map_or("mod.rs", String::as_str));
            if from != to {
                between.entry((from, to)).or_default().extend(import.path.rsplit("::").next());
            }
        }
        between
    }

    fn circles_in(&self, folder: &str) -> Vec<String> {
        let between = self.imports_inside(folder);
        let leads_to = |start, goal| {
            let (mut seen, mut next) = (BTreeSet::new(), vec![start]);
            while let Some(child) = next.pop() {
                let onward = between.keys().filter(|(from, _)| *from == child).map(|&(_, to)| to);
                next.extend(onward.filter(|&to| seen.insert(to)));
            }
            seen.contains(goal)
        };
        let on_a_circle = between.iter().filter(|((from, to), _)| leads_to(*to, *from));
        on_a_circle.map(|((from, to), paths)| format!("{folder}: {from} imports {to}, for {paths:?}")).collect()
    }
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn the_modules_and_the_screens_keep_to_their_layers() {
    assert_none(&PIPSHEET.broken_layers());
}

#[test]
fn the_core_knows_no_browser() {
    assert_none(&PIPSHEET.browser_in_the_core());
}

#[test]
fn the_big_folders_have_no_circle_of_imports() {
    assert_none(&WITHOUT_CIRCLES.iter().flat_map(|folder| PIPSHEET.circles_in(folder)).collect::<Vec<_>>());
}

/// A small crate that breaks no rule, with `code` added to one module.
fn faults_with(module: &str, code: &str) -> Vec<String> {
    const FILES: [(&str, &str); 8] = [
        ("lib", "pub mod dice; pub mod woin; pub mod lucky; pub mod sheet; pub mod table; pub mod ui;"),
        ("lucky", "pub struct Throw;"),
        ("table", "mod roster; mod fight; mod woin; pub use crate::lucky::Throw;"),
        ("ui", "mod state; mod widgets; mod woin; mod lucky; mod checks; mod pages; mod prelude {} fn start() {}"),
        ("ui/pages", "pub mod about; pub mod rules;"),
        (
            "woin",
            "mod low; mod middle; mod high; pub use high::{High as Top, high}; pub use middle::*; fn all() { high() }",
        ),
        ("woin/middle", "use super::low::Low; pub struct Middle; choice! { pub enum Made {} }"),
        ("woin/high", "use super::Middle; pub struct High; pub fn high() {}"),
    ];
    let source = Source::read(&|file| {
        let name = file.strip_prefix("src/")?.strip_suffix(".rs")?;
        let text = FILES.iter().find(|(known, _)| *known == name).map_or("", |(_, text)| text);
        Some(format!("{text} {}", if name == module { code } else { "" }))
    });
    [source.broken_layers(), source.browser_in_the_core(), source.circles_in("woin")].concat()
}

#[test]
fn each_way_of_breaking_the_rules_is_noticed() {
    let circle = "woin: low imports";
    for (module, code, fault) in [
        ("dice", "use crate::{dice::x, woin::{Middle}};", "from woin"),
        ("woin/low", "fn f() -> Vec<crate::lucky::Throw> {}", "from lucky"),
        ("dice", "use super::*; fn f() { table::start() }", "from table"),
        ("dice", "fn f() { std::time::SystemTime::now() }", "uses SystemTime"),
        ("woin/low", "use web_sys as web;", "uses web_sys"),
        ("table/roster", "use crate::sheet::Entry;", "from sheet"),
        ("table/fight", "use super::Throw;", "from lucky"),
        ("table/fight", "use super::woin::Attack;", "from table/woin"),
        ("ui/pages/about", "use crate::ui::{prelude::*, pages::{about::x, rules::y}};", "from ui/pages/rules"),
        ("ui/pages/about", "fn f() { later!(super::rules::page, id: Id) }", "from ui/pages/rules"),
        ("ui/woin", "fn f() { views![a(), b(|| super::checks::start())] }", "from ui/checks"),
        ("ui/woin", "use super::start;", "from ui"),
        ("ui/woin", "use super::lucky;", "from ui/lucky"),
        ("ui/widgets", "use crate::lucky::Throw;", "from lucky"),
        ("ui/state", "use crate::ui::prelude::*;", "from ui/prelude"),
        ("woin/low", "use super::middle::Middle;", circle),
        ("woin/low", "use super::Top;", circle),
        ("woin/low", "use crate::woin::high;", circle),
        ("woin/low", "use super::Made;", circle),
        ("woin/low", "use super::*; fn f(_: Middle) {}", circle),
        ("woin/low", "use super::*; fn f() { views![Top::new()] }", circle),
        ("woin/low", "use crate::woin as game; fn f() { game::Top::new() }", circle),
        ("woin/low", "mod inner { fn f() { use super::super::Top; } }", circle),
        ("woin/low", "use super::all;", circle),
    ] {
        let faults = faults_with(module, code);
        assert!(faults.iter().any(|found| found.contains(fault)), "{code}: {faults:?}");
    }
}

#[test]
fn what_only_looks_like_an_import_is_let_be() {
    for code in [
        "/// See [`super::Top`].\nconst NOTE: &str = \"crate::ui::leptos\";",
        "use super::*; pub(super) fn f(high: u8) { views![high, it.all()] }",
        "use super::*; struct Middle; fn f(_: Middle) {}",
        "#[cfg(test)] mod tests { use crate::woin::Top; }",
    ] {
        assert_none(&faults_with("woin/low", code));
    }
}
